//! Prints COUNT lines of `t n answer` for `run_tests.sh --stress`.

use bored_game::statement::{ROLLS, SQUARES};
use bored_game::{random, reference};
use std::io::{self, Write};
use std::iter::{repeat, successors};
use std::process::ExitCode;

const MAX_T: u64 = *ROLLS.end();
const MAX_N: u64 = *SQUARES.end();
const LARGE_EDGES: [(u64, u64); 5] =
    [(1, MAX_N), (MAX_T, 2), (MAX_N - 2, MAX_N), (MAX_N - 1, MAX_N), (MAX_T, MAX_N)];

/// Smallest first, so that a brute force gets far and the first failure is easy to follow.
fn cases(seed: u64) -> impl Iterator<Item = (u64, u64)> {
    let mut draw = random::seeded(seed);
    let mut up_to = move |most: u64| {
        let squares = draw(2..=most.min(MAX_N));
        // Too few rolls always give 0, so few cases are spent on them.
        let fewest = if draw(1..=10) == 1 { 1 } else { squares - 1 };
        (draw(fewest..=most), squares)
    };
    let tiny = (1..=6).flat_map(|t| (2..=t + 2).map(move |n| (t, n)));
    let sizes = successors(Some(8), |size| Some(size + size / 25 + 1));
    let growing: Vec<(u64, u64)> = sizes.take_while(|&size| size < MAX_T).map(&mut up_to).collect();
    tiny.chain(growing).chain(LARGE_EDGES).chain(repeat(MAX_T).map(up_to))
}

fn print_cases(count: u64, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    for (_, (t, n)) in (0..count).zip(cases(seed)) {
        writeln!(io::stdout(), "{t} {n} {}", reference::by_table(t, n.try_into()?))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let arguments: Vec<Result<u64, _>> =
        std::env::args().skip(1).map(|word| word.parse()).collect();
    let [Ok(count), Ok(seed)] = arguments[..] else {
        eprintln!("error: the arguments are two whole numbers, COUNT and SEED");
        return ExitCode::FAILURE;
    };
    // The judge closes the pipe at the first failure, which needs no message.
    print_cases(count, seed).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
