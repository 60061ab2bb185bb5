//! Minion's bored game: counts the sequences of t rolls that end on square n, in O(t · n).

use std::io::Read;

const MODULUS: u32 = 123_454_321;

fn count_wins(rolls: usize, squares: usize) -> u32 {
    // The ways to win from each square form a column. It starts as the column for 0 rolls left.
    // Square 0 is off the board and stays 0. On the goal one can only stay, so it stays 1.
    let mut wins: Vec<u32> = vec![0; squares + 1];
    wins[squares] = 1;
    let mut next_wins = wins.clone();

    for _ in 0..rolls {
        // With one more roll, the token first goes left, stays or goes right.
        for square in 1..squares {
            let ways = wins[square - 1] + wins[square] + wins[square + 1]; // below 2²⁹
            next_wins[square] = ways % MODULUS;
        }
        // A column needs only the one before it, so two of them take turns.
        std::mem::swap(&mut wins, &mut next_wins);
    }
    wins[1]
}

// Old judges have old compilers, so this keeps to Rust 1.31.
fn main() -> Result<(), &'static str> {
    let mut text = String::new();
    let was_read = std::io::stdin().read_to_string(&mut text).is_ok();
    let text = text.trim_start_matches('\u{feff}'); // the byte-order mark of a Windows file
    let numbers: Vec<Result<usize, _>> = text.split_whitespace().map(str::parse).collect();
    match numbers[..] {
        [Ok(rolls @ 1..=1000), Ok(squares @ 2..=1000)] if was_read => {
            println!("{}", count_wins(rolls, squares));
            Ok(())
        }
        _ => Err("the input is t n, with t from 1 to 1000 and n from 2 to 1000"),
    }
}
