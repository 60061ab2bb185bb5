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
//! Write xᵗ for calls(t), and this says xᵈ⁺¹ = 2xᵈ − 1. Raise x to the power t by repeated
//! squaring, lowering the degree by that rule each time. What remains gives calls(t) as a
//! weighted sum of calls(0) to calls(d), which are 1, 1, 2, 4, 8 and so on.
//!
//! Within the statement's limit, d ≤ 50, that is all, and every step is in integers. Longer
//! polynomials are squared by `mod transform`.

// Every cast is of a value that is already in range.
#![allow(clippy::cast_possible_truncation, clippy::cast_sign_loss)]
#![allow(clippy::cast_possible_wrap, clippy::cast_precision_loss)]

use std::process::ExitCode;

const MODULUS: u32 = 31_991;
const MAX_CALLS_EACH: usize = 10_000;
const MAX_TIME: u64 = 1_000_000_000_000_000_000;

/// The input, in order.
pub const FIELDS: [input::Field; 2] = [("d", 2, MAX_CALLS_EACH as u64), ("t", 1, MAX_TIME)];

/// Up to this length, plain multiplication is faster than the transform.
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
    let mut transform = transform::Transform::default();
    let mut weights: Vec<u32> = vec![1];
    for bit in (0..=time.ilog2()).rev() {
        // A set bit multiplies by x, which moves every term up one place.
        let shift = usize::from((time >> bit) & 1 == 1);
        let mut product: Vec<i64> = vec![0; shift + 2 * weights.len() - 1];
        if weights.len() <= SCHOOLBOOK_TERMS {
            square_schoolbook(&weights, &mut product[shift..]);
        } else {
            transform.square(&weights, &mut product[shift..]);
        }
        weights = lower_degree(product, calls_each);
    }
    let doubling = |sum: u32, weight: &u32| (2 * sum + weight) % MODULUS;
    (weights[0] + weights[1..].iter().rev().fold(0, doubling)) % MODULUS
}

/// Applies xᵈ⁺¹ = 2xᵈ − 1 from the top down, until d + 1 reduced terms are left.
pub(crate) fn lower_degree(mut terms: Vec<i64>, calls_each: usize) -> Vec<u32> {
    for degree in (calls_each + 1..terms.len()).rev() {
        // Terms start below 2⁴⁴, so 16 doublings leave their sum below 2⁶².
        let term = terms[degree];
        let top = if degree % 16 == 0 { reduce(term).into() } else { term };
        terms[degree - 1] += 2 * top;
        terms[degree - 1 - calls_each] -= top;
    }
    terms.into_iter().take(calls_each + 1).map(reduce).collect()
}

/// Each pair of distinct terms appears twice in a square, so it is multiplied once and doubled.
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

/// Squares a long polynomial by a Fourier transform. Before rounding, no term is off by more
/// than 0.11, so the result is exact.
pub(crate) mod transform {
    use super::MODULUS;
    use std::ops::{Add, Mul, Sub};

    /// Keeps its roots and its buffer from one square to the next.
    #[derive(Default)]
    pub struct Transform {
        /// A tree: node 1 holds i, and nodes 2k and 2k + 1 hold the square roots of node k.
        roots: Vec<Complex>,
        /// All real parts, then all imaginary parts. Kept apart, they let the loops vectorise.
        parts: Vec<f64>,
    }

    impl Transform {
        /// Writes a square into `product` that is right modulo `MODULUS`.
        pub fn square(&mut self, terms: &[u32], product: &mut [i64]) {
            // Adding 1.5 · 2⁵² rounds the fraction away, and leaves the integer in the low bits.
            const ROUNDER: f64 = 6_755_399_441_055_744.0;
            for (exact, near) in product.iter_mut().zip(self.square_unrounded(terms)) {
                *exact = (near + ROUNDER).to_bits() as i64 - ROUNDER.to_bits() as i64;
            }
        }

        /// Works modulo xᵐ − i, where the square's first m terms come out as the real parts and
        /// the rest as the imaginary parts. m is 4, 5, 6 or 7 times a power of two.
        pub fn square_unrounded(&mut self, terms: &[u32]) -> impl Iterator<Item = f64> + '_ {
            let blocks = ((terms.len() + 6) / 7).next_power_of_two();
            let block_length = ((terms.len() + blocks - 1) / blocks).max(4);
            let length = blocks * block_length;
            self.grow_roots(2 * blocks);

            // Taking the residue nearest to zero quarters the error.
            let balanced = |&term: &u32| {
                f64::from(term as i32 - if term > MODULUS / 2 { MODULUS as i32 } else { 0 })
            };
            self.parts.clear();
            self.parts.extend(terms.iter().map(balanced));
            self.parts.resize(2 * length, 0.0);

            let (re, im) = self.parts.split_at_mut(length);
            match block_length {
                4 => square_at::<4>(re, im, &self.roots, 1),
                5 => square_at::<5>(re, im, &self.roots, 1),
                6 => square_at::<6>(re, im, &self.roots, 1),
                _ => square_at::<7>(re, im, &self.roots, 1),
            }
            let scale = 1.0 / blocks as f64;
            self.parts.iter().map(move |part| part * scale)
        }

        fn grow_roots(&mut self, count: usize) {
            self.roots.resize(self.roots.len().max(2), Complex(0.0, 1.0));
            while self.roots.len() < count {
                let root = self.roots[self.roots.len() / 2].square_root();
                self.roots.extend([root, Complex(-root.0, -root.1)]);
            }
        }
    }

    /// Squares modulo xᵐ − r, where m is the length and r is the root at `node`. That factors as
    /// (xʰ − √r)(xʰ + √r) with h = m / 2, so split, square each half and join. A join doubles.
    fn square_at<const BLOCK: usize>(
        re: &mut [f64],
        im: &mut [f64],
        roots: &[Complex],
        node: usize,
    ) {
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

    /// Replaces each term of the low half and its partner in the high half.
    fn mix_halves(
        re: &mut [f64],
        im: &mut [f64],
        mix: impl Fn(Complex, Complex) -> (Complex, Complex),
    ) {
        let half = re.len() / 2;
        let (low_re, high_re) = re.split_at_mut(half);
        let (low_im, high_im) = im[..2 * half].split_at_mut(half);
        let lows = low_re.iter_mut().zip(low_im);
        let highs = high_re.iter_mut().zip(high_im);
        for (low, high) in lows.zip(highs) {
            (Complex(*low.0, *low.1), Complex(*high.0, *high.1)) =
                mix(Complex(*low.0, *low.1), Complex(*high.0, *high.1));
        }
    }

    /// The schoolbook square, with `root` put for x to the power `BLOCK`.
    fn square_block<const BLOCK: usize>(re: &mut [f64], im: &mut [f64], root: Complex) {
        let terms: [Complex; BLOCK] = std::array::from_fn(|k| Complex(re[k], im[k]));
        let mut product = [Complex(-0.0, -0.0); 2 * 7]; // adding to −0.0 compiles to nothing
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

    #[derive(Clone, Copy)]
    struct Complex(f64, f64);

    impl Complex {
        /// For z on the unit circle, both 1 + z and i(1 − z) point along a square root, and the
        /// longer is more accurate. `sin` and `cos` would make the process load a library.
        fn square_root(self) -> Self {
            let Self(re, im) = self;
            let (re, im) = if re >= 0.0 { (1.0 + re, im) } else { (im, 1.0 - re) };
            let length = (re * re + im * im).sqrt();
            Self(re / length, im / length)
        }
    }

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
