//! Prints COUNT lines of `d t answer` for `run_tests.sh --stress`.

use message_passing::statement::{CALLS_EACH, TIME};
use message_passing::{random, reference};
use std::io::{self, Write};
use std::iter::successors;
use std::process::ExitCode;

const MAX_D: u64 = *CALLS_EACH.end();
const MAX_T: u64 = *TIME.end();
const LARGE_EDGES: [(u64, u64); 6] = [
    (MAX_D, 1),
    (MAX_D, MAX_D - 1),
    (MAX_D, MAX_D),
    (MAX_D, MAX_D + 1),
    (2, MAX_T),
    (MAX_D, MAX_T),
];

/// Smallest first, so that a brute force gets far and the first failure is easy to follow.
fn cases(seed: u64) -> impl Iterator<Item = (u64, u64)> {
    let mut draw = random::seeded(seed);
    let mut up_to = move |most: u64| (draw(2..=most.min(MAX_D)), draw(1..=most));
    let tiny = (1..=7).flat_map(|t| (2..=4).map(move |d| (d, t)));
    let sizes =
        successors(Some(8), |size| Some(size + size / 6 + 1)).take_while(|&size| size < MAX_T);
    let growing: Vec<(u64, u64)> = sizes.clone().map(&mut up_to).collect();
    // Going through the sizes again keeps early times as likely as late ones.
    tiny.chain(growing).chain(LARGE_EDGES).chain(sizes.chain([MAX_T]).cycle().map(up_to))
}

fn print_cases(count: u64, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    for (_, (d, t)) in (0..count).zip(cases(seed)) {
        writeln!(io::stdout(), "{d} {t} {}", reference::by_matrix_power(d.try_into()?, t))?;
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
