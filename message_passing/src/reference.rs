//! Slow, plainly right methods that share no code with the solution.

use std::iter::{from_fn, successors};

pub const MODULUS: u32 = 31_991;

/// The employer is person 0, and employees are numbered as they get the message.
pub struct Call {
    pub from: usize,
    pub to: usize,
}

/// The rules taken literally: the calls at time 0, 1, 2 and so on.
pub fn schedule(calls_each: usize) -> impl Iterator<Item = Vec<Call>> {
    let mut calls_left: Vec<usize> = vec![1];
    from_fn(move || {
        let mut calls: Vec<Call> = Vec::new();
        let informed = calls_left.len();
        for from in 0..informed {
            if calls_left[from] > 0 {
                calls_left[from] -= 1;
                calls.push(Call { from, to: calls_left.len() });
                calls_left.push(calls_each);
            }
        }
        Some(calls)
    })
}

/// The plain recurrence as a sliding sum: the number of calls at time 0, 1, 2 and so on.
pub fn counts(calls_each: usize) -> impl Iterator<Item = u32> {
    // No division, because the exhaustive check takes 98 billion of these steps.
    let add = |a: u32, b: u32| (a + b).min((a + b).wrapping_sub(MODULUS));
    let mut recent: Vec<u32> = vec![0; calls_each];
    let (mut oldest, mut sum) = (0, 0);
    successors(Some(1), move |&latest| {
        sum = add(add(sum, MODULUS - recent[oldest]), latest);
        recent[oldest] = latest;
        oldest = if oldest + 1 == calls_each { 0 } else { oldest + 1 };
        Some(sum)
    })
}

/// Raises the recurrence's matrix to the power t, in O(d³ · log t).
#[must_use]
pub fn by_matrix_power(calls_each: usize, time: u64) -> u32 {
    // The state is the last d counts, newest first: a step sums them and moves them along.
    let unit = |one: usize| (0..calls_each).map(|age| (age == one).into()).collect::<Vec<u32>>();
    let mut step: Vec<Vec<u32>> = vec![vec![1; calls_each]];
    step.extend((0..calls_each - 1).map(unit));
    let mut top_row = unit(0);
    for bit in 0..u64::BITS - time.leading_zeros() {
        if (time >> bit) & 1 == 1 {
            top_row = times(&top_row, &step);
        }
        step = step.iter().map(|row| times(row, &step)).collect();
    }
    top_row[0]
}

fn times(vector: &[u32], matrix: &[Vec<u32>]) -> Vec<u32> {
    let mut sums: Vec<u64> = vec![0; vector.len()];
    for (&factor, row) in vector.iter().zip(matrix) {
        for (sum, &entry) in sums.iter_mut().zip(row) {
            *sum += u64::from(factor) * u64::from(entry);
        }
    }
    sums.iter().map(|sum| (sum % u64::from(MODULUS)) as u32).collect()
}
