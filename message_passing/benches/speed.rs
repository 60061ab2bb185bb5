//! Times `answer` beside the matrix power.

use message_passing::{answer, reference};
use std::hint::black_box;
use std::time::{Duration, Instant};

fn best_time(method: fn(usize, u64) -> u32, calls_each: usize, time: u64) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(method(black_box(calls_each), black_box(time)));
        start.elapsed()
    };
    (0..10).map(timed).fold(Duration::MAX, Duration::min)
}

fn main() {
    println!("    d            t     answer  matrix power    ratio");
    for (calls_each, time) in [(10, 2_000_000_000), (50, 2_000_000_000), (250, 20_000_000_000)] {
        let ours = best_time(answer, calls_each, time);
        let matrix = best_time(reference::by_matrix_power, calls_each, time);
        let ratio = ours.as_secs_f64() / matrix.as_secs_f64();
        println!("{calls_each:>5} {time:>12} {ours:>10.1?} {matrix:>13.1?} {ratio:>8.4}");
    }
    let largest = best_time(answer, 10_000, 10_u64.pow(18));
    println!("10000        10^18 {largest:>10.1?}");
}
