//! Slow checks: `cargo test --release -- --ignored`.

use bored_game::statement::{ROLLS, SQUARES};
use bored_game::{answer, reference};

#[test]
#[ignore = "exhaustive"]
fn every_input_of_the_statement_matches_the_plain_table() {
    let mut checked = 0;
    for squares in SQUARES.map(|squares| squares as usize) {
        for (rolls, column) in ROLLS.zip(reference::columns(squares).skip(1)) {
            assert_eq!(answer(rolls, squares), column[0], "{rolls} {squares}");
            checked += 1;
        }
    }
    assert_eq!(checked, 999_000);
}

#[test]
#[ignore = "slow"]
fn the_longest_game_matches_the_matrix_power_on_a_board_that_271_divides() {
    let rolls = 10_u64.pow(18);
    assert_eq!(answer(rolls, 542), reference::by_matrix_power(rolls, 542));
}
