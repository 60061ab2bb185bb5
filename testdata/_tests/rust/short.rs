//! What a judge needs of the short solution of the crate being tested.

use crate::pairs::{self, Limits};
use crate::process::{feed, printed};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::OnceLock;

const NAME: &str = concat!(env!("CARGO_PKG_NAME"), "_short");

pub fn assert_passes_every_pair(limits: &Limits) {
    for pair in pairs::load(limits) {
        assert_answers(pair.input, pair.answer);
    }
}

pub fn assert_answers([first, second]: [u64; 2], expected: u64) {
    let input = format!("{first} {second}\n");
    assert_eq!(printed(run(&input)), format!("{expected}\n"), "{input}");
}

pub fn assert_skips_a_byte_order_mark([first, second]: [u64; 2], expected: u64) {
    assert_eq!(printed(run(&format!("\u{feff}{first} {second}\r\n"))), format!("{expected}\n"));
}

pub fn assert_refuses_in_one_line(inputs: &[&str]) {
    for input in inputs {
        assert_is_refusal(&run(input), input);
    }
}

/// A socket that stays open and does not block gives its text, and then an error.
#[cfg(unix)]
pub fn assert_refuses_a_read_that_fails_after(input: &str) {
    use std::io::Write;
    use std::os::{fd::OwnedFd, unix::net::UnixStream};

    let (mut sender, stdin) = UnixStream::pair().unwrap();
    sender.write_all(input.as_bytes()).unwrap();
    stdin.set_nonblocking(true).unwrap();
    assert_is_refusal(&program().stdin(OwnedFd::from(stdin)).output().unwrap(), input);
}

fn assert_is_refusal(output: &Output, input: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(stderr.contains("the input is") && stderr.lines().count() == 1, "{input}: {stderr}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{input}");
}

fn run(input: &str) -> Output {
    feed(&mut program(), input.as_bytes())
}

fn program() -> Command {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    Command::new(PROGRAM.get_or_init(compile_alone))
}

/// Bare `rustc` uses the oldest edition, and checks for overflow.
fn compile_alone() -> PathBuf {
    let source = format!("{}/examples/{NAME}.rs", env!("CARGO_MANIFEST_DIR"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(NAME);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    printed(rustc.arg(source).arg("-o").arg(&program).output().unwrap());
    program
}
