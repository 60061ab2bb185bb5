//! `answer` against published values and the references, and the references against the rules.

use crate::pairs::{self, Pair};
use bored_game::reference::{by_enumeration, by_matrix_power, by_table};
use bored_game::statement::{ROLLS, SQUARES};
use bored_game::{answer, random};
use std::panic::catch_unwind;

const MAX_ROLLS: u64 = 10_u64.pow(18);

/// The published values within the statement's limits are among these.
#[test]
fn matches_every_stored_pair() {
    for Pair { name, input: [t, n], answer: expected } in pairs::load(&[ROLLS, SQUARES]) {
        assert_eq!(u64::from(answer(t, n as usize)), expected, "{name}");
    }
}

/// Computed alike with NTL 11.5, FLINT 2.9 and 3.6, and PARI 2.15.
#[test]
fn matches_other_libraries_on_huge_inputs() {
    assert_eq!(answer(10_000, 5000), 102_683_973);
    assert_eq!(answer(MAX_ROLLS, 1000), 22_372_019);
    assert_eq!(answer(MAX_ROLLS, 10_000), 68_028_284);
}

#[test]
fn every_method_follows_the_literal_rules() {
    for rolls in 1..=11 {
        for squares in 2..=13 {
            let found =
                [answer, by_table, by_matrix_power].map(|method| method(rolls.into(), squares));
            assert_eq!(found, [by_enumeration(rolls, squares); 3], "{rolls} {squares}");
        }
    }
}

#[test]
fn matches_the_table_on_random_long_boards() {
    let mut draw = random::seeded(1);
    for _ in 0..15 {
        let squares = draw(2..=10_000);
        let rolls = squares + draw(0..=6000);
        let squares = usize::try_from(squares).unwrap();
        assert_eq!(answer(rolls, squares), by_table(rolls, squares), "{rolls} {squares}");
    }
}

#[test]
fn matches_the_matrix_power_on_random_long_games() {
    let mut draw = random::seeded(2);
    // Boards that 41 divides are included: there a stride sends many cells to the same one.
    for squares in (2..=45).chain([82]) {
        for _ in 0..4 {
            let rolls = (draw(1..=MAX_ROLLS) >> draw(0..=48)).max(1);
            assert_eq!(
                answer(rolls, squares),
                by_matrix_power(rolls, squares),
                "{rolls} {squares}"
            );
        }
    }
}

#[test]
fn matches_the_matrix_power_where_the_rolls_gain_a_digit() {
    for prime in [41, 271] {
        // Each level takes one stride off, so the recursion deepens at p, p² + p, p³ + p² + p, …
        let deeper = |&rolls: &u64| (rolls + 1).checked_mul(prime);
        let thresholds = std::iter::successors(Some(prime), deeper);
        let powers = (1..=MAX_ROLLS.ilog(prime)).map(|digits| prime.pow(digits));
        for edge in thresholds.take_while(|&rolls| rolls < MAX_ROLLS).chain(powers) {
            for rolls in edge - 1..=edge + 1 {
                for squares in [2, 7, 12] {
                    let expected = by_matrix_power(rolls, squares);
                    assert_eq!(answer(rolls, squares), expected, "{rolls} {squares}");
                }
            }
        }
    }
}

#[test]
fn panics_outside_its_constraints() {
    for (rolls, squares) in [(0, 2), (MAX_ROLLS + 1, 2), (1, 1), (1, 10_001)] {
        assert!(catch_unwind(|| answer(rolls, squares)).is_err(), "{rolls} {squares}");
    }
}
