//! The program's stdout, stderr and exit status.

use crate::process::{assert_refused, feed, printed};
use std::process::Command;

fn program() -> Command {
    Command::new(env!("CARGO_BIN_EXE_bored_game"))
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
