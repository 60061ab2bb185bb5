//! The parts behind `answer`: its two methods, the switch, and the sums that are reduced late.

use crate::solution::{answer, by_digits, by_half_table, half_table_is_faster};
use crate::solution::{play, stretch, walks};
use bored_game::reference::{self, MODULUS};

#[test]
fn both_methods_match_the_plain_table_on_a_whole_grid() {
    for squares in 2..=45 {
        let columns = reference::columns(squares).enumerate();
        for (rolls, column) in columns.take(330).skip(squares - 1) {
            let found = [by_half_table(rolls, squares), by_digits(rolls as u64, squares)];
            assert_eq!(found, [column[0]; 2], "{rolls} {squares}");
        }
    }
}

#[test]
fn the_methods_agree_on_both_sides_of_the_switch() {
    for squares in [2, 3, 41, 271, 542, 1000, 1681, 4000, 10_000] {
        let switch =
            (squares..20_000).find(|&rolls| !half_table_is_faster(rolls as u64, squares as u64));
        let switch = switch.expect("long games must leave the table");
        assert!(switch > squares.max(1000), "short games must use the table");
        for rolls in switch - 2..switch + 2 {
            let found = [by_digits(rolls as u64, squares), answer(rolls as u64, squares)];
            assert_eq!(found, [by_half_table(rolls, squares); 2], "{rolls} {squares}");
        }
    }
}

/// From 271² + 271 rolls on, a ring that was already stretched by 271 is stretched again.
#[test]
fn the_methods_agree_on_boards_that_the_primes_divide() {
    for squares in [271, 542, 1681] {
        assert_eq!(by_digits(80_000, squares), by_half_table(80_000, squares), "{squares}");
    }
}

#[test]
fn the_ring_gives_the_worked_example_of_the_readme() {
    let after_one_roll = walks(1, 8, 3);
    assert_eq!(play(stretch(&after_one_roll, 3), 3), [4, 4, 5, 6, 6, 6, 5, 4]);
    assert_eq!(stretch(&play(after_one_roll, 1), 3), [MODULUS - 2, 1, 2, 0, 0, 0, 2, 1]);
    assert_eq!(walks(6, 8, 3), [10, 7, 8, 12, 12, 12, 8, 7]);
    assert_eq!(walks(8, 8, 3), [76, 77, 84, 95, 100, 95, 84, 77]);
}

#[test]
fn unreduced_rolls_survive_the_largest_cells() {
    for rolls in 1..=9 {
        // Cell 20 is too far from the ends to feel the 1 that each roll adds.
        let ring = play(vec![MODULUS - 1; 40], rolls as usize);
        assert_eq!(ring[20], MODULUS - 3_u32.pow(rolls), "{rolls}");
    }
}

/// The definition, term by term: cell j moves to pj, and spreads over x¹⁻ᵖ − x³⁻ᵖ + … + xᵖ⁻¹.
fn plainly_stretched(ring: &[u32], prime: usize) -> Vec<u32> {
    let size = ring.len();
    let mut stretched = vec![0; size];
    for (cell, &ways) in ring.iter().enumerate() {
        for term in 0..prime {
            let target = (prime * cell + 2 * term + size + 1 - prime) % size;
            let signed = if term % 2 == 0 { ways } else { MODULUS - ways };
            stretched[target] = (stretched[target] + signed) % MODULUS;
        }
    }
    stretched
}

#[test]
fn stretching_survives_the_largest_cells() {
    // The last two sizes are multiples of a prime, whose stride then piles many cells onto one.
    for size in [20_000, 41 * 486, 271 * 72] {
        let ring: Vec<_> = (0..size).map(|cell| MODULUS - 1 - cell).collect();
        for prime in [41, 271] {
            assert!(stretch(&ring, prime) == plainly_stretched(&ring, prime), "{size} {prime}");
        }
    }
}
