//! `examples/bored_game_short.rs` against the stored pairs and the reference.

use crate::short::{assert_answers, assert_passes_every_pair, assert_refuses_in_one_line};
use bored_game::statement::{ROLLS, SQUARES};
use bored_game::{random, reference};

#[test]
fn passes_every_pair() {
    assert_passes_every_pair(&[ROLLS, SQUARES]);
}

#[test]
fn matches_the_reference_on_a_small_grid_and_on_random_inputs() {
    let mut draw = random::seeded(6);
    let grid = (1..=12).flat_map(|t| (2..=14).map(move |n| [t, n]));
    for [t, n] in grid.chain((0..100).map(|_| [draw(ROLLS), draw(SQUARES)])) {
        assert_answers([t, n], reference::by_table(t, n as usize).into());
    }
}

#[test]
fn skips_a_byte_order_mark() {
    crate::short::assert_skips_a_byte_order_mark([5, 3], 15);
}

#[test]
fn refuses_what_the_statement_does_not_allow() {
    assert_refuses_in_one_line(&["", "5", "5 3 7", "5 x", "0 3", "5 1", "1001 3", "5 1001"]);
}

#[test]
#[cfg(unix)]
fn refuses_a_read_that_fails_halfway() {
    crate::short::assert_refuses_a_read_that_fails_after("3 2");
}
