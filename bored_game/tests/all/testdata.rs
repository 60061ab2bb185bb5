//! The stored pairs are right, and catch every one of a set of plausible mistakes.

use crate::{mistakes, pairs};
use bored_game::reference;
use bored_game::statement::{ROLLS, SQUARES};

#[test]
fn every_pair_is_right() {
    for pairs::Pair { name, input: [t, n], answer } in pairs::load(&[ROLLS, SQUARES]) {
        let expected = reference::by_table(t, n.try_into().unwrap());
        assert_eq!(answer, expected.into(), "{name}");
    }
}

#[test]
fn every_mistake_is_caught() {
    pairs::assert_all_caught(mistakes::ALL, &[ROLLS, SQUARES]);
}
