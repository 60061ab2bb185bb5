//! `examples/message_passing_short.rs` against the stored pairs and the reference.

use crate::short::{assert_answers, assert_passes_every_pair, assert_refuses_in_one_line};
use message_passing::statement::{CALLS_EACH, TIME};
use message_passing::{random, reference};

#[test]
fn passes_every_pair() {
    assert_passes_every_pair(&[CALLS_EACH, TIME]);
}

#[test]
fn matches_the_reference_for_every_d() {
    let mut draw = random::seeded(6);
    for d in CALLS_EACH {
        for t in [1, d - 1, d, d + 1, draw(TIME), *TIME.end()] {
            assert_answers([d, t], reference::by_matrix_power(d as usize, t).into());
        }
    }
}

#[test]
fn skips_a_byte_order_mark() {
    crate::short::assert_skips_a_byte_order_mark([3, 3], 4);
}

#[test]
fn refuses_what_the_statement_does_not_allow() {
    assert_refuses_in_one_line(&["", "2", "2 3 4", "2 x", "1 3", "2 0", "51 3", "2 2000000001"]);
}

#[test]
#[cfg(unix)]
fn refuses_a_read_that_fails_halfway() {
    crate::short::assert_refuses_a_read_that_fails_after("3 2");
}
