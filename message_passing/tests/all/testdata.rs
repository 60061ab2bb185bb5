//! The stored pairs are right, and catch every one of a set of plausible mistakes.

use crate::{mistakes, pairs};
use message_passing::reference;
use message_passing::statement::{CALLS_EACH, TIME};

#[test]
fn every_pair_is_right() {
    for pairs::Pair { name, input: [d, t], answer } in pairs::load(&[CALLS_EACH, TIME]) {
        let expected = reference::by_matrix_power(d.try_into().unwrap(), t);
        assert_eq!(answer, expected.into(), "{name}");
    }
}

#[test]
fn every_mistake_is_caught() {
    pairs::assert_all_caught(mistakes::ALL, &[CALLS_EACH, TIME]);
}
