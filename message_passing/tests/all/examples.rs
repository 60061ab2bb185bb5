//! The schedule view and the generator of stress cases.

use crate::process::{assert_refused, example, feed, feed_with_stdout_closed, generated, printed};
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
    let cases = generated(200, 1);
    assert!(cases.len() == 200 && cases == generated(200, 1) && cases != generated(200, 2));
    for [d, t, expected] in cases {
        assert!(CALLS_EACH.contains(&d) && TIME.contains(&t), "{d} {t}");
        assert_eq!(expected, answer(d as usize, t).into(), "{d} {t}");
    }
}

#[test]
fn stress_cases_start_tiny_and_reach_the_corners() {
    let inputs: Vec<_> = generated(200, 3).into_iter().map(|[d, t, _]| (d, t)).collect();
    assert!(inputs[..20].iter().all(|&(_, t)| t <= 12), "{inputs:?}");
    for d in [*CALLS_EACH.start(), *CALLS_EACH.end()] {
        for t in [*TIME.start(), *TIME.end()] {
            assert!(inputs.contains(&(d, t)), "{d} {t}");
        }
    }
}
