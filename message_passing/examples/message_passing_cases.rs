//! Prints COUNT lines of `d t answer` for `run_tests.sh --stress`: edges, then growing cases.

use message_passing::{random, reference};
use std::io::{self, Write};
use std::process::ExitCode;

const MAX_D: u64 = 50;
const MAX_T: u64 = 2_000_000_000;
const EDGES: [(u64, u64); 9] = [
    (2, 1),
    (2, 2),
    (2, 3),
    (MAX_D, 1),
    (MAX_D, MAX_D - 1),
    (MAX_D, MAX_D),
    (MAX_D, MAX_D + 1),
    (2, MAX_T),
    (MAX_D, MAX_T),
];

fn print_cases(count: u64, seed: u64) -> Result<(), Box<dyn std::error::Error>> {
    let mut draw = random::seeded(seed);
    let growing = (3..).map(|index: u64| {
        // Drawing the number of bits first keeps early times as likely as late ones.
        let latest = MAX_T.min(1 << draw(2..=index.min(31)));
        (draw(2..=index.min(MAX_D)), draw(1..=latest))
    });
    for (_, (d, t)) in (0..count).zip(EDGES.into_iter().chain(growing)) {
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
    // The harness closes the pipe at the first failure, which needs no message.
    print_cases(count, seed).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
