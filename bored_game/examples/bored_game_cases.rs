//! Prints COUNT lines of `t n answer` for `run_tests.sh --stress`: edges, then growing cases.

use bored_game::{random, reference};
use std::io::{self, Write};
use std::process::ExitCode;

const LIMIT: u64 = 1000;
const EDGES: [(u64, u64); 9] = [
    (1, 2),
    (2, 2),
    (1, 3),
    (2, 3),
    (1, LIMIT),
    (LIMIT, 2),
    (LIMIT - 2, LIMIT),
    (LIMIT - 1, LIMIT),
    (LIMIT, LIMIT),
];

fn print_cases(count: u64, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    let mut draw = random::seeded(seed);
    let growing = (4..).map(|index: u64| {
        let most = (index.min(LIMIT).pow(2) / 3).min(LIMIT);
        let squares = draw(2..=most);
        // Too few rolls always give 0, so few cases are spent on them.
        let fewest = if index % 10 == 0 { 1 } else { squares - 1 };
        (draw(fewest..=most), squares)
    });
    for (_, (t, n)) in (0..count).zip(EDGES.into_iter().chain(growing)) {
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
    // The harness closes the pipe at the first failure, which needs no message.
    print_cases(count, seed).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
