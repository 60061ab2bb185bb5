//! Runs a program as a user would, for the tests of both crates.

use std::io::{ErrorKind, Write};
use std::process::{Child, Command, Output, Stdio};

pub fn feed(command: &mut Command, stdin: &[u8]) -> Output {
    finish(start(command), stdin)
}

/// The stdout of a run that must succeed and say nothing else.
#[track_caller]
pub fn printed(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0));
    String::from_utf8(output.stdout).unwrap()
}

/// A refusal is one short, printable line on stderr that names `cause`, with status 1.
#[track_caller]
pub fn assert_refused(output: &Output, cause: &str) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    let line = stderr.strip_suffix('\n').unwrap_or_default();
    assert!(line.starts_with("error: ") && line.contains(cause), "{stderr:?} lacks {cause:?}");
    assert!(line.len() < 140 && !line.contains(char::is_control), "{line:?}");
    assert_eq!(output.stdout, b"");
    assert_eq!(output.status.code(), Some(1));
}

/// The command that runs `program` without the mark of Cargo that `cargo test` would hand down.
pub fn outside_cargo(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env_remove("CARGO_MANIFEST_DIR");
    command
}

/// The command that runs an example of the crate being tested, building it if need be.
pub fn example(name: &str) -> Command {
    let mut cargo = outside_cargo(env!("CARGO"));
    cargo.args(["run", "--quiet", "--example", name]);
    cargo
}

/// Runs with nobody reading stdout, as after `| head` has quit.
pub fn feed_with_stdout_closed(command: &mut Command, stdin: &[u8]) -> Output {
    let mut child = start(command);
    drop(child.stdout.take());
    finish(child, stdin)
}

/// Runs with a terminal as stdin. Nothing is typed there, and a read fails instead of waiting.
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
pub fn run_on_idle_terminal(command: &mut Command) -> Output {
    use std::os::unix::fs::OpenOptionsExt;
    // The value depends on the processor: MIPS and SPARC have others.
    const O_NONBLOCK: i32 = 0o4000;

    let terminal = std::fs::File::options().read(true).custom_flags(O_NONBLOCK).open("/dev/ptmx");
    command.stdin(terminal.unwrap()).output().unwrap()
}

fn start(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn finish(mut child: Child, stdin: &[u8]) -> Output {
    // A program that refuses its arguments may have ended before the write.
    if let Err(error) = child.stdin.take().unwrap().write_all(stdin) {
        assert_eq!(error.kind(), ErrorKind::BrokenPipe);
    }
    child.wait_with_output().unwrap()
}
