//! # Minion's bored game
//!
//! Input `t n`. A token starts on square 1 of n, and each roll moves it left, moves it right or
//! leaves it. It may not fall off the board, nor leave square n once there. Count the sequences
//! of t rolls that end on square n, modulo 123454321. For `5 3` there are 15.
//!
//! **What to read.** Within the statement's limits (t, n ≤ 1000), `answer` needs only
//! `by_half_table` and `add_neighbours`. The ring, from `by_digits` to `stretch`, runs only on
//! larger inputs, and `mod input` only reads the two numbers. Both can be skipped.
//!
//! **Few rolls: a table.** The ways to win from a square are the sum of the ways from it and its
//! two neighbours with one roll fewer. Read backwards, the same table counts the ways to *reach*
//! each square, so it is enough to fill half of it and join the two halves of the game.
//!
//! **Many rolls: the digits of t.** Mirrors turn the board into a ring of 2n cells. Write x
//! for a move right, and a roll multiplies by R = 1/x + 1 + x. The modulus is 41² · 271², and
//! modulo a prime p, p rolls are one roll with a stride of p. A small correction extends that to
//! p², so each base-p digit of t costs at most 2p rolls.

use std::mem::swap;
use std::process::ExitCode;

const MODULUS: u32 = 123_454_321;
const MAX_ROLLS: u64 = 1_000_000_000_000_000_000;
const MAX_SQUARES: usize = 10_000;

/// The input, in order.
#[doc(hidden)]
pub const FIELDS: [input::Field; 2] = [
    input::Field { name: "t", least: 1, most: MAX_ROLLS },
    input::Field { name: "n", least: 2, most: MAX_SQUARES as u64 },
];

/// Counts the winning sequences of `rolls` rolls on `squares` squares, modulo 123454321.
///
/// Takes O(`squares` · log `rolls`) time and O(`squares`) memory.
///
/// # Panics
///
/// Unless 1 ≤ `rolls` ≤ 10¹⁸ and 2 ≤ `squares` ≤ 10,000.
#[must_use]
pub fn answer(rolls: u64, squares: usize) -> u32 {
    assert!((1..=MAX_ROLLS).contains(&rolls), "rolls out of range");
    assert!((2..=MAX_SQUARES).contains(&squares), "squares out of range");
    if rolls + 1 < squares as u64 {
        0
    } else if half_table_is_faster(rolls, squares as u64) {
        by_half_table(rolls as usize, squares)
    } else {
        by_digits(rolls, squares)
    }
}

/// The half table's work grows with the rolls, while the ring's hardly does. Timed side by side,
/// they break even when the table fills about this many cells for each cell of the ring.
const BREAK_EVEN: u64 = 900;

pub(crate) fn half_table_is_faster(rolls: u64, squares: u64) -> bool {
    let cells_per_roll = squares.min(rolls + 2 - squares);
    let table_cells = (rolls / 2).saturating_mul(cells_per_roll);
    let ring_cells = 2 * squares;
    table_cells <= BREAK_EVEN * ring_cells
}

/// The table, two columns at a time, up to half time. Needs enough rolls to cross the board.
pub(crate) fn by_half_table(rolls: usize, squares: usize) -> u32 {
    let (early_rolls, late_rolls) = (rolls / 2, rolls - rolls / 2);
    // The ways to win from each square with `rolls_left` rolls, and with one roll fewer.
    // Either column may be unreduced, with cells of up to 9 · MODULUS: see `add_neighbours`.
    let mut wins: Vec<u32> = vec![0; squares + 1];
    wins[squares] = 1;
    let mut previous_wins = wins.clone();
    for rolls_left in 1..=early_rolls + 1 {
        swap(&mut previous_wins, &mut wins);
        // Lower squares cannot reach the goal in time, and the token cannot reach higher ones.
        let lowest = squares.saturating_sub(rolls_left).max(1);
        let highest = (rolls + 1 - rolls_left).min(squares - 1);
        add_neighbours(&previous_wins[lowest - 1..], &mut wins[lowest..=highest], rolls_left);
    }

    // After the early rolls the token has won, or it stands on some square. Played backwards on a
    // turned board, each way there wins from the opposite square on exactly the next roll.
    let late_wins = if late_rolls == early_rolls { &previous_wins } else { &wins };
    let mut total = i64::from(previous_wins[1]);
    for square in squares.saturating_sub(late_rolls).max(1)..squares.min(early_rolls + 2) {
        let arrivals =
            i64::from(wins[squares - square]) - i64::from(previous_wins[squares - square]);
        // Both factors are below 9 · MODULUS < 2³¹ in size, so their product fits.
        total += i64::from(reduce(arrivals * i64::from(late_wins[square])));
    }
    reduce(total)
}

/// The ring, solved modulo 41² and 271², then joined by the Chinese remainder theorem.
pub(crate) fn by_digits(rolls: u64, squares: usize) -> u32 {
    let wins_for = |prime: usize| {
        // Walks to the square before the goal, less those that start from square 1's mirror image.
        let ring = walks(rolls, 2 * squares, prime);
        i64::from(ring[squares - 2]) - i64::from(ring[squares])
    };
    // Each factor is 1 modulo its own prime's square, and 0 modulo the other's.
    reduce(wins_for(41) * 120_149_476 + wins_for(271) * 3_304_846)
}

/// S(t) = 1 + R + … + Rᵗ⁻¹ on a ring of `size` cells, right modulo p² for an odd prime p.
pub(crate) fn walks(rolls: u64, size: usize, prime: usize) -> Vec<u32> {
    let (strides, digit) = (rolls / prime as u64, (rolls % prime as u64) as usize);
    if strides == 0 {
        return play(vec![0; size], digit);
    }
    // A stride is Q = R(xᵖ), and p divides Rᵖ − Q. So for u strides, modulo p²,
    // Rᵖᵘ = u · Qᵘ⁻¹ · Rᵖ − (u − 1) · Qᵘ: only the last stride is ever played in single steps.
    let before_last_stride = walks(strides - 1, size, prime);
    let last_in_steps = play(stretch(&before_last_stride, prime), prime);
    let last_in_stride = stretch(&play(before_last_stride, 1), prime);
    let weight = i64::from((strides % u64::from(MODULUS)) as u32);
    let blend = |(steps, stride): (u32, u32)| {
        reduce(weight * i64::from(steps) - (weight - 1) * i64::from(stride))
    };
    let ring = last_in_steps.into_iter().zip(last_in_stride).map(blend);
    play(ring.collect(), digit)
}

/// Turns S(t) into S(t + `rolls`), by S ↦ R · S + 1.
pub(crate) fn play(mut ring: Vec<u32>, rolls: usize) -> Vec<u32> {
    let size = ring.len();
    let mut unrolled: Vec<u32> = vec![0; size + 2];
    // Counting down makes the last roll one that reduces.
    for roll in (0..rolls).rev() {
        unrolled[1..=size].copy_from_slice(&ring);
        (unrolled[0], unrolled[size + 1]) = (ring[size - 1], ring[0]);
        add_neighbours(&unrolled, &mut ring, roll);
        ring[0] = (ring[0] + 1) % MODULUS;
    }
    ring
}

/// Turns (Rᵘ − 1) / (R − 1) into (Qᵘ − 1) / (R − 1): puts xᵖ for x, then multiplies by
/// (Q − 1) / (R − 1) = x¹⁻ᵖ − x³⁻ᵖ + … + xᵖ⁻¹.
pub(crate) fn stretch(ring: &[u32], prime: usize) -> Vec<u32> {
    let size = ring.len();
    // A difference array: mark where each cell's run of p alternating terms starts and stops.
    // A sum takes at most p terms from each cell, so |sum| < size · p · MODULUS < 2⁵⁰.
    let mut runs: Vec<i64> = vec![0; size + 2 * prime];
    for (cell, &ways) in ring.iter().enumerate() {
        let start = (prime * (cell + size - 1) + 1) % size;
        runs[start] += i64::from(ways);
        runs[start + 2 * prime] += i64::from(ways);
    }
    for cell in 2..runs.len() {
        runs[cell] -= runs[cell - 2];
    }
    for cell in (size..runs.len()).rev() {
        runs[cell - size] += runs[cell];
    }
    runs[..size].iter().copied().map(reduce).collect()
}

/// One roll, which at most triples a cell. As 27 · MODULUS < 2³², only every third roll reduces.
fn add_neighbours(before: &[u32], after: &mut [u32], roll: usize) {
    for (cell, near) in after.iter_mut().zip(before.windows(3)) {
        let sum = near[0] + near[1] + near[2];
        *cell = if roll % 3 == 0 { sum % MODULUS } else { sum };
    }
}

fn reduce(value: i64) -> u32 {
    value.rem_euclid(i64::from(MODULUS)) as u32
}

fn main() -> ExitCode {
    input::run(FIELDS, |t, n| Ok(answer(t, n as usize).to_string()))
}

/// Reads two numbers, however they were typed or saved: bytes → text → lines → words → numbers.
#[doc(hidden)]
pub mod input {
    use std::io::{self, BufRead, IsTerminal, Write};
    use std::process::ExitCode;

    /// The statement's letter for a number, and its range.
    #[derive(Clone, Copy)]
    pub struct Field {
        pub name: &'static str,
        pub least: u64,
        pub most: u64,
    }

    /// For the first and the second number of the input, the index of its field.
    type Order = [usize; 2];

    /// Text between separators. It may still hold commas, as `2,100` does.
    struct Cell<'a> {
        text: &'a str,
        is_name: bool,
        is_quoted: bool,
    }

    struct Line<'a> {
        text: &'a str,
        row: Vec<Cell<'a>>,
        comment: &'a str,
    }

    /// A comment whose first cell is a field's name. A row keeps the last one above or beside it.
    #[derive(Clone, Copy)]
    struct Label {
        field: usize,
        is_just_the_name: bool,
        /// Like `n` or `n: squares`. Any other label, like `n + 2`, may be prose.
        is_plain: bool,
        is_beside: bool,
    }

    const MAX_BYTES: usize = 64 * 1024;
    const LINE_ENDS: [char; 2] = ['\n', '\r'];
    const SEPARATORS: &str = ";:=|\"`()[]{}、。【】「」";
    const FILLER: [&str; 5] = ["input", "inputs", "int", "long", "sep"];
    const HEADINGS: [&str; 6] = ["sample", "example", "test", "case", "예제", "```"];

    /// Prints what `solve` makes of the two numbers on stdin, or one line of error.
    pub fn run(fields: [Field; 2], solve: fn(u64, u64) -> Result<String, String>) -> ExitCode {
        let typed = io::stdin().is_terminal();
        let numbers =
            check_arguments(typed, fields).and_then(|()| read(io::stdin().lock(), typed, fields));
        let outcome = numbers.and_then(|[first, second]| solve(first, second)).and_then(|text| {
            let mut out = io::stdout();
            let written = writeln!(out, "{text}").and_then(|()| out.flush());
            written.map_err(|error| format!("cannot write the answer: {error}"))
        });
        if let Err(cause) = outcome {
            let _ = writeln!(io::stderr(), "error: {cause}");
            return ExitCode::FAILURE;
        }
        ExitCode::SUCCESS
    }

    /// An argument is a slip on a terminal, and under Cargo, which hands on words that it does not
    /// know. Elsewhere it is ignored, since a judge may pass its own.
    fn check_arguments(typed: bool, fields: [Field; 2]) -> Result<(), String> {
        let Some(argument) = std::env::args_os().nth(1) else { return Ok(()) };
        let under_cargo = std::env::var_os("CARGO_MANIFEST_DIR").is_some();
        if !typed && !under_cargo {
            return Ok(());
        }
        let word = quote(&argument.to_string_lossy());
        let [first, second] = fields.map(|field| field.name);
        let advice = if under_cargo { ", and a name goes after -p or --example" } else { "" };
        Err(format!("unexpected argument {word}; {first} {second} goes on stdin{advice}"))
    }

    /// Reads to the end or, if the input is `typed`, to the line that settles it.
    pub(crate) fn read(
        source: impl BufRead,
        typed: bool,
        fields: [Field; 2],
    ) -> Result<[u64; 2], String> {
        let [first, second] = fields.map(|field| field.name);
        let explain = |cause| format!("{cause}; the input is {first} {second}");
        let mut source = source.take(MAX_BYTES as u64 + 1);
        let mut bytes: Vec<u8> = Vec::new();
        loop {
            let fresh = source.read_until(b'\n', &mut bytes);
            let ended = fresh.map_err(|error| format!("cannot read the input: {error}"))? == 0;
            if bytes.len() > MAX_BYTES {
                return Err("the input is longer than 64 KiB".into());
            }
            if ended || typed {
                let text = decode(&bytes);
                let (mut rows, labels, order) = read_comments(lines(&text, fields), fields);
                name_lone_numbers(&mut rows, &labels, order, fields, ended).map_err(explain)?;
                let words = words(&rows);
                if let Some(pair) = assign(&words, fields, order, ended).map_err(explain)? {
                    return Ok(pair);
                }
            }
        }
    }

    /// The visible text of UTF-8, UTF-16 or else Latin-1, with ASCII for its look-alikes.
    fn decode(bytes: &[u8]) -> String {
        let utf16 = |unit: fn([u8; 2]) -> u16| {
            let whole = |pair: &[u8]| unit([pair[0], *pair.get(1).unwrap_or(&0)]);
            String::from_utf16_lossy(&bytes.chunks(2).map(whole).collect::<Vec<u16>>())
        };
        let text = match bytes {
            [0xff, 0xfe, ..] | [_, 0, _, 0, ..] => utf16(u16::from_le_bytes),
            [0xfe, 0xff, ..] | [0, _, 0, _, ..] => utf16(u16::from_be_bytes),
            _ => String::from_utf8(bytes.to_vec())
                .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
        };
        let plain = |c: char| match c {
            '\u{feff}' | '\u{200b}' => None,
            '‘' | '’' => Some('\''),
            '“' | '”' => Some('"'),
            '！'..='～' => char::from_u32(c as u32 - 0xfee0), // full width
            _ => Some(c),
        };
        let text = text.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace());
        text.chars().filter_map(plain).collect()
    }

    /// Every line, but with no cells in the row of a title.
    fn lines(text: &str, fields: [Field; 2]) -> Vec<Line<'_>> {
        let mut lines: Vec<Line> = text.split(LINE_ENDS).map(|text| line(text, fields)).collect();
        let has_header = lines.iter().any(|line| header_width(&line.row) == Some(2));
        for line in lines.iter_mut().filter(|line| !line.row.is_empty()) {
            if !is_title(line.text, &line.row, has_header) {
                break;
            }
            line.row.clear();
        }
        lines
    }

    fn line(text: &str, fields: [Field; 2]) -> Line<'_> {
        let mut parts = text.split('#');
        let row = cells(parts.next().unwrap_or(text), fields);
        // A comment opens with any run of `#`. From any later `#` on, the line is skipped.
        let comment = parts.find(|part| !part.is_empty()).unwrap_or("");
        Line { text, row, comment }
    }

    /// Leaves out the filler. Commas and apostrophes count only inside a cell.
    fn cells(mut rest: &str, fields: [Field; 2]) -> Vec<Cell<'_>> {
        let mut row: Vec<Cell> = Vec::new();
        while let Some(start) = rest.find(|c| !is_separator(c) && c != ',' && c != '\'') {
            let (before, tail) = rest.split_at(start);
            let end = tail.char_indices().map(|(at, _)| at).find(|&at| ends_cell(&tail[at..]));
            let text = tail[..end.unwrap_or(tail.len())].trim_end_matches([',', '\'']);
            rest = &tail[text.len()..];
            if !FILLER.iter().any(|word| word.eq_ignore_ascii_case(text)) {
                let is_name = field_named(text, fields).is_some();
                let is_quoted = before.ends_with(['"', '\'']) && rest.starts_with(['"', '\'']);
                row.push(Cell { text, is_name, is_quoted });
            }
        }
        row
    }

    fn is_separator(c: char) -> bool {
        c.is_whitespace() || SEPARATORS.contains(c)
    }

    /// A comma is a plain separator before a name, and beside a single quote.
    fn ends_cell(rest: &str) -> bool {
        match rest.strip_prefix(',') {
            Some(after) => is_word(after) || after.starts_with('\''),
            None => rest.starts_with(is_separator) || rest.starts_with("',"),
        }
    }

    fn is_word(text: &str) -> bool {
        text.starts_with(char::is_alphabetic)
    }

    fn field_named(text: &str, fields: [Field; 2]) -> Option<usize> {
        fields.iter().position(|field| field.name.eq_ignore_ascii_case(text))
    }

    /// A header is a row of names alone.
    fn header_width(row: &[Cell]) -> Option<usize> {
        row.iter().all(|cell| cell.is_name).then_some(row.len())
    }

    /// Whether a line at the top may be skipped. One that could hold the case or its order may not.
    fn is_title(line: &str, row: &[Cell], has_header: bool) -> bool {
        let line = line.trim_start().trim_start_matches('"').to_ascii_lowercase();
        let digit_runs = line.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        let may_hold_data = digit_runs.count() > 1 || row.iter().any(|cell| cell.is_name);
        let has_prose = row.iter().any(|cell| !cell.is_name && is_word(cell.text));

        // Like `Sample Input 1` or the opening of a fence, but not `Example: 5 3`.
        let starts_as_heading = HEADINGS.iter().any(|word| line.starts_with(word));
        let is_heading = starts_as_heading && has_prose && !may_hold_data;
        // A header shows where the data starts, so any prose may stand above it, but not `t=5`.
        let is_above_header = has_header && is_word(&line) && (has_prose || !may_hold_data);
        is_heading || is_above_header
    }

    /// The rows of data, the label of each, and the order that holds without the labels.
    fn read_comments(
        lines: Vec<Line>,
        fields: [Field; 2],
    ) -> (Vec<Vec<Cell>>, Vec<Option<Label>>, Order) {
        let mut rows: Vec<Vec<Cell>> = Vec::new();
        let mut labels: Vec<Option<Label>> = Vec::new();
        let mut order: Order = [0, 1];
        let mut next_label: Option<Label> = None;
        // A comment below the last row says nothing of the data.
        let last_row = lines.iter().rposition(|line| !line.row.is_empty());
        for line in lines.into_iter().take(last_row.map_or(0, |last| last + 1)) {
            match both_names(next_label, &line, fields) {
                Some(names) => (order, next_label) = (names, None),
                None => next_label = label(&line, fields).or(next_label),
            }
            if !line.row.is_empty() {
                rows.push(line.row);
                labels.push(next_label.take());
            }
        }
        (rows, labels, order)
    }

    /// The order in a comment whose only cells are the two names, as in `# n t` or `# n = t`, or
    /// in the line `# t` below `# n`. The last such comment orders every number, even one above it.
    fn both_names(above: Option<Label>, line: &Line, fields: [Field; 2]) -> Option<Order> {
        let name_above = above.filter(|above| above.is_just_the_name && line.row.is_empty());
        let named = |cell: &Cell| field_named(cell.text, fields);
        let (first, second) = match &cells(line.comment, fields)[..] {
            [first, second] => (named(first)?, named(second)?),
            [second] => (name_above?.field, named(second)?),
            _ => return None,
        };
        (first != second).then_some([first, second])
    }

    fn label(line: &Line, fields: [Field; 2]) -> Option<Label> {
        let comment = cells(line.comment, fields);
        let field = field_named(comment.first()?.text, fields)?;
        let is_just_the_name = comment.len() == 1;
        let rest = line.comment.trim_start().strip_prefix(comment[0].text);
        let is_plain = is_just_the_name || rest.is_some_and(|rest| is_description(rest, fields));
        Some(Label { field, is_just_the_name, is_plain, is_beside: !line.row.is_empty() })
    }

    /// Whether the text after a name only describes it, as `: squares` does and `- 2` does not.
    fn is_description(text: &str, fields: [Field; 2]) -> bool {
        let mut words = text.split(|c: char| !c.is_alphabetic() && c != '\''); // `can't` holds no t
        text.trim_start().starts_with([':', '=', '(', ',', '-'])
            && !text.contains(char::is_numeric)
            && !words.any(|word| field_named(word.trim_matches('\''), fields).is_some())
    }

    /// Turns `3 # n` into `n 3`, if the label counts and the data has no names of its own.
    fn name_lone_numbers(
        rows: &mut [Vec<Cell>],
        labels: &[Option<Label>],
        order: Order,
        fields: [Field; 2],
        ended: bool,
    ) -> Result<(), String> {
        if rows.len() > 2 || !rows.iter().all(|row| is_lone_number(row)) {
            return Ok(());
        }
        if leave_order_unclear(labels, order) {
            let advice = format!("write {0}= before the value of {0}", fields[0].name);
            return Err(format!("the comments leave the order unclear, so {advice}"));
        }
        let are_a_pair = match labels {
            [Some(first), Some(second)] => first.field != second.field,
            [Some(_)] => !ended, // the second may yet be typed
            _ => false,
        };
        // This keeps `2,100 # n` one number. One label against the order was refused above.
        let counts_alone = |label: &Label| label.is_just_the_name && label.is_beside;
        for (row, label) in rows.iter_mut().zip(labels) {
            if let Some(label) = label.filter(|label| are_a_pair || counts_alone(label)) {
                let text = fields[label.field].name;
                row.insert(0, Cell { text, is_name: true, is_quoted: false });
            }
        }
        Ok(())
    }

    /// Whether two numbers' labels go against the `order`, yet are too weak to reverse it.
    fn leave_order_unclear(labels: &[Option<Label>], order: Order) -> bool {
        let contradicts = |label: Option<Label>, field: usize| {
            label.is_some_and(|label| label.is_plain && label.is_beside && label.field != field)
        };
        match *labels {
            [Some(first), Some(second)] if [second.field, first.field] == order => {
                !(first.is_plain && second.is_plain)
            }
            [first, second] => contradicts(first, order[0]) || contradicts(second, order[1]),
            _ => false,
        }
    }

    fn is_lone_number(row: &[Cell]) -> bool {
        let is_one_number = |text: &str| !text.contains(',') || is_grouped(text);
        matches!(row, [cell] if !cell.is_name && is_one_number(cell.text))
    }

    /// Splits each cell at its commas, unless they group the digits of one number.
    fn words<'a>(rows: &[Vec<Cell<'a>>]) -> Vec<&'a str> {
        // Nobody writes a second number as 000, so `2,000` shows that commas group digits.
        let has_thousands = rows.iter().flatten().any(|cell| cell.text.contains(",000"));
        let is_like_pair = |row: &[Cell]| row.len() == 1 && row[0].text.matches(',').count() == 1;
        let has_two_columns = match rows.first().and_then(|row| header_width(row)) {
            Some(width) => width == 2,
            None => rows.iter().all(|row| is_like_pair(row)),
        };
        let mut words: Vec<&str> = Vec::new();
        for row in rows {
            let needs_split = has_two_columns && row.len() == 1 && !has_thousands;
            for cell in row {
                let is_one_number = is_grouped(cell.text) && (cell.is_quoted || !needs_split);
                words.extend(cell.text.split(|c| c == ',' && !is_one_number));
            }
        }
        words.retain(|word| !word.is_empty());
        words
    }

    /// Like `2,000,000`: before any decimal point, every fourth character is a comma.
    fn is_grouped(text: &str) -> bool {
        let text = text.trim_start_matches('+');
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let fits = |(place, c): (usize, char)| match place % 4 {
            3 => c == ',',
            _ => c.is_ascii_digit(),
        };
        !whole.starts_with('0')
            && !fraction.contains(',')
            && whole.chars().rev().enumerate().all(fits)
    }

    /// Parts the numbers from the names. A name overrides the `order`: it takes the first place
    /// that no number or other name has taken, which serves both `n=3 t=5` and `n t 3 5`.
    fn take_names<'a>(
        words: &[&'a str],
        fields: [Field; 2],
        mut order: Order,
    ) -> Result<(Vec<&'a str>, Order), String> {
        let mut numbers: Vec<&str> = Vec::new();
        let mut is_named = [false; 2];
        let mut place_after_names = 0;
        for &word in words {
            let place = numbers.len().max(place_after_names);
            match field_named(word, fields) {
                Some(field) if is_named[field] => return Err(format!("{word} is given twice")),
                Some(field) if place < 2 => {
                    order[place] = field;
                    order[1 - place] = 1 - field; // the other place falls to the other field
                    is_named[field] = true;
                    place_after_names = place + 1;
                }
                _ if is_word(word) => return Err(format!("unexpected word {}", quote(word))),
                _ => numbers.push(word),
            }
        }
        Ok((numbers, order))
    }

    /// The checked value of each field. `None` asks for more input.
    fn assign(
        words: &[&str],
        fields: [Field; 2],
        order: Order,
        ended: bool,
    ) -> Result<Option<[u64; 2]>, String> {
        let (numbers, order) = take_names(words, fields, order)?;
        if ended && words.len() == 1 && words[0].matches(',').count() > 1 {
            return Err(format!("ambiguous commas in {}", quote(words[0])));
        }
        if !ended && numbers.len() == 1 && value(numbers[0], fields[order[1]]).is_ok() {
            return Ok(None); // the next line may yet give this number to the other field
        }
        let mut pair = [0; 2];
        for (&field, word) in order.iter().zip(&numbers) {
            pair[field] = value(word, fields[field])?;
        }
        match numbers.len() {
            2 => Ok(Some(pair)),
            3.. => Err(format!("too many numbers, from {} on", quote(numbers[2]))),
            given if ended => Err(format!("{} is missing", fields[order[given]].name)),
            _ => Ok(None),
        }
    }

    fn value(word: &str, Field { name, least, most }: Field) -> Result<u64, String> {
        whole_number(word).filter(|value| (least..=most).contains(value)).ok_or_else(|| {
            format!("{name} must be a whole number from {least} to {most}, not {}", quote(word))
        })
    }

    /// Works on the digits, since a float would round. Only positive numbers are needed.
    fn whole_number(word: &str) -> Option<u64> {
        let plain = word.replace([',', '_', '\''], "");
        let plain = plain.strip_prefix('+').unwrap_or(&plain);
        let (decimal, exponent) = plain.split_once(['e', 'E']).unwrap_or((plain, "0"));
        let (whole, fraction) = decimal.split_once('.').unwrap_or((decimal, ""));
        // `1.000` is a thousand in many countries.
        let has_grouping_point = decimal == plain && whole.len() <= 3 && fraction.len() == 3;
        let digits = [whole, fraction].concat();
        if has_grouping_point || digits.starts_with('+') {
            return None;
        }
        let significant = digits.trim_end_matches('0');
        let zeros = (digits.len() - significant.len()) as u32;
        let power = zeros.checked_add_signed(exponent.parse().ok()?)?;
        let power = power.checked_sub(fraction.len() as u32)?;
        significant.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(power)?)
    }

    fn quote(word: &str) -> String {
        let escaped = word.escape_default().to_string();
        let cut = if escaped.len() > 32 { "..." } else { "" };
        format!("\"{escaped:.32}{cut}\"")
    }
}
