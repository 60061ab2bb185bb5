//! The program's stdout, stderr and exit status.

use crate::process::{assert_refused, feed, outside_cargo, printed};
use std::process::Command;

fn program() -> Command {
    outside_cargo(env!("CARGO_BIN_EXE_bored_game"))
}

#[test]
fn prints_the_answer_alone() {
    assert_eq!(printed(feed(&mut program(), b"5 3\n")), "15\n");
    assert_eq!(printed(feed(&mut program(), b"3 5\n")), "0\n");
}

#[test]
fn reads_a_pipe_to_its_end() {
    assert_refused(&feed(&mut program(), b"5 3\n4 3\n"), "too many numbers");
}

#[test]
#[cfg(target_os = "linux")]
fn reports_a_failed_read_or_write() {
    let folder = std::fs::File::open(".").unwrap();
    assert_refused(&program().stdin(folder).output().unwrap(), "cannot read");

    let mut shell = Command::new("sh");
    shell.args(["-c", r#""$0" >/dev/full"#]).arg(program().get_program());
    assert_refused(&feed(&mut shell, b"5 3\n"), "cannot write");
}

#[test]
fn ignores_arguments_on_a_pipe_or_a_file_outside_cargo() {
    assert_eq!(printed(feed(program().args(["3", "2"]), b"5 3\n")), "15\n");

    let sample = std::fs::File::open("../testdata/bored_game/sample_1.in").unwrap();
    assert_eq!(printed(program().args(["3", "2"]).stdin(sample).output().unwrap()), "1\n");
}

#[test]
fn a_lost_dash_p_gives_no_answer_from_the_wrong_program() {
    // In a folder of its own, Cargo cannot replace the binary that other tests are running.
    let target = concat!(env!("CARGO_TARGET_TMPDIR"), "/lost_dash_p");
    let mut cargo = outside_cargo(env!("CARGO"));
    cargo.current_dir("..").env("CARGO_TARGET_DIR", target).args(["run", "-q", "message_passing"]);
    let cause = "unexpected argument \"message_passing\"; \
                 t n goes on stdin, and a name goes after -p or --example";
    assert_refused(&feed(&mut cargo, b"2 3\n"), cause);
}

#[test]
fn quotes_the_first_argument_cut_and_escaped() {
    let (long, cut) = ("x".repeat(33), format!("\"{}...\"", "x".repeat(32)));
    for (first, quoted) in [("", r#""""#), ("a\n\x1b[2J", r#""a\n\u{1b}[2J""#), (&long, &cut)] {
        let output = feed(program().env("CARGO_MANIFEST_DIR", ".").args([first, "3"]), b"5 3\n");
        assert_refused(&output, &format!("unexpected argument {quoted};"));
    }
}

#[test]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn refuses_any_argument_on_a_terminal() {
    use crate::process::run_on_idle_terminal;
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};

    for arguments in [&["5", "3"][..], &["--help"], &["input.txt"], &[""]] {
        let cause = format!("unexpected argument \"{}\"; t n goes on stdin", arguments[0]);
        let output = run_on_idle_terminal(program().args(arguments));
        assert_refused(&output, &cause);
        assert_eq!(output.stderr, format!("error: {cause}\n").as_bytes());
    }
    let not_utf8 = OsStr::from_bytes(b"caf\xe9.txt");
    assert_refused(&run_on_idle_terminal(program().arg(not_utf8)), r#""caf\u{fffd}.txt""#);

    let under_cargo = run_on_idle_terminal(program().env("CARGO_MANIFEST_DIR", ".").arg("table"));
    assert_refused(&under_cargo, "a name goes after -p or --example");
}

#[test]
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
fn reads_a_terminal_with_no_prompt() {
    assert_refused(&crate::process::run_on_idle_terminal(&mut program()), "cannot read");
}
