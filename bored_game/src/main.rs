//! # Minion's bored game
//!
//! Input `t n`. A token starts on square 1 of n, and each roll moves it left, moves it right or
//! leaves it. It may not fall off the board, nor leave square n once there. Count the sequences
//! of t rolls that end on square n, modulo 123454321. For `5 3` there are 15.
//!
//! **Few rolls: a table.** The ways to win from a square are the sum of the ways from it and its
//! two neighbours with one roll fewer. Read backwards, the same table counts the ways to *reach*
//! each square, so it is enough to fill half of it and join the two halves of the game.
//!
//! **Many rolls: the digits of t.** Mirrors turn the board into a ring of 2n cells. Write x
//! for a move right, and a roll multiplies by R = 1/x + 1 + x. The modulus is 41² · 271², and
//! modulo a prime p, p rolls are one roll with a stride of p. A small correction extends that to
//! p², so each base-p digit of t costs at most 2p rolls.

// Every cast narrows a value that is already in range.
#![allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]

use std::mem::swap;
use std::process::ExitCode;

const MODULUS: u32 = 123_454_321;
const MAX_ROLLS: u64 = 1_000_000_000_000_000_000;
const MAX_SQUARES: usize = 10_000;

/// The input, in order.
pub const FIELDS: [input::Field; 2] = [("t", 1, MAX_ROLLS), ("n", 2, MAX_SQUARES as u64)];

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
    } else if table_is_cheaper(rolls, squares as u64) {
        by_table(rolls as usize, squares)
    } else {
        by_digits(rolls, squares)
    }
}

/// Compares the cells that each method fills. Near the switch, the ring costs about 900 rolls.
pub(crate) fn table_is_cheaper(rolls: u64, squares: u64) -> bool {
    let band = squares.min(rolls + 2 - squares);
    (rolls / 2).saturating_mul(band) <= 900 * 2 * squares
}

/// The two-row table, up to half time. Needs enough rolls to cross the board.
pub(crate) fn by_table(rolls: usize, squares: usize) -> u32 {
    let (early, late) = (rolls / 2, rolls - rolls / 2);
    let mut fewer: Vec<u32> = vec![0; squares + 1];
    fewer[squares] = 1;
    let mut wins = fewer.clone();
    for rolls_left in 1..=early + 1 {
        swap(&mut fewer, &mut wins);
        // Lower squares cannot reach the goal in time, and the token cannot reach higher ones.
        let first = squares.saturating_sub(rolls_left).max(1);
        let last = (rolls + 1 - rolls_left).min(squares - 1);
        add_neighbours(&fewer[first - 1..], &mut wins[first..=last], rolls_left);
    }

    // After `early` rolls the token has won, or it stands on some square. The ways to get there
    // mirror the ways to win from the opposite square on exactly roll `early + 1`.
    let late_wins = if late == early { &fewer } else { &wins };
    let mut total = i64::from(fewer[1]);
    for square in squares.saturating_sub(late).max(1)..squares.min(early + 2) {
        let arrivals = i64::from(wins[squares - square]) - i64::from(fewer[squares - square]);
        total += i64::from(reduce(arrivals * i64::from(late_wins[square]))); // each below 2³¹
    }
    reduce(total)
}

/// The ring, solved modulo 41² and 271², then joined by the Chinese remainder theorem.
pub(crate) fn by_digits(rolls: u64, squares: usize) -> u32 {
    let wins = |prime: usize| {
        // Walks to the square before the goal, less those that start from square 1's mirror image.
        let ring = walks(rolls, 2 * squares, prime);
        i64::from(ring[squares - 2]) - i64::from(ring[squares])
    };
    // Each factor is 1 modulo its own prime's square, and 0 modulo the other's.
    reduce(wins(41) * 120_149_476 + wins(271) * 3_304_846)
}

/// S(t) = 1 + R + … + Rᵗ⁻¹ on a ring of `size` cells, right modulo p² for an odd prime p.
fn walks(rolls: u64, size: usize, prime: usize) -> Vec<u32> {
    let (strides, digit) = (rolls / prime as u64, (rolls % prime as u64) as usize);
    if strides == 0 {
        return play(vec![0; size], digit);
    }
    // A stride is Q = R(xᵖ), and p divides Rᵖ − Q. So for u strides, modulo p²,
    // Rᵖᵘ = u · Qᵘ⁻¹ · Rᵖ − (u − 1) · Qᵘ: only the last stride is ever played in single steps.
    let all_but_one = walks(strides - 1, size, prime);
    let last_in_steps = play(stretch(&all_but_one, prime), prime);
    let last_in_stride = stretch(&play(all_but_one, 1), prime);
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
    let mut runs: Vec<i64> = vec![0; size + 2 * prime]; // below 2 · size · MODULUS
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

/// One roll. As 27 · MODULUS < 2³², only every third needs to reduce.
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

/// Reads two numbers, however they were typed or saved. A clean input is just `5 3`.
pub mod input {
    use std::io::{self, BufRead, IsTerminal, Write};
    use std::process::ExitCode;

    /// The statement's letter for a number, then its least and greatest value.
    pub type Field = (&'static str, u64, u64);

    const MAX_BYTES: usize = 64 * 1024;
    const SEPARATORS: &str = ";:=|\"()[]{}";
    const FILLER: [&str; 6] = ["", "input", "inputs", "int", "long", "sep"];

    /// Prints what `solve` makes of the two numbers on stdin, or one line of error.
    pub fn run(fields: [Field; 2], solve: fn(u64, u64) -> Result<String, String>) -> ExitCode {
        let outcome = read(io::stdin().lock(), io::stdin().is_terminal(), fields)
            .and_then(|[first, second]| solve(first, second))
            .and_then(|text| {
                let written = io::stdout().write_all((text + "\n").as_bytes());
                written.map_err(|error| format!("cannot write the answer: {error}"))
            });
        if let Err(cause) = outcome {
            let _ = writeln!(io::stderr(), "error: {cause}");
            return ExitCode::FAILURE;
        }
        ExitCode::SUCCESS
    }

    /// Reads to the end or, if the input is `typed`, to the line that settles it.
    pub(crate) fn read(
        source: impl BufRead,
        typed: bool,
        fields: [Field; 2],
    ) -> Result<[u64; 2], String> {
        let explain = |cause| format!("{cause}; the input is {} {}", fields[0].0, fields[1].0);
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
                if let Some(pair) = assign(&words(&text), fields, ended).map_err(explain)? {
                    return Ok(pair);
                }
            }
        }
    }

    /// The visible text of UTF-8, of UTF-16 in either byte order, or else of Latin-1.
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
        text.trim_end_matches(|c: char| c == '\x1a' || c.is_whitespace())
            .replace(['\u{feff}', '\u{200b}'], "")
    }

    /// The names and numbers, without comments, separators and filler.
    fn words(text: &str) -> Vec<&str> {
        let mut chunks: Vec<&str> = Vec::new();
        // Lines like `2,100` hold two numbers, unless some line of another shape has one.
        let mut only_pairs = true;
        for line in text.split(['\n', '\r']) {
            let code = line.split('#').next().unwrap_or(line);
            let found: Vec<&str> = code
                .split(|c: char| c.is_whitespace() || SEPARATORS.contains(c))
                .map(|chunk| chunk.trim_matches(','))
                .filter(|chunk| !FILLER.iter().any(|word| word.eq_ignore_ascii_case(chunk)))
                .collect();
            only_pairs &= match found[..] {
                [one] if one.matches(',').count() == 1 => !one.ends_with(",000"),
                _ => !code.contains(char::is_numeric),
            };
            chunks.extend(found);
        }
        let pieces = chunks.into_iter().flat_map(|chunk| {
            let whole = !only_pairs && is_grouped(chunk);
            chunk.split(move |c| c == ',' && !whole)
        });
        pieces.filter(|word| !word.is_empty()).collect()
    }

    /// Like `2,000,000`: every fourth character from the right is a comma.
    fn is_grouped(chunk: &str) -> bool {
        let digits = chunk.trim_start_matches('+');
        let fits = |(place, c): (usize, char)| match place % 4 {
            3 => c == ',',
            _ => c.is_ascii_digit(),
        };
        !digits.starts_with('0') && digits.chars().rev().enumerate().all(fits)
    }

    /// Gives each name the next free number; the rest go in order. `None` asks for more input.
    fn assign(words: &[&str], fields: [Field; 2], ended: bool) -> Result<Option<[u64; 2]>, String> {
        let mut numbers: Vec<&str> = Vec::new();
        let (mut order, mut named, mut claimed) = ([0, 1], [false; 2], 0);
        for &word in words {
            let place = numbers.len().max(claimed);
            match fields.iter().position(|f| f.0.eq_ignore_ascii_case(word)) {
                Some(field) if named[field] => return Err(format!("{word} is given twice")),
                Some(field) if place < 2 => {
                    (order[place], order[1 - place]) = (field, 1 - field);
                    (named[field], claimed) = (true, place + 1);
                }
                _ if word.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                    return Err(format!("unexpected word {}", quote(word)));
                }
                _ => numbers.push(word),
            }
        }
        if ended && words.len() == 1 && words[0].contains(',') {
            return Err(format!("ambiguous commas in {}", quote(words[0])));
        }
        let mut pair = [0; 2];
        for (&field, word) in order.iter().zip(&numbers) {
            pair[field] = number(word, fields[field])?;
        }
        match numbers.len() {
            2 => Ok(Some(pair)),
            3.. => Err(format!("too many numbers, from {} on", quote(numbers[2]))),
            given if ended => Err(format!("{} is missing", fields[order[given]].0)),
            _ => Ok(None),
        }
    }

    fn number(word: &str, (name, least, most): Field) -> Result<u64, String> {
        match word.strip_suffix(".0").unwrap_or(word).replace([',', '_', '\''], "").parse() {
            Ok(value) if (least..=most).contains(&value) => Ok(value),
            _ => Err(format!(
                "{name} must be a whole number from {least} to {most}, not {}",
                quote(word)
            )),
        }
    }

    fn quote(word: &str) -> String {
        let escaped = word.escape_default().to_string();
        let cut = if escaped.len() > 32 { "..." } else { "" };
        format!("\"{escaped:.32}{cut}\"")
    }
}
