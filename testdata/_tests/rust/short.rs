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

pub fn assert_refuses_in_one_line(inputs: &[&str]) {
    for input in inputs {
        let output = run(input);
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(
            stderr.contains("the input is") && stderr.lines().count() == 1,
            "{input}: {stderr}"
        );
        assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0), "{input}");
    }
}

fn run(input: &str) -> Output {
    static PROGRAM: OnceLock<PathBuf> = OnceLock::new();
    feed(&mut Command::new(PROGRAM.get_or_init(compile_alone)), input.as_bytes())
}

/// Bare `rustc` uses the oldest edition, and checks for overflow.
fn compile_alone() -> PathBuf {
    let source = format!("{}/examples/{NAME}.rs", env!("CARGO_MANIFEST_DIR"));
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(NAME);
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    printed(rustc.arg(source).arg("-o").arg(&program).output().unwrap());
    program
}
