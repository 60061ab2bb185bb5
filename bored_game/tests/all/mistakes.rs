//! Wrong solutions, each named for its mistake.

use crate::pairs::{Mistake, CRASH};

const MODULUS: u64 = bored_game::reference::MODULUS as u64;

pub const ALL: &[Mistake] = &[
    ("prints t", |t, _| t),
    ("swaps t and n", |t, n| if t < 2 { CRASH } else { right(n, t) }),
    ("tests for no rolls left before the goal", |t, n| right(t - 1, n)),
    ("takes t = n for the single path", |t, n| if t == n { 1 } else { right(t, n) }),
    ("takes t < n for too few rolls", |t, n| if t < n { 0 } else { right(t, n) }),
    ("takes t < n for the single path", |t, n| if t < n { 1 } else { right(t, n) }),
    ("recurses 1,000 deep", |t, n| if t >= 1000 { CRASH } else { right(t, n) }),
    ("has 1,000 cells, indexed from 1", |t, n| if n >= 1000 { CRASH } else { right(t, n) }),
    ("sizes the table by t", |t, n| if n > t + 2 { CRASH } else { right(t, n) }),
    ("leaves the final sum unreduced", |t, n| right(t - 1, n) + first_arrivals(t, n)),
    ("counts only wins on the last roll", first_arrivals),
    ("lets the token leave the goal", |t, n| first_arrivals(t + 1, n + 1)),
    ("recognises the goal only up to 256", |t, n| {
        if n > 256 {
            first_arrivals(t + 1, n + 1)
        } else {
            right(t, n)
        }
    }),
    ("treats falling off as staying", |t, n| {
        table(t, n, |ways, at| (ways[(at - 1).max(1)] + ways[at] + ways[at + 1]) % MODULUS)
    }),
    ("reduces by 10^9 + 7", |t, n| table(t, n, |ways, at| near(ways, at) % 1_000_000_007)),
    ("subtracts the modulus only once", |t, n| {
        table(t, n, |ways, at| near(ways, at).checked_sub(MODULUS).unwrap_or(near(ways, at)))
    }),
    ("overflows 32 bits, then reduces", |t, n| {
        table(t, n, |ways, at| near(ways, at) % (1 << 32)) % MODULUS
    }),
    ("overflows 64 bits, then reduces", |t, n| table(t, n, near) % MODULUS),
];

fn right(t: u64, n: u64) -> u64 {
    table(t, n, |ways, at| near(ways, at) % MODULUS)
}

fn first_arrivals(t: u64, n: u64) -> u64 {
    (right(t, n) + MODULUS - right(t - 1, n)) % MODULUS
}

fn near(ways: &[u64], at: usize) -> u64 {
    ways[at - 1].wrapping_add(ways[at]).wrapping_add(ways[at + 1])
}

/// The table of squares 1 to n, with a choice of rule for its cells.
fn table(t: u64, n: u64, cell: fn(&[u64], usize) -> u64) -> u64 {
    let n = usize::try_from(n).unwrap();
    let mut ways = vec![0; n + 1];
    ways[n] = 1;
    for _ in 0..t {
        let before = ways.clone();
        (1..n).for_each(|at| ways[at] = cell(&before, at));
    }
    ways[1]
}
