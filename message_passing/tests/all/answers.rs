//! `answer` against published values and the references, and the references against the rules.

use crate::pairs::{self, Pair};
use message_passing::reference::{by_matrix_power, counts, schedule};
use message_passing::{answer, random, statement};
use std::panic::catch_unwind;

const MAX_TIME: u64 = 10_u64.pow(18);

/// The published values within the statement's limits are among these.
#[test]
fn matches_every_stored_pair() {
    let limits = [statement::CALLS_EACH, statement::TIME];
    for Pair { name, input: [d, t], answer: expected } in pairs::load(&limits) {
        assert_eq!(u64::from(answer(d as usize, t)), expected, "{name}");
    }
}

/// Computed alike with NTL 11.5, FLINT 2.9 and 3.6, and PARI 2.15.
#[test]
fn matches_other_libraries_on_huge_inputs() {
    assert_eq!(answer(500, 20_000_000_000), 30_309);
    assert_eq!(answer(1000, MAX_TIME), 26_991);
    assert_eq!(answer(10_000, MAX_TIME), 10_461);
}

#[test]
fn every_method_follows_the_literal_rules() {
    for d in 2..=20 {
        for (t, (calls, count)) in (1..=18).zip(schedule(d).zip(counts(d)).skip(1)) {
            let literal = u32::try_from(calls.len() % 31_991).unwrap();
            assert_eq!([answer(d, t), by_matrix_power(d, t), count], [literal; 3], "{d} {t}");
        }
    }
}

#[test]
fn matches_the_matrix_power_on_random_late_times() {
    let mut draw = random::seeded(1);
    for d in (2..=60).chain([63, 64, 96]) {
        for t in [draw(statement::TIME), draw(1..=MAX_TIME)] {
            assert_eq!(answer(d, t), by_matrix_power(d, t), "{d} {t}");
        }
    }
}

#[test]
fn matches_the_recurrence_on_random_large_companies() {
    let mut draw = random::seeded(2);
    for _ in 0..30 {
        let d = usize::try_from(draw(2..=10_000)).unwrap();
        for t in [d - 1, d, d + 1, 2 * d + 1, usize::try_from(draw(1..=500_000)).unwrap()] {
            assert_eq!(Some(answer(d, t as u64)), counts(d).nth(t), "{d} {t}");
        }
    }
}

#[test]
fn panics_outside_its_constraints() {
    for (d, t) in [(1, 1), (10_001, 1), (2, 0), (2, MAX_TIME + 1)] {
        assert!(catch_unwind(|| answer(d, t)).is_err(), "{d} {t}");
    }
}
