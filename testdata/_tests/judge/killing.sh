# A killed judge frees its caller's pipes and is cleaned up after, even before it is reaped.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

add_stuck_tool() {
  local name=$1
  add_tool "$name" 'echo $$ >id; mv id pids; exec sleep 50'
}

# Kills the judge once the file `pids` is written, as Python's manual ends a child. That reads both
# pipes to their end before it reaps the judge. With KILL=killpg it kills the judge's whole group.
kill_and_read_to_the_end() {
  local arguments=("$@")
  output=$(PATH=$PWD/bin:$PATH python3 - "${judge[@]}" "${arguments[@]}" 2>&1 <<'PYTHON'
import os, signal, subprocess, sys, time
judge = subprocess.Popen(
    sys.argv[1:], stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True
)
deadline = time.monotonic() + 10
while not os.path.exists("pids") and time.monotonic() < deadline:
    time.sleep(0.02)
getattr(os, os.environ.get("KILL", "kill"))(judge.pid, signal.SIGKILL)
try:
    judge.communicate(timeout=10)
finally:
    judge.wait()
PYTHON
  )
  check [ $? = 0 ]
  check none_survive
  check eventually is_empty "$TMPDIR"
}

test_a_killed_judge_lets_its_caller_go() {
  local stress=(--time 60 --stress 2)
  has_python || return
  add_stuck_tool stuck
  kill_and_read_to_the_end --time 60 toy -- stuck
  can_measure_memory && kill_and_read_to_the_end --time 60 --memory 64 toy -- stuck
  kill_and_read_to_the_end "${stress[@]}" --generator echo --reference cat toy -- stuck
  kill_and_read_to_the_end "${stress[@]}" --generator stuck --reference cat toy -- cat
  kill_and_read_to_the_end "${stress[@]}" --generator echo --reference stuck toy -- cat
  add_generator $'7 7\n8 8\n'
  kill_and_read_to_the_end "${stress[@]}" toy -- stuck
  add_crate 'echo 7 7; exec stuck'
  kill_and_read_to_the_end "${stress[@]}" toy -- cat
  signal_after_the_fork KILL
  kill_and_read_to_the_end toy -- true
}

test_a_kill_during_a_build_or_a_suite_lets_the_caller_go() {
  has_python || return
  add_stuck_tool rustc
  add_stuck_tool cargo
  touch "$tree"/toy/{Cargo.toml,src/main.rs}
  RUSTC=rustc kill_and_read_to_the_end toy
  kill_and_read_to_the_end --stress 1 toy -- cat
  kill_and_read_to_the_end --all toy -- echo 15
}

test_a_kill_of_the_judges_whole_group_lets_the_caller_go() {
  has_python || return
  add_stuck_tool stuck
  add_crate 'echo 7 7; exec stuck'
  KILL=killpg kill_and_read_to_the_end --stress 2 toy -- cat
  touch "$tree/toy/src/main.rs"
  KILL=killpg RUSTC=stuck kill_and_read_to_the_end toy
}

# Starts the judge under a caller that never reaps it. Its id goes to the file `judge`.
start_unreaped() {
  local arguments=("$@")
  start_job sh -c '"$@" & echo $! >judge; : >ready; exec sleep 50' - \
    "${judge[@]}" "${arguments[@]}"
  check eventually [ -s pids ]
}

# Nothing of the judge may be left while its caller lives.
check_and_end_the_caller() {
  check none_survive
  check eventually is_empty "$TMPDIR"
  signal_job KILL
  wait_for_job
}

test_a_killed_judge_is_cleaned_up_after_before_it_is_reaped() {
  add_stuck_tool stuck
  start_unreaped --time 60 toy -- stuck
  kill -KILL "$(cat judge)"
  check_and_end_the_caller
}

test_a_kill_ends_an_unannounced_group_that_looks_only_after_the_clean_up() {
  signal_after_the_fork KILL 'read() {
    while [[ ${FUNCNAME[2]} == once_announced && -e $scratch ]]; do sleep 0.02; done
    builtin read "$@"
  }'
  start_unreaped toy -- touch ran
  check_and_end_the_caller
  check [ ! -e ran ]
}

# The start of an id may be the whole id of a stranger, whom a `sleep` of this test plays.
test_a_kill_inside_a_line_of_news_harms_no_stranger() {
  local stranger
  can_take TERM || return
  sleep 50 &
  stranger=$!
  replace_builtin 'echo() {
    [[ $1 == "start "* ]] || { builtin echo "$@"; return; }
    builtin echo $! >pids; printf "start '$stranger'"; kill -KILL $$
  }'
  start_unreaped toy -- touch ran
  check_and_end_the_caller
  check [ ! -e ran ]
  is_dead $stranger || kill -TERM $stranger
  wait $stranger 2>/dev/null
  check [ "$(kill -l $?)" = TERM ]
}
