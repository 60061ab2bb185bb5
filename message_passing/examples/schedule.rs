//! Shows who calls whom: `echo "2 3" | cargo run -q --example schedule`.

use message_passing::reference::{self, Call};
use message_passing::{input, FIELDS};
use std::process::ExitCode;

// The largest schedule that fits a screen.
const MAX_CALLS: usize = 150;
const CALLS_PER_LINE: usize = 7;

/// A to Z, then AA, AB and so on, like the columns of a spreadsheet.
fn name(person: usize) -> String {
    let letter = |index: usize| char::from(b"ABCDEFGHIJKLMNOPQRSTUVWXYZ"[index]);
    match person {
        0 => "employer".into(),
        1..=26 => letter(person - 1).into(),
        _ => format!("{}{}", name((person - 1) / 26), letter((person - 1) % 26)),
    }
}

fn list(calls: &[Call]) -> String {
    let arrow = |call: &Call| format!("{} → {}", name(call.from), name(call.to));
    let line = |calls: &[Call]| calls.iter().map(arrow).collect::<Vec<String>>().join(", ");
    let lines: Vec<String> = calls.chunks(CALLS_PER_LINE).map(line).collect();
    lines.join(",\n             ")
}

fn draw(d: u64, t: u64) -> Result<String, String> {
    let calls_each = usize::try_from(d).map_err(|error| error.to_string())?;
    let mut lines: Vec<String> = vec!["time  count  calls".into()];
    let mut shown = 0;
    for (time, calls) in (0..=t).zip(reference::schedule(calls_each)) {
        shown += calls.len();
        if shown > MAX_CALLS {
            return Err(format!("this view shows t up to {} when d is {d}", time - 1));
        }
        lines.push(format!("{time:>4}  {:>5}  {}", calls.len(), list(&calls)));
    }
    Ok(lines.join("\n"))
}

fn main() -> ExitCode {
    input::run(FIELDS, draw)
}
