//! The pairs under `testdata/` of the crate being tested.

use std::fs;
use std::path::Path;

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
pub fn assert_all_caught(mistakes: &[Mistake]) {
    let pairs = load();
    for (mistake, solve) in mistakes {
        let passes = |pair: &Pair| solve(pair.input[0], pair.input[1]) == pair.answer;
        assert!(!pairs.iter().all(passes), "no pair catches: {mistake}");
        assert!(pairs.iter().any(passes), "never right: {mistake}");
    }
}

/// Panics at a pair that lacks a file or is not exactly in a judge's format.
pub fn load() -> Vec<Pair> {
    let testdata = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("testdata");
    let mut pairs = Vec::new();
    for entry in fs::read_dir(testdata.join(env!("CARGO_PKG_NAME"))).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        if path.extension() == Some("in".as_ref()) && !name.starts_with('.') {
            let [answer] = numbers(&path.with_extension("out"));
            pairs.push(Pair { name, input: numbers(&path), answer });
        }
    }
    assert!(pairs.len() >= 20, "only {} pairs", pairs.len());
    pairs
}

fn numbers<const COUNT: usize>(path: &Path) -> [u64; COUNT] {
    let file = path.display();
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{file}: {error}"));
    let mut words = text.split_whitespace().flat_map(str::parse);
    let numbers = [(); COUNT].map(|()| words.next().unwrap_or(0));
    let strict = numbers.map(|number| number.to_string()).join(" ") + "\n";
    assert_eq!(text, strict, "{file} is not in the judge's format");
    numbers
}
