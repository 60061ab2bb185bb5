//! The program's stdout, stderr and exit status.

use crate::process::{assert_refused, feed, outside_cargo, printed};
use std::process::{Command, Output};

fn program() -> Command {
    outside_cargo(env!("CARGO_BIN_EXE_message_passing"))
}

fn run(stdin: &str) -> Output {
    feed(&mut program(), stdin.as_bytes())
}

#[test]
fn prints_the_answer_alone() {
    for stdin in ["50 2000000000\n", "50 2,000,000,000\n", "t=2_000_000_000 d=50"] {
        assert_eq!(printed(run(stdin)), "17731\n");
    }
    assert_eq!(printed(run("2,100\n")), "2696\n");
}

#[test]
fn obeys_labels_with_its_own_names() {
    // The counts for d = 2 are the Fibonacci numbers, and 89 is the eleventh.
    assert_eq!(printed(run("10 # t\n2 # d\n")), "89\n");
}

#[test]
fn refuses_unclear_comments_until_the_data_has_a_name() {
    let unclear = "# d: calls each\n# t: time\n10\n11 # d + 1\n";
    let cause = "the comments leave the order unclear, so write d= before the value of d;";
    assert_refused(&run(unclear), cause);
    // The calls double up to 2⁹ at time 10. The next doubling lacks only the employer's call.
    assert_eq!(printed(run(&unclear.replace("10", "d=10"))), "1023\n");
}

#[test]
fn one_label_never_reverses_the_order() {
    assert_refused(&run("2 # t\n5 # x\n"), "the comments leave the order unclear");
    // The counts for d = 2 go 1, 1, 2, 3, 5, 8.
    assert_eq!(printed(run("d=2 # t\n5 # x\n")), "8\n");
}

#[test]
fn a_label_of_just_the_name_keeps_its_number_whole() {
    assert_refused(&run("2,100 # d\n"), "t is missing");
}

#[test]
fn refuses_with_its_own_names_and_limits() {
    for (stdin, cause) in [
        ("", "d is missing; the input is d t"),
        ("t=3 n=2\n", "unexpected word \"n\""),
        ("2000000000 50\n", "d must be a whole number from 2 to 10000,"),
        ("2 99999999999999999999999\n", "t must be a whole number from 1 to 1000000000000000000,"),
    ] {
        assert_refused(&run(stdin), cause);
    }
}

#[test]
fn ignores_arguments_on_a_pipe_outside_cargo() {
    assert_eq!(printed(feed(program().args(["3", "3"]), b"2 3\n")), "3\n");
}

#[test]
fn refuses_arguments_on_a_pipe_under_cargo() {
    let output = feed(program().env("CARGO_MANIFEST_DIR", ".").arg("schedule"), b"2 3\n");
    assert_refused(&output, "\"schedule\"; d t goes on stdin, and a name goes after -p");
}

#[test]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn refuses_arguments_on_a_terminal() {
    let output = crate::process::run_on_idle_terminal(program().args(["2", "3"]));
    assert_refused(&output, "unexpected argument \"2\"; d t goes on stdin");
}
