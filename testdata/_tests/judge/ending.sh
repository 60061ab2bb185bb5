# However a case or a run ends, no process and no file is left.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# The processes listed in the file `pids` must be gone, or be zombies.
none_survive() {
  local pid
  [[ -s pids && $(ps -o stat= -p $$) == *[RS]* ]] || return # a blind `ps` proves nothing
  while read -r pid; do
    eventually is_dead "$pid" || return
  done <pids
  rm pids
}

is_dead() {
  local pid=$1
  [[ $(ps -o stat= -p "$pid") != *[RSDT]* ]]
}

# Starts a command as a job that takes signals, and waits until the file `ready` exists.
start_job() {
  local command=("$@")
  rm -f ready
  set -m # without job control, a background job ignores INT
  PATH=$PWD/bin:$PATH "${command[@]}" >printed 2>&1 &
  job=$!
  set +m
  check eventually [ -e ready ]
}

# Signals the job's whole group, as a terminal does.
signal_job() {
  local signal=$1
  kill "-$signal" -- "-$job"
}

# Sets `status` and `output`.
wait_for_job() {
  wait "$job"
  status=$?
  output=$(cat printed)
} 2>/dev/null

can_take() {
  local signal=$1
  ! { sh -c "ulimit -c 0; kill -$signal \$\$"; } 2>/dev/null || ! skip "$signal is ignored here"
}

test_nothing_survives_a_case() {
  local forks='trap "" INT TERM; sleep 30 & echo $! >pids; echo $$ >>pids'
  verdict AC "$forks; echo 15"
  check none_survive
  verdict TLE "$forks; wait" --time 0.5
  check none_survive
}

test_nothing_survives_the_judge() {
  local signal forks='trap "" INT TERM; sleep 30 & echo $! >>pids; echo $$ >>pids'
  # This `sleep` also lists the watchdog's timer.
  add_tool sleep "[ \$1 != 29.000 ] || { echo \$\$ >>pids; : >timing; }
    exec '$(type -P sleep)' \$1"
  for signal in INT TERM HUP QUIT KILL; do
    can_take $signal || continue
    start_job "${judge[@]}" --time 29 toy -- sh -c "$forks; : >ready; wait"
    check eventually [ -e timing ]
    kill -$signal "$job"
    wait_for_job
    check [ "$(kill -l $status)" = $signal ]
    check none_survive
    check eventually is_empty "$TMPDIR"
    rm -f timing
  done
}

test_the_watchdog_outlives_a_hang_up() {
  can_take HUP || return
  add_tool sleep "[ \$1 != 29.000 ] || echo \$PPID >watchdog; exec '$(type -P sleep)' \$1"
  start_job "${judge[@]}" --time 29 toy -- sh -c 'echo $$ >pids; : >ready; exec sleep 30'
  check eventually [ -s watchdog ]
  kill -HUP "$(cat watchdog)"
  kill -KILL "$job"
  wait_for_job
  check none_survive
  check eventually is_empty "$TMPDIR"
}

test_a_second_signal_does_not_cut_the_clean_up_short() {
  local signal
  # This `rm` holds the clean-up until the second signal has come.
  add_tool rm "if [ \$1 = -rf ] && mkdir cleaning; then
      for i in \$(seq 200); do [ -e signalled ] || sleep 0.05; done
    fi 2>/dev/null
    exec '$(type -P rm)' \"\$@\""
  for signal in INT HUP TERM; do
    can_take $signal || continue
    start_job "${judge[@]}" --time 29 toy -- sh -c 'echo $$ >pids; : >ready; exec sleep 30'
    signal_job $signal
    check eventually [ -e cleaning ]
    signal_job $signal
    : >signalled
    wait_for_job
    check is_empty "$TMPDIR"
    check none_survive
    rm -r cleaning signalled
  done
}

# Gives the judge a function that stands in for one of bash's own commands.
replace_builtin() {
  local definition=$1
  {
    echo "$definition"
    sed 's/^remember_environment$/caller_environment=("PATH=$PATH")/' "$root/run_tests.sh"
  } >"$tree/run_tests.sh"
}

# Makes the judge signal itself between the fork of a case and its announcement.
signal_after_the_fork() {
  local signal=$1 other_definition=$2
  replace_builtin "$other_definition"'
  set() {
    builtin set "$@"
    [[ $1 != +m || -z $run_stem ]] || { echo $! >pids; sleep 0.3; kill -'"$signal"' $$; }
  }'
}

test_a_program_does_not_start_before_the_watchdog_knows_of_it() {
  signal_after_the_fork KILL
  { "${judge[@]}" toy -- touch ran; } 2>/dev/null
  check [ $? = 137 ]
  check none_survive
  check eventually is_empty "$TMPDIR"
  # This caller never reaps the judge, which therefore seems to live on.
  signal_after_the_fork TERM
  start_unreaped toy -- touch ran
  check_and_end_the_caller
  check [ ! -e ran ]
}

# Linux may show the start of a write before its rest, if it crosses a page of the file.
test_a_case_starts_and_is_timed_though_its_news_comes_in_two_parts() {
  local cut
  for cut in 2 6 7; do # inside `start`, before the group's id and inside it
    replace_builtin 'echo() {
      [[ $1 == "start "* ]] || { builtin echo "$@"; return; }
      printf %s "${1:0:'$cut'}"; sleep 0.2; builtin echo "${1:'$cut'}"
    }'
    start_job "${judge[@]}" --time 1 toy -- sh -c 'echo $$ >pids; : >ready; exec sleep 30'
    eventually grep -q passed printed || signal_job TERM
    wait_for_job
    check matches '^TLE'
    check none_survive
  done
}

test_an_interrupt_stops_the_calling_loop() {
  can_take INT || return
  start_job "$BASH" -c 'for i in 1 2; do "$@"; : >went_on; done' - \
    "${judge[@]}" toy -- sh -c ': >ready; exec sleep 30'
  signal_job INT
  wait_for_job
  check [ $status = 130 ]
  check [ ! -e went_on ]
}

test_an_interrupt_that_bash_drops_still_ends_the_run() {
  can_take INT || return
  add_pair two '15\n'
  # The program interrupts the idle `cat` alone, which is all that is left of a dropped Ctrl-C.
  add_tool cat "[ \$# != 0 ] || echo \$\$ >witness; exec '$(type -P cat)' \"\$@\""
  add_tool program 'until [ -s witness ]; do sleep 0.02; done; read -r id <witness
    : >ready; kill -INT "$id"; sleep 0.3; echo 15'
  start_job "${judge[@]}" toy -- bin/program
  wait_for_job
  check [ $status = 130 ]
  check lacks 'two|passed'
  check is_empty "$TMPDIR"
}

test_an_interrupt_is_silent_wherever_it_falls() {
  local moment tool call
  can_take INT || return
  for moment in mktemp:1 find:1 sed:{1,2} cmp:1 awk:1 wc:{1..7}; do
    tool=${moment%:*}
    call=${moment#*:}
    rm -f bin/* calls
    # Two calls in one pipeline may both be counted before either looks.
    add_tool "$tool" "echo >>'$PWD/calls'
      [ \$(grep -c '' '$PWD/calls') -lt $call ] || { : >'$PWD/ready'; sleep 0.5; }
      exec '$(type -P "$tool")' \"\$@\""
    start_job "${judge[@]}" toy -- echo 16
    signal_job INT
    wait_for_job
    check [ $status = 130 ]
    check lacks 'error|line [0-9]+:|passed'
    check is_empty "$TMPDIR"
  done
}

test_a_generator_ends_with_the_judging() {
  local ending
  for ending in 'exec sleep 30' 'trap "" PIPE; yes "1 2"; echo noise >&2'; do
    add_crate 'echo $$ >pids; echo 1 2; '"$ending"
    PATH=$PWD/bin:$PATH expect 1 '^0 passed, 1 failed$' --stress 5 toy -- cat
    check lacks 'noise|pipe|Killed'
    check none_survive
    PATH=$PWD/bin:$PATH expect 0 '^1 passed, 0 failed$' --stress 1 toy -- echo 2
    check lacks 'noise|pipe|Killed'
    check none_survive
  done
}

# The trap then starts inside a `read`, and inherits its IFS.
test_a_signal_while_the_judge_waits_for_a_generator() {
  local signal
  add_crate 'echo $$ >pids; echo 7 7; : >ready; exec sleep 30'
  for signal in INT HUP TERM; do
    can_take $signal || continue
    start_job "${judge[@]}" --stress 2 toy -- cat
    check eventually grep -q ^AC printed
    sleep 0.1
    signal_job $signal
    wait_for_job
    check is_empty "$TMPDIR" # at once, and so not by the watchdog
    check [ "$(kill -l $status)" = $signal ]
    check none_survive
  done
}

test_a_generator_ends_with_the_judge() {
  local signal
  add_crate 'echo $$ >pids; : >ready; exec sleep 30'
  for signal in INT TERM HUP KILL; do
    can_take $signal || continue
    start_job "${judge[@]}" --stress 1 toy -- cat
    {
      kill -$signal "$job"
      check none_survive
    } 2>/dev/null
    wait_for_job
    check lacks 'passed|BAD'
    check eventually is_empty "$TMPDIR"
  done
}
