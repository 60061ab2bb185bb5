//! The pairs under `testdata/` of the crate being tested.

use std::ops::RangeInclusive;
use std::path::Path;
use std::{env, fs};

/// The statement's range for each number of the input.
pub type Limits = [RangeInclusive<u64>; 2];

pub struct Pair {
    pub name: String,
    pub input: [u64; 2],
    pub answer: u64,
}

/// A wrong solution and the name of its mistake.
pub type Mistake = (&'static str, fn(u64, u64) -> u64);

/// What a wrong solution returns where the real program would crash.
pub const CRASH: u64 = u64::MAX;

/// Each mistake must fail some pair, and pass another to count as plausible.
pub fn assert_all_caught(mistakes: &[Mistake], limits: &Limits) {
    let pairs = load(limits);
    for (mistake, solve) in mistakes {
        let passes = |pair: &Pair| solve(pair.input[0], pair.input[1]) == pair.answer;
        assert!(!pairs.iter().all(passes), "no pair catches: {mistake}");
        assert!(pairs.iter().any(passes), "never right: {mistake}");
    }
}

/// The pairs of plain numbers within the limits, however an editor saved them. A user's other
/// pairs are left to the judge. With `STRICT_PAIRS` set, any but a judge's exact format is a panic.
pub fn load(limits: &Limits) -> Vec<Pair> {
    let is_strict = env::var_os("STRICT_PAIRS").is_some();
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("testdata");
    let mut pairs = Vec::new();
    for entry in fs::read_dir(testdata.join(env!("CARGO_PKG_NAME"))).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        if path.extension() != Some("in".as_ref()) || name.starts_with('.') {
            continue;
        }
        let read = |extension| fs::read(path.with_extension(extension)).unwrap_or_default();
        let input = numbers(&read("in"), is_strict).filter(|&input| is_legal(input, limits));
        match input.zip(numbers(&read("out"), is_strict)) {
            Some((input, [answer])) => pairs.push(Pair { name, input, answer }),
            None => assert!(!is_strict, "{name} is not a legal pair in a judge's exact format"),
        }
    }
    assert!(pairs.len() >= 20, "only {} pairs", pairs.len());
    pairs
}

pub fn is_legal([first, second]: [u64; 2], limits: &Limits) -> bool {
    limits[0].contains(&first) && limits[1].contains(&second)
}

fn numbers<const COUNT: usize>(bytes: &[u8], is_strict: bool) -> Option<[u64; COUNT]> {
    // Without byte-order marks and zeros, digits are the same in UTF-8 and UTF-16.
    let plain = bytes.iter().filter(|byte| !b"\xef\xbb\xbf\xfe\xff\0".contains(byte));
    let text: String = plain.copied().map(char::from).collect();
    let found: Vec<u64> =
        text.split_whitespace().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    let exact = found.iter().map(u64::to_string).collect::<Vec<_>>().join(" ") + "\n";
    found.try_into().ok().filter(|_| !is_strict || bytes == exact.as_bytes())
}

#[test]
fn a_saved_file_is_read_unless_the_check_is_strict() {
    assert_eq!(numbers(b"5 3\n", true), Some([5, 3]));
    for saved in [&b"5 3"[..], b"5 3 \r\n\r\n", b"\xef\xbb\xbf5 3\n", b"\xff\xfe5\0 \x003\0"] {
        assert_eq!([false, true].map(|is_strict| numbers(saved, is_strict)), [Some([5, 3]), None]);
    }
    for other in [&b""[..], b"5 3 7\n", b"n=3 t=5\n"] {
        assert_eq!(numbers::<2>(other, false), None);
    }
}
