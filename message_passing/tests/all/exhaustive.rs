//! The slow check: `cargo test --release -- --ignored`.

use message_passing::statement::{CALLS_EACH, TIME};
use message_passing::{answer, random, reference};
use std::collections::BTreeSet;
use std::thread;

const LAST: u64 = *TIME.end();

fn checkpoints(seed: u64) -> BTreeSet<u64> {
    let mut draw = random::seeded(seed);
    let stretch = LAST / 2000;
    let spread = (0..2000).map(|index| index * stretch + draw(1..=stretch));
    let powers = (2..=LAST.ilog2()).flat_map(|bit| (1 << bit) - 2..=(1 << bit) + 2);
    (1..=10_000).chain(powers).chain(spread).chain([LAST]).collect()
}

fn walk(d: usize) {
    let mut counts = reference::counts(d);
    let mut walked = 0;
    for t in checkpoints(d as u64) {
        let expected = counts.nth(usize::try_from(t - walked).unwrap());
        assert_eq!(Some(answer(d, t)), expected, "{d} {t}");
        walked = t + 1;
    }
}

#[test]
#[ignore = "exhaustive"]
fn every_d_matches_the_plain_recurrence_up_to_the_last_t() {
    thread::scope(|scope| {
        for d in CALLS_EACH {
            scope.spawn(move || walk(d as usize));
        }
    });
}
