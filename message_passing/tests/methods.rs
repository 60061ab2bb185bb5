//! The parts behind `answer`: each depth of splitting, and the sums that are reduced late.

#[allow(dead_code)]
#[path = "../src/main.rs"]
mod solution;

use message_passing::reference::{counts, MODULUS};
use solution::{answer, lower_degree, square, SCHOOLBOOK_TERMS};

/// The lengths on both sides of each further split, and the greatest.
fn lengths() -> impl Iterator<Item = usize> {
    let splits = (0..).map(|depth| SCHOOLBOOK_TERMS << depth);
    let reached = splits.take_while(|&length| length < 10_000);
    reached.flat_map(|length| length - 1..=length + 1).chain([10_001])
}

/// The square of `length` terms that all have the largest value, by counting the pairs.
fn largest_square(length: usize) -> Vec<i64> {
    let pairs = (1..2 * length).map(|place| place.min(2 * length - place));
    pairs.map(|count| i64::try_from(count).unwrap() * i64::from(MODULUS - 1).pow(2)).collect()
}

#[test]
fn answers_are_right_on_both_sides_of_every_split() {
    for length in lengths() {
        let (d, t) = (length - 1, 50 * length + 1);
        assert_eq!(Some(answer(d, t as u64)), counts(d).nth(t), "{d} {t}");
    }
}

#[test]
fn squaring_is_exact_on_the_largest_terms() {
    for length in lengths() {
        let mut product = vec![0; 2 * length - 1];
        square(&vec![MODULUS - 1; length], &mut product);
        assert!(product == largest_square(length), "{length}");
    }
}

#[test]
fn lowering_the_degree_survives_the_largest_square() {
    for length in lengths() {
        let exact = largest_square(length);
        let reduced = exact.iter().map(|term| term % i64::from(MODULUS)).collect();
        assert!(lower_degree(exact, length - 1) == lower_degree(reduced, length - 1), "{length}");
    }
}
