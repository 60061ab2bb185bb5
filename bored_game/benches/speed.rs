//! Times `answer` beside the full table.

use bored_game::{answer, reference};
use std::hint::black_box;
use std::time::{Duration, Instant};

fn best_time(method: fn(u64, usize) -> u32, rolls: u64, squares: usize) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(method(black_box(rolls), black_box(squares)));
        start.elapsed()
    };
    (0..30).map(timed).fold(Duration::MAX, Duration::min)
}

fn main() {
    println!("    t      n     answer  full table   ratio");
    // The middle two stand on either side of the switch from the table to the digits of t.
    for (rolls, squares) in [(1000, 300), (1000, 500), (3600, 500), (3602, 500), (10_000, 5000)] {
        let ours = best_time(answer, rolls, squares);
        let table = best_time(reference::by_table, rolls, squares);
        let ratio = ours.as_secs_f64() / table.as_secs_f64();
        println!("{rolls:>5} {squares:>6} {ours:>10.1?} {table:>11.1?} {ratio:>7.3}");
    }
    let largest = best_time(answer, 10_u64.pow(18), 10_000);
    println!("10^18  10000 {largest:>10.1?}");
}
