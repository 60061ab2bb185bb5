//! Wrong solutions, each named for its mistake.

use crate::pairs::{Mistake, CRASH};
use message_passing::reference::{self, by_matrix_power};

const MODULUS: u64 = reference::MODULUS as u64;

pub const ALL: &[Mistake] = &[
    ("starts the clock at 1", |d, t| right(d, t - 1)),
    ("makes one call too many", |d, t| right(d + 1, t)),
    ("always gives Fibonacci numbers", |_, t| right(2, t)),
    ("keeps an array as long as t", |d, t| if t > 1 << 27 { CRASH } else { right(d, t) }),
    ("has 50 cells, indexed from 1", |d, t| if d >= 50 { CRASH } else { right(d, t) }),
    ("raises to the power t - d even if negative", |d, t| if t < d { CRASH } else { right(d, t) }),
    ("reads only 30 bits of t", |d, t| right(d, t % (1 << 30))),
    ("applies Fermat's theorem to the matrix", |d, t| right(d, t % (MODULUS - 1))),
    ("prints the modulus for 0", |d, t| (right(d, t) + MODULUS - 1) % MODULUS + 1),
    ("leaves the first d counts unreduced", |d, t| if t <= d { 1 << (t - 1) } else { right(d, t) }),
    ("shifts in 32 bits for the first d counts", |d, t| {
        if t <= d {
            (1 << ((t - 1) % 32)) % MODULUS
        } else {
            right(d, t)
        }
    }),
    (
        "still doubles at t = d + 1",
        |d, t| {
            if t == d + 1 {
                (1 << d) % MODULUS
            } else {
                right(d, t)
            }
        },
    ),
    ("overflows 32 bits, then reduces", |d, t| slide(d, t, |sum| sum % (1 << 32)) % MODULUS),
    ("overflows 64 bits, then reduces", |d, t| slide(d, t, |sum| sum) % MODULUS),
    ("reduces by 10^9 + 7", |d, t| slide(d, t, |sum| sum % 1_000_000_007)),
    ("subtracts the modulus only once", |d, t| {
        slide(d, t, |sum| sum.checked_sub(MODULUS).unwrap_or(sum))
    }),
];

fn right(d: u64, t: u64) -> u64 {
    by_matrix_power(d.try_into().unwrap(), t).into()
}

/// The recurrence with a choice of reduction. Late times get the right answer, so that a mistake
/// is caught for its arithmetic and not for being slow.
fn slide(d: u64, t: u64, reduce: fn(u64) -> u64) -> u64 {
    if t > 1000 {
        return right(d, t);
    }
    let mut counts = vec![1];
    for _ in 0..t {
        let recent = counts.iter().rev().take(d.try_into().unwrap());
        counts.push(reduce(recent.copied().fold(0, u64::wrapping_add)));
    }
    counts[counts.len() - 1]
}
