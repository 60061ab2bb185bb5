//! # Message Passing
//!
//! Input `d t`. At time 0 the employer calls one employee. Whoever has the message then calls d
//! others, one per unit of time. Count the calls at time t, modulo 31991. For `2 3` there are 3.
//!
//! The callers at time t are those who were called in the d times before it, so calls(t) is the
//! sum of the d counts before it. Subtracting two neighbouring sums leaves three terms:
//!
//! > calls(t) = 2 · calls(t − 1) − calls(t − 1 − d)
//!
//! Let xᵗ stand for calls(t), and this is a rule for rewriting: xᵈ⁺¹ → 2xᵈ − 1. Raise x to the
//! power t by repeated squaring, lowering the degree by that rule each time. What remains gives
//! calls(t) as a weighted sum of the counts calls(0) to calls(d), which are 1, 1, 2, 4 and so on.
//!
//! **What to read.** Within the statement's limits (d ≤ 50), only `answer`, `lower_degree` and
//! `square_schoolbook` matter. `mod transform` squares long polynomials by a Fourier transform,
//! for d ≥ 64, and `mod input` only reads the two numbers. Both can be skipped.

use std::process::ExitCode;

const MODULUS: u32 = 31_991;
const MAX_CALLS_EACH: usize = 10_000;
const MAX_TIME: u64 = 1_000_000_000_000_000_000;

/// The input, in order.
#[doc(hidden)]
pub const FIELDS: [input::Field; 2] = [
    input::Field { name: "d", least: 2, most: MAX_CALLS_EACH as u64 },
    input::Field { name: "t", least: 1, most: MAX_TIME },
];

/// Plain multiplication is faster up to this length, which covers d ≤ 50.
pub(crate) const SCHOOLBOOK_TERMS: usize = 64;

/// Counts the calls at `time` when every employee makes `calls_each` calls, modulo 31991.
///
/// Takes O(`calls_each` · log `calls_each` · log `time`) time and O(`calls_each`) memory.
///
/// # Panics
///
/// Unless 2 ≤ `calls_each` ≤ 10,000 and 1 ≤ `time` ≤ 10¹⁸.
#[must_use]
pub fn answer(calls_each: usize, time: u64) -> u32 {
    assert!((2..=MAX_CALLS_EACH).contains(&calls_each), "calls_each out of range");
    assert!((1..=MAX_TIME).contains(&time), "time out of range");
    let mut roots: Vec<transform::Complex> = Vec::new();
    let mut weights: Vec<u32> = vec![1];
    let mut product: Vec<i64> = Vec::new();
    for bit in (0..=time.ilog2()).rev() {
        // A set bit multiplies by x, which moves every term up one place.
        let shift = usize::from((time >> bit) & 1 == 1);
        product.clear();
        product.resize(shift + 2 * weights.len() - 1, 0);
        if weights.len() <= SCHOOLBOOK_TERMS {
            square_schoolbook(&weights, &mut product[shift..]);
        } else {
            let square = transform::square(&weights, &mut roots).map(transform::round);
            product[shift..].iter_mut().zip(square).for_each(|(slot, term)| *slot = term);
        }
        weights = lower_degree(&mut product, calls_each);
    }

    // Weight 0 is on calls(0) = 1, and each later weight k on calls(k) = 2ᵏ⁻¹. Doubling the sum at
    // each step down gives every weight its power of two (Horner's rule).
    let doubling = |sum: u32, weight: &u32| (2 * sum + weight) % MODULUS;
    let later_calls = weights[1..].iter().rev().fold(0, doubling);
    (weights[0] + later_calls) % MODULUS
}

/// Applies xᵈ⁺¹ = 2xᵈ − 1 from the top down, until d + 1 reduced terms are left.
pub(crate) fn lower_degree(terms: &mut [i64], calls_each: usize) -> Vec<u32> {
    for degree in (calls_each + 1..terms.len()).rev() {
        // Terms start below 2⁴⁴, so 16 doublings leave their sum below 2⁶².
        let term = terms[degree];
        let top = if degree % 16 == 0 { reduce(term).into() } else { term };
        terms[degree - 1] += 2 * top;
        terms[degree - 1 - calls_each] -= top;
    }
    terms.iter().copied().take(calls_each + 1).map(reduce).collect()
}

/// A pair of distinct terms occurs twice, so it is multiplied once and doubled.
fn square_schoolbook(terms: &[u32], product: &mut [i64]) {
    for (degree, &term) in terms.iter().enumerate() {
        product[2 * degree] += i64::from(term).pow(2);
        let sums = product[2 * degree + 1..].iter_mut();
        for (sum, &higher) in sums.zip(&terms[degree + 1..]) {
            *sum += i64::from(2 * term) * i64::from(higher);
        }
    }
}

fn reduce(value: i64) -> u32 {
    value.rem_euclid(i64::from(MODULUS)) as u32
}

fn main() -> ExitCode {
    input::run(FIELDS, |d, t| Ok(answer(d as usize, t).to_string()))
}

/// Squares by a Fourier transform. Errors stay under 0.11, so rounding is exact. The proof is in
/// this crate's README, under "Why rounding makes the transform exact".
pub(crate) mod transform {
    use super::MODULUS;
    use std::ops::{Add, Mul, Sub};

    /// Real parts are kept apart from imaginary ones, so that the loops vectorise.
    type Parts<'a> = &'a mut [f64];

    /// The most terms that are squared directly, with no further split.
    const MAX_BLOCK: usize = 7;

    /// Works modulo xᵐ − i, where the square's first m terms come out as the real parts and the
    /// rest as the imaginary parts. Needs at least 4 terms. `roots` is a cache that starts empty.
    pub fn square(terms: &[u32], roots: &mut Vec<Complex>) -> impl Iterator<Item = f64> {
        // m = blocks · block, for the least power of two that keeps a block within 7 terms. Half as
        // many blocks would be too few, so a block has at least 4, and little of m is padding.
        let blocks = ((terms.len() + MAX_BLOCK - 1) / MAX_BLOCK).next_power_of_two();
        let block = (terms.len() + blocks - 1) / blocks;
        let method = match block {
            4 => square_at::<4>,
            5 => square_at::<5>,
            6 => square_at::<6>,
            7 => square_at::<7>,
            _ => unreachable!("fewer than 4 terms"),
        };

        // A tree: node 1 holds i, and nodes 2k and 2k + 1 hold the square roots of node k.
        roots.resize(roots.len().max(2), Complex(0.0, 1.0));
        while roots.len() < 2 * blocks {
            let root = square_root(roots[roots.len() / 2]);
            roots.extend([root, Complex(-root.0, -root.1)]);
        }

        // Taking the residue nearest to zero quarters the error.
        let mut parts: Vec<f64> = vec![0.0; 2 * blocks * block];
        for (part, &term) in parts.iter_mut().zip(terms) {
            *part = f64::from(term as i32 - if term > MODULUS / 2 { MODULUS as i32 } else { 0 });
        }
        let (re, im) = parts.split_at_mut(blocks * block);
        method(re, im, roots, 1);
        let scale = 1.0 / blocks as f64;
        parts.into_iter().map(move |part| part * scale)
    }

    /// Adding 1.5 · 2⁵² rounds the fraction away, and leaves the integer in the low bits.
    pub fn round(near: f64) -> i64 {
        const SHIFT: f64 = 6_755_399_441_055_744.0;
        (near + SHIFT).to_bits() as i64 - SHIFT.to_bits() as i64
    }

    /// Squares modulo x²ʰ − r, where r is the root at `node`: splits that into xʰ − √r and
    /// xʰ + √r, squares modulo each, and joins them. A join doubles the result.
    fn square_at<const BLOCK: usize>(re: Parts, im: Parts, roots: &[Complex], node: usize) {
        if re.len() == BLOCK {
            return square_block::<BLOCK>(re, im, roots[node]);
        }
        let root = roots[2 * node];
        let inverse = Complex(root.0, -root.1);
        let half = re.len() / 2;
        mix_halves(re, im, |low, high| (low + high * root, low - high * root));
        square_at::<BLOCK>(&mut re[..half], &mut im[..half], roots, 2 * node);
        square_at::<BLOCK>(&mut re[half..], &mut im[half..], roots, 2 * node + 1);
        mix_halves(re, im, |plus, minus| (plus + minus, (plus - minus) * inverse));
    }

    /// Replaces term k of the low half and term k of the high half by what `mix` makes of them.
    fn mix_halves(re: Parts, im: Parts, mix: impl Fn(Complex, Complex) -> (Complex, Complex)) {
        let half = re.len() / 2;
        // Slices of one known length need no bounds checks in the loop.
        let (low_re, high_re) = re[..2 * half].split_at_mut(half);
        let (low_im, high_im) = im[..2 * half].split_at_mut(half);
        for k in 0..half {
            let low = Complex(low_re[k], low_im[k]);
            let high = Complex(high_re[k], high_im[k]);
            let (new_low, new_high) = mix(low, high);
            Complex(low_re[k], low_im[k]) = new_low;
            Complex(high_re[k], high_im[k]) = new_high;
        }
    }

    /// The schoolbook square, with `root` put for x to the power `BLOCK`.
    fn square_block<const BLOCK: usize>(re: Parts, im: Parts, root: Complex) {
        let terms: [Complex; BLOCK] = std::array::from_fn(|k| Complex(re[k], im[k]));
        // Stable Rust does not allow `2 * BLOCK` as an array's length, so this takes the largest.
        // Adding to −0.0 compiles to nothing.
        let mut product = [Complex(-0.0, -0.0); 2 * MAX_BLOCK];
        for (j, &term) in terms.iter().enumerate() {
            product[2 * j] = product[2 * j] + term * term;
            for k in j + 1..BLOCK {
                product[j + k] = product[j + k] + (term + term) * terms[k];
            }
        }
        for k in 0..BLOCK {
            Complex(re[k], im[k]) = product[k] + product[k + BLOCK] * root;
        }
    }

    /// On the unit circle, both 1 + z and i(1 − z) point along √z, and the longer is more
    /// accurate. `sin` and `cos` would make the process load a library.
    fn square_root(Complex(re, im): Complex) -> Complex {
        let (re, im) = if re >= 0.0 { (1.0 + re, im) } else { (im, 1.0 - re) };
        let length = (re * re + im * im).sqrt();
        Complex(re / length, im / length)
    }

    #[derive(Clone, Copy)]
    pub struct Complex(f64, f64);

    impl Add for Complex {
        type Output = Self;
        fn add(self, other: Self) -> Self {
            Self(self.0 + other.0, self.1 + other.1)
        }
    }

    impl Sub for Complex {
        type Output = Self;
        fn sub(self, other: Self) -> Self {
            Self(self.0 - other.0, self.1 - other.1)
        }
    }

    impl Mul for Complex {
        type Output = Self;
        fn mul(self, other: Self) -> Self {
            Self(self.0 * other.0 - self.1 * other.1, self.0 * other.1 + self.1 * other.0)
        }
    }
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
