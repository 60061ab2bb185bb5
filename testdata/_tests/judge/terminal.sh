# On a terminal the verdicts have colour, a full solution answers at once, and nothing else changes.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Gives later runs a terminal of their own, on which `stty tostop` stops a background job at its
# first write. Their stdin is typed there, with no Ctrl-D. A run that hangs loses its terminal after
# a minute.
use_terminal() {
  has_python || return
  cat >terminal.py <<'PYTHON'
import contextlib, os, pty, signal, sys
judge, terminal = pty.fork()
if judge == 0:
    signal.signal(signal.SIGTTOU, signal.SIG_DFL)  # `--all` may have left it ignored
    os.system("stty tostop -onlcr")
    os.execvp(sys.argv[1], sys.argv[1:])
signal.alarm(60)
os.write(terminal, sys.stdin.buffer.read())
with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error
    for text in iter(lambda: os.read(terminal, 4096), b""):
        os.write(1, text)
sys.exit(os.waitstatus_to_exitcode(os.waitpid(judge, 0)[1]))
PYTHON
  judge=(python3 terminal.py "${judge[@]}")
}

test_colour_on_a_terminal() {
  use_terminal || return
  NO_COLOR='' expect 0 $'^\e\\[32mAC' toy -- echo 15
  NO_COLOR=1 verdict AC 'echo 15'
}

test_no_colour_in_a_pipe_while_stderr_is_a_terminal() {
  judge=("$BASH" -o pipefail -c '"$@" | cat' - "${judge[@]}")
  use_terminal || return
  NO_COLOR='' verdict AC 'echo 15'
  check lacks $'\e'
}

test_a_full_solution_answers_at_the_enter() {
  judge=(./solution)
  use_terminal || return
  check "${RUSTC:-rustc}" -o solution "$root/bored_game/src/main.rs"
  expect 0 '^3$' <<<'3 2'
  check "${RUSTC:-rustc}" -o solution "$root/message_passing/src/main.rs"
  expect 0 '^4$' <<<'3 3'
}

test_a_terminal_does_not_stop_a_compiler() {
  use_terminal || return
  echo 'fn main() { let unused = 0; println!("15") }' >mine.rs
  expect 0 'unused variable' toy -- mine.rs
  echo 'fn main() { absent() }' >mine.rs
  expect 1 'cannot compile mine.rs$' toy -- mine.rs
  check matches E0425
  mkdir "$tree/testdata/bored_game"
  cp mine.rs "$tree/bored_game/examples/bored_game_cases.rs"
  expect 1 'cannot build bored_game_cases$' --stress 1 bored_game -- cat
  check matches E0425
}

test_a_terminal_does_not_stop_a_generator() {
  use_terminal || return
  add_crate 'echo noise >&2; echo 7 7'
  PATH=$PWD/bin:$PATH expect 0 '^1 passed' --stress 1 toy -- cat
  check matches '^noise$'
}

test_a_terminal_does_not_stop_a_suite_that_has_only_its_stdout_there() {
  judge=(sh -c 'exec "$@" 2>/dev/null' - "${judge[@]}")
  use_terminal || return
  add_tool cargo 'echo from Cargo'
  echo 'echo from bash' >"$tree/testdata/_tests/judge/run.sh"
  PATH=$PWD/bin:$PATH expect 0 '^3 passed' --all toy -- echo 15
  check matches '^from Cargo$'
  check matches '^from bash$'
}

test_a_terminal_leaves_the_programs_signals_as_they_are() {
  use_terminal || return
  NO_COLOR=1 verdict TLE 'kill -TTOU $$; echo 15' --time 0.5
}
