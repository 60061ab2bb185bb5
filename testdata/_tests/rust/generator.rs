//! What `run_tests.sh --stress` needs of the generator of the crate being tested.

use crate::pairs::{is_legal, Limits};
use crate::process::{example, printed};

pub fn assert_legal_right_and_seeded(count: usize, limits: &Limits, answer: fn(u64, u64) -> u32) {
    let cases = generated(count, 1);
    assert!(cases.len() == count && cases == generated(count, 1) && cases != generated(count, 2));
    for [first, second, expected] in cases {
        assert!(is_legal([first, second], limits), "{first} {second}");
        assert_eq!(expected, answer(first, second).into(), "{first} {second}");
    }
}

pub fn assert_tiny_start_and_all_corners(limits: &Limits, t_of: fn([u64; 2]) -> u64) {
    let inputs: Vec<_> =
        generated(200, 3).into_iter().map(|[first, second, _]| [first, second]).collect();
    assert!(inputs[..20].iter().all(|&input| t_of(input) <= 12), "{inputs:?}");
    for first in [*limits[0].start(), *limits[0].end()] {
        for second in [*limits[1].start(), *limits[1].end()] {
            assert!(inputs.contains(&[first, second]), "{first} {second}");
        }
    }
}

/// The generator's lines, each two numbers and their answer.
fn generated(count: usize, seed: u64) -> Vec<[u64; 3]> {
    let mut generator = example(concat!(env!("CARGO_PKG_NAME"), "_cases"));
    let lines = printed(generator.args([count.to_string(), seed.to_string()]).output().unwrap());
    let numbers =
        |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<_>>();
    lines.lines().map(|line| numbers(line).try_into().unwrap()).collect()
}
