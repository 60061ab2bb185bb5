//! Seeded numbers that are the same on every machine.

use std::ops::RangeInclusive;

/// Draws from a range, by the well-mixed top half of a multiplicative congruential generator.
pub fn seeded(seed: u64) -> impl FnMut(RangeInclusive<u64>) -> u64 {
    const MULTIPLIER: u128 = 0xda94_2042_e4dd_58b5;
    let mut state = (2 * u128::from(seed) + 1).wrapping_mul(MULTIPLIER);
    move |range| {
        state = state.wrapping_mul(MULTIPLIER);
        range.start() + (state >> 64) as u64 % (range.end() - range.start() + 1)
    }
}
