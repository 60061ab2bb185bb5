//! The schedule view and the generator of stress cases.

use crate::generator::{
    assert_legal_right_and_seeded, assert_mostly_large_and_seldom_zero,
    assert_tiny_start_and_all_corners,
};
use crate::process::{assert_refused, example, feed, feed_with_stdout_closed, printed};
use message_passing::answer;
use message_passing::statement::{CALLS_EACH, TIME};

fn schedule(d: usize, t: u64) -> std::process::Output {
    feed(&mut example("schedule"), format!("{d} {t}").as_bytes())
}

#[test]
fn shows_the_worked_example() {
    let expected = "\
time  count  calls
   0      1  employer → A
   1      1  A → B
   2      2  A → C, B → D
   3      3  B → E, C → F, D → G
";
    assert_eq!(printed(schedule(2, 3)), expected);
}

#[test]
fn shows_as_many_calls_as_the_answer_up_to_its_limit() {
    for (d, last) in [(2, 9), (3, 7), (10_000, 7)] {
        let view = printed(schedule(d, last));
        let (_, calls) =
            view.split_once(&format!("\n{last:>4}  {:>5}  ", answer(d, last))).unwrap();
        assert_eq!(calls.matches('→').count(), answer(d, last) as usize);
        assert!(view.lines().all(|line| line.chars().count() <= 80), "{view}");
        for t in [last + 1, 10_u64.pow(18)] {
            assert_refused(&schedule(d, t), &format!("t up to {last} when d is {d}"));
        }
    }
}

#[test]
fn names_go_on_past_z() {
    let view = printed(schedule(2, 9));
    let called: Vec<_> =
        view.split("→ ").map(|rest| rest.split([',', '\n']).next().unwrap()).collect();
    assert_eq!([26, 27, 28, 52, 53].map(|person| called[person]), ["Z", "AA", "AB", "AZ", "BA"]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    assert_refused(&feed_with_stdout_closed(&mut example("schedule"), b"2 3"), "cannot write");
}

#[test]
fn stress_cases_are_legal_right_and_set_by_the_seed() {
    assert_legal_right_and_seeded(200, &[CALLS_EACH, TIME], |d, t| answer(d as usize, t));
}

#[test]
fn stress_cases_start_tiny_and_reach_the_corners() {
    assert_tiny_start_and_all_corners(&[CALLS_EACH, TIME], |[_, t]| t);
}

#[test]
fn stress_cases_are_mostly_large_and_seldom_give_zero() {
    assert_mostly_large_and_seldom_zero([25, 1_000_000], |[_, t]| t);
}
