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

/// The fixed cases alone give the tiny start and the corners, so this holds the drawn ones to their
/// purpose. Each number of the input must often pass its value in `high`.
pub fn assert_mostly_large_and_seldom_zero(high: [u64; 2], t_of: fn([u64; 2]) -> u64) {
    let cases = generated(200, 1);
    let large = cases.iter().filter(|&&[first, second, _]| t_of([first, second]) > 50).count();
    assert!(large > 100, "t is above 50 in only {large} of 200 cases");
    for (place, bound) in high.into_iter().enumerate() {
        let above = cases.iter().filter(|case| case[place] > bound).count();
        assert!(above >= 20, "number {} is above {bound} in only {above} of 200 cases", place + 1);
    }
    let zeros = cases.iter().filter(|&&[_, _, answer]| answer == 0).count();
    assert!(zeros <= 25, "{zeros} of 200 answers are 0");
}

/// The generator's lines, each two numbers and their answer.
fn generated(count: usize, seed: u64) -> Vec<[u64; 3]> {
    let mut generator = example(concat!(env!("CARGO_PKG_NAME"), "_cases"));
    let lines = printed(generator.args([count.to_string(), seed.to_string()]).output().unwrap());
    let numbers =
        |line: &str| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<_>>();
    lines.lines().map(|line| numbers(line).try_into().unwrap()).collect()
}
