//! Slow, plainly right methods that share no code with the solution.

use std::iter::successors;

pub const MODULUS: u32 = 123_454_321;

/// The rules taken literally: plays each of the 3ᵗ sequences and counts the winners.
#[must_use]
pub fn by_enumeration(rolls: u32, squares: usize) -> u32 {
    let wins = |sequence: u32| {
        let mut square = 1;
        for roll in 0..rolls {
            let next = square + (sequence / 3_u32.pow(roll) % 3) as usize - 1;
            if next == 0 || (square == squares && next != square) {
                return false;
            }
            square = next;
        }
        square == squares
    };
    (0..3_u32.pow(rolls)).map(wins).map(u32::from).sum()
}

/// The columns of the plain table: the ways to win from each square with 0, 1, 2, … rolls left.
pub fn columns(squares: usize) -> impl Iterator<Item = Vec<u32>> {
    let mut no_rolls: Vec<u32> = vec![0; squares];
    no_rolls[squares - 1] = 1;
    successors(Some(no_rolls), move |before| {
        let mut after: Vec<u32> = vec![1; squares];
        for square in 0..squares - 1 {
            let left = if square == 0 { 0 } else { before[square - 1] };
            after[square] = (left + before[square] + before[square + 1]) % MODULUS;
        }
        Some(after)
    })
}

/// The top right cell of the plain table, in O(t · n).
#[must_use]
pub fn by_table(rolls: u64, squares: usize) -> u32 {
    let needed = (0..=rolls).zip(columns(squares));
    needed.last().map_or(0, |(_, column)| column[0])
}

/// Raises the matrix of legal moves to the power t, in O(n³ · log t).
#[must_use]
pub fn by_matrix_power(rolls: u64, squares: usize) -> u32 {
    let legal =
        |from: usize, to: usize| from == to || (from != squares - 1 && from.abs_diff(to) == 1);
    let mut moves: Vec<Vec<u32>> =
        (0..squares).map(|from| (0..squares).map(|to| legal(from, to).into()).collect()).collect();
    let mut ways: Vec<u32> = (0..squares).map(|square| (square == 0).into()).collect();
    for bit in 0..u64::BITS - rolls.leading_zeros() {
        if (rolls >> bit) & 1 == 1 {
            ways = advance(&ways, &moves);
        }
        moves = moves.iter().map(|row| advance(row, &moves)).collect();
    }
    ways[squares - 1]
}

fn advance(ways: &[u32], moves: &[Vec<u32>]) -> Vec<u32> {
    let arrivals = |to: usize| {
        let routes = ways.iter().zip(moves);
        let total: u128 = routes.map(|(&here, row)| u128::from(here) * u128::from(row[to])).sum();
        (total % u128::from(MODULUS)) as u32
    };
    (0..ways.len()).map(arrivals).collect()
}
