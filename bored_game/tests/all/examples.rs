//! The table view and the generator of stress cases.

use crate::generator::{
    assert_legal_right_and_seeded, assert_mostly_large_and_seldom_zero,
    assert_tiny_start_and_all_corners,
};
use crate::process::{assert_refused, example, feed, feed_with_stdout_closed, printed};
use bored_game::statement::{ROLLS, SQUARES};

fn table(t: u64, n: usize) -> std::process::Output {
    feed(&mut example("table"), format!("{t} {n}").as_bytes())
}

#[test]
fn draws_the_worked_example() {
    let expected = "       | rolls left
square |  0  1  2  3  4  5
-------+------------------
     1 |  0  0  1  3  7 15 ← answer
     2 |  0  1  2  4  8 16
     3 |  1  1  1  1  1  1
";
    assert_eq!(printed(table(5, 3)), expected);
}

/// Where each word of a line ends. The line must be ASCII.
fn right_edges(line: &str) -> Vec<usize> {
    let is_edge = |&end: &usize| line[end..].starts_with(' ') && !line[..end].ends_with(' ');
    (1..line.len()).filter(is_edge).chain([line.len()]).collect()
}

#[test]
fn marks_the_answer_aligns_the_columns_and_fits_a_screen() {
    for (t, n) in [(1, 2), (1, 20), (13, 2), (13, 5), (13, 14), (13, 20)] {
        let view = printed(table(t, n));
        assert!(view.contains(&format!(" {} ← answer\n", bored_game::answer(t, n))), "{view}");
        assert!(
            view.lines().count() < 24 && view.lines().all(|line| line.chars().count() <= 80),
            "{view}"
        );

        let unmarked = view.replace(" ← answer", "");
        let lines: Vec<_> = unmarked.lines().collect();
        let (header, rule, rows) = (lines[1], lines[2], &lines[3..]);
        assert_eq!((rule.len(), rows.len()), (header.len(), n), "{view}");
        assert!(rows.iter().all(|row| right_edges(row) == right_edges(header)), "{view}");
    }
}

#[test]
fn a_larger_table_is_refused_with_the_limit() {
    for (t, n) in [(14, 2), (1, 21), (10_u64.pow(18), 10_000)] {
        assert_refused(&table(t, n), "t up to 13 and n up to 20");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    assert_refused(&feed_with_stdout_closed(&mut example("table"), b"5 3"), "cannot write");
}

#[test]
fn stress_cases_are_legal_right_and_set_by_the_seed() {
    assert_legal_right_and_seeded(300, &[ROLLS, SQUARES], |t, n| bored_game::answer(t, n as usize));
}

#[test]
fn stress_cases_start_tiny_and_reach_the_corners() {
    assert_tiny_start_and_all_corners(&[ROLLS, SQUARES], |[t, _]| t);
}

#[test]
fn stress_cases_are_mostly_large_and_seldom_give_zero() {
    assert_mostly_large_and_seldom_zero([500, 500], |[t, _]| t);
}
