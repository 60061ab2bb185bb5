//! Draws the table of ways to win: `echo "5 3" | cargo run -q --example table`.

use bored_game::{input, reference, FIELDS};
use std::process::ExitCode;

// The largest table that fits a screen of 80 by 24.
const MAX_ROLLS: usize = 13;
const MAX_SQUARES: usize = 20;

fn draw(t: u64, n: u64) -> Result<String, String> {
    let (Ok(rolls @ 0..=MAX_ROLLS), Ok(squares @ 0..=MAX_SQUARES)) = (t.try_into(), n.try_into())
    else {
        return Err(format!("this view shows t up to {MAX_ROLLS} and n up to {MAX_SQUARES}"));
    };
    let mut lines: Vec<String> = vec!["square |".into()];
    lines.extend((1..=squares).map(|square| format!("{square:>6} |")));
    for (rolls_left, column) in (0..=rolls).zip(reference::columns(squares)) {
        let mut cells: Vec<String> = vec![rolls_left.to_string()];
        cells.extend(column.iter().map(u32::to_string));
        let width = cells.iter().map(String::len).fold(2, usize::max);
        for (row, (line, cell)) in lines.iter_mut().zip(cells).enumerate() {
            let mark = if (row, rolls_left) == (1, rolls) { " ← answer" } else { "" };
            *line = format!("{line} {cell:>width$}{mark}");
        }
    }
    lines.insert(1, format!("-------+{}", "-".repeat(lines[0].len() - "square |".len())));
    Ok(format!("       | rolls left\n{}", lines.join("\n")))
}

fn main() -> ExitCode {
    input::run(FIELDS, draw)
}
