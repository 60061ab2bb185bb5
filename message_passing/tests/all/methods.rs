//! The parts behind `answer`: each shape of the transform, its rounding, and the late reductions.

use crate::solution::{answer, lower_degree, transform, SCHOOLBOOK_TERMS};
use message_passing::random;
use message_passing::reference::{counts, MODULUS};

const MOST_TERMS: usize = 10_001;
const EXTREME: i32 = 15_995;

/// Both sides of the end of the schoolbook square and of each size of transform, and the greatest.
fn lengths() -> impl Iterator<Item = usize> {
    let sizes = (0..12).flat_map(|depth| (4..=7).map(move |block| block << depth));
    let reached = sizes.filter(|size| (SCHOOLBOOK_TERMS..MOST_TERMS).contains(size));
    reached.chain([SCHOOLBOOK_TERMS]).flat_map(|size| [size, size + 1]).chain([MOST_TERMS])
}

fn exact_square(terms: &[i32]) -> Vec<i64> {
    let mut product = vec![0; 2 * terms.len() - 1];
    for (degree, &term) in terms.iter().enumerate() {
        for (sum, &other) in product[degree..].iter_mut().zip(terms) {
            *sum += i64::from(term) * i64::from(other);
        }
    }
    product
}

fn residues(terms: &[i32]) -> Vec<u32> {
    terms.iter().map(|&term| MODULUS.checked_add_signed(term).unwrap() % MODULUS).collect()
}

#[test]
fn answers_are_right_on_both_sides_of_every_size() {
    for length in lengths() {
        let (d, t) = (length - 1, 50 * length + 1);
        assert_eq!(Some(answer(d, t as u64)), counts(d).nth(t), "{d} {t}");
    }
}

#[test]
fn the_largest_transform_keeps_its_margin_on_the_worst_terms() {
    let mut draw = random::seeded(5);
    let signs: [Vec<bool>; 5] = [
        vec![true; MOST_TERMS],
        vec![false; MOST_TERMS],
        (0..MOST_TERMS).map(|degree| degree % 2 == 0).collect(),
        (0..MOST_TERMS).map(|degree| degree % 4 < 2).collect(),
        (0..MOST_TERMS).map(|_| draw(0..=1) == 0).collect(),
    ];
    for (pattern, signs) in signs.iter().enumerate() {
        let terms: Vec<_> = signs.iter().map(|&up| if up { EXTREME } else { -EXTREME }).collect();
        let exact = exact_square(&terms);
        let near: Vec<_> = transform::square(&residues(&terms), &mut Vec::new()).collect();

        let errors = near.iter().zip(&exact).map(|(near, &exact)| (near - exact as f64).abs());
        let margin = 0.5 - errors.fold(0.0, f64::max);
        assert!(margin > 0.497, "pattern {pattern} has a margin of {margin}");
        let rounded = near.into_iter().map(transform::round).take(exact.len());
        assert!(rounded.eq(exact), "pattern {pattern}");
    }
}

#[test]
fn lowering_the_degree_gives_the_worked_example_of_the_readme() {
    assert_eq!(lower_degree(&mut [1, 0, -4, 0, 4], 2), residues(&[-7, -4, 12]));
}

#[test]
fn lowering_the_degree_survives_the_largest_terms() {
    for length in lengths() {
        for term in [(1 << 44) - 1, 1 - (1 << 44)] {
            let lowered = |term: i64| lower_degree(&mut vec![term; 2 * length], length - 1);
            assert!(lowered(term) == lowered(term % i64::from(MODULUS)), "{length}");
        }
    }
}
