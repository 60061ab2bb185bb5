# The judge harms nothing, and neither its caller nor the program can upset it.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Puts a `kill` into the judge that passes a signal on only to a live child of the judge or of its
# watchdog, or to that child's group, and logs the rest. So not even a broken judge can reach a
# stranger. Every signal is recorded in `signals`, and an id in `vanished` seems to be gone.
guard_signals() {
  {
    cat <<'GUARD'
is_own() {
  # A gone id must cost no process, since that would clear ended jobs from bash's table.
  builtin kill -0 -- "$1" || return
  [[ $1 == "-$last_target" || $(ps -o ppid= -p "${1#-}") -eq $$ || $(jobs -p) == "$1" ]]
}
kill() {
  if [[ $1 == -0 || $1 == -l ]]; then
    [[ ! -s vanished || $* != *[\ -]"$(<vanished)" ]] && builtin kill "$@"
    return
  fi
  echo "$*" >>signals
  if [[ $# == 3 ]] && is_own "$3"; then
    last_target=$3
    echo "${3#-}" >>children
    builtin kill "$@"
  else
    echo "$*" >>withheld
  fi
}
GUARD
    cat "$root/run_tests.sh"
  } >"$tree/run_tests.sh"
}

test_signals_go_only_to_its_own_children() {
  guard_signals
  verdict TLE 'echo $$ >>children; exec sleep 30' --time 0.1
  if can_measure_memory; then
    verdict MLE 'ps -o pgid= -p $$ | tr -d " " >>children; echo $$ >pids; exec '"$hoard" \
      --memory 20 --time 20
    check none_survive
  fi
  # The guard withholds a signal to the group of a child that has just ended, but sees no other.
  output=$(grep -vwFf children withheld)
  check [ -s withheld ]
  check [ -z "$output" ]
}

# The recorder must have seen signals, but none of them twice.
each_signal_went_once() {
  [[ -s signals ]] || return
  output=$(sort signals | uniq -d)
  rm signals
  [[ -z $output ]]
}

test_signals_stop_when_a_group_has_ended() {
  guard_signals
  verdict AC 'echo 15'
  check each_signal_went_once
  add_generator '7 7'
  PATH=$PWD/bin:$PATH expect 0 '^1 passed' --stress 1 toy -- cat
  check each_signal_went_once
}

test_signals_spare_a_case_that_ends_while_the_watchdog_measures_it() {
  local stream
  guard_signals
  add_pair two '15\n'
  # This `find` calls a file of the first case too large, but only once the second has begun.
  add_tool find "case \$1 in
      *.1.\$STREAM) : >measuring; until [ -e second ]; do sleep 0.02; done; echo \$1; : >told ;;
      *) exec '$(type -P find)' \"\$@\" ;;
    esac"
  add_tool program 'if [ -e measuring ]; then flag=told; : >second; else flag=measuring; fi
    until [ -e $flag ]; do sleep 0.02; done; sleep 0.3; echo 15'
  for stream in stdout stderr; do
    STREAM=$stream PATH=$PWD/bin:$PATH expect 0 '^2 passed' --time 20 toy -- bin/program
    check [ "$(grep -c STOP signals)" = 0 ]
    check each_signal_went_once
    rm measuring second told
  done
}

test_signals_spare_what_has_ended_unannounced() {
  guard_signals
  verdict TLE 'echo $$ >vanished; sleep 1.5' --time 0.5
  check each_signal_went_once
  # This `sleep` ends the watchdog that calls it.
  add_tool sleep 'echo $PPID >watchdog; kill -KILL $PPID'
  PATH=$PWD/bin:$PATH verdict AC \
    "until [ -s watchdog ]; do :; done; '$(type -P sleep)' 0.2; echo 15"
  output=$(cat signals)
  check lacks "[ -]$(cat watchdog)\$"
}

test_signals_need_a_checked_id() {
  local target
  sed -n '/^send()/,/^}/p' "$root/run_tests.sh" >send.sh
  for target in '' - 0 -0 1 -1 01 -01 %1 '-1 22' $'22\n-1' 2 -22; do
    "$BASH" -c 'kill() { echo "$*"; }; source ./send.sh; send KILL "$1"' - "$target"
  done >sent
  output=$(cat sent)
  check [ "$output" = $'-KILL -- 2\n-KILL -- -22' ]

  # `ps` serves to measure memory, and its ids go nowhere else.
  output=$(sed '/^cap_memory()/,/^}/s/(ps /(/' "$root/run_tests.sh" | grep -vE '^ *#|kill -(0|l) ')
  check lacks '/proc|(^|[^a-z_])(ps|pgrep|pkill|pidof|killall|fuser|lsof)[^a-z_]'
  check [ "$(grep -c '[^a-z_]kill ' <<<"$output")" = 1 ]
}

test_a_stray_neither_stalls_nor_spoils_the_next_case() {
  add_pair two '15\n'
  # In the first case it leaves the group. It prints during the second, and ends when told to.
  add_tool stray ': >left
    for i in $(seq 200); do [ -e second ] || sleep 0.05; done
    echo late; : >printed
    for i in $(seq 200); do [ -e over ] || sleep 0.05; done; : >ended'
  add_tool program "echo 15
    [ -e left ] && flag=printed && : >second || { flag=left; '$BASH' -c 'set -m; bin/stray &'; }
    until [ -e \$flag ]; do sleep 0.02; done"
  expect 0 '^2 passed' --time 20 toy -- bin/program
  check [ ! -e ended ]
  : >over
  check eventually [ -e ended ]
}

test_a_program_that_moves_to_another_group_is_still_stopped() {
  if ! type -P perl >/dev/null; then
    skip 'changing groups needs perl'
    return
  fi
  expect 1 ^TLE --time 0.2 toy -- perl -e 'setpgrp 0, getpgrp getppid; sleep 3; mkdir "ran"'
  check [ ! -e ran ]
}

test_inherited_options_change_nothing() {
  local option
  guard_signals
  add_pair deep/wrong '16\n'
  add_pair slow '15\n'
  echo slow >"$data/slow.in"
  # What `dotglob`, `nocaseglob` and `xpg_echo` would each treat differently.
  mkdir "$tree/testdata/.hidden"
  touch "$data/STRESS_1_0001.txt"
  add_pair 'deep/a\tb' '16\n'
  add_tool program 'grep -q slow && sleep 3 && : >still_running; echo "15 "'
  judge_with() {
    local launcher=("$@")
    {
      "${launcher[@]}" "$tree/run_tests.sh" --time 0.3 -- bin/program
      "${launcher[@]}" "$tree/run_tests.sh" --stress 1 --seed 1 --generator echo --reference cat \
        toy -- true
    } 2>/dev/null | sed 's/[0-9.]*s  / /'
    rm -f "$data"/stress_*
  }
  output=$(judge_with "$BASH")
  check matches '^1 passed, 3 failed$'
  for option in allexport errexit keyword monitor noclobber noglob nounset pipefail posix xtrace; do
    check [ "$(judge_with "$BASH" -o $option)" = "$output" ]
  done
  check [ "$(judge_with env SHELLOPTS=errexit:keyword:noglob:nounset:xtrace "$BASH")" = "$output" ]
  for option in dotglob extglob failglob nocaseglob nocasematch xpg_echo; do
    check [ "$(judge_with "$BASH" -O $option)" = "$output" ]
  done
  check [ ! -e still_running ]
  judge=("$BASH" -O nocasematch "$tree/run_tests.sh")
  expect 2 'no case matches' toy/ONE -- true
}

test_the_program_sees_the_callers_environment() {
  local word variables=('odd=(a $(false))' $'lines=1\n2' empty= LC_ALL=POSIX POSIXLY_CORRECT=1)
  # Every word of the judge is exported, so that any variable it has or gains is covered.
  for word in $(grep -oE '[a-z][a-z_]+|^[A-Z_]+=' "$root/run_tests.sh" | tr -d = | sort -u) \
    REPLY TIMEFORMAT; do
    variables+=("$word=the caller's")
  done
  add_tool 'my program' 'env | grep -vE "^(_|SHLVL|OLDPWD)=" | sort >"$1"; echo 15'
  env "${variables[@]}" 'bin/my program' 'as called' >/dev/null
  judge=(env "${variables[@]}" "${judge[@]}")
  expect 0 '^AC' toy -- 'bin/my program' 'as judged'
  check diff 'as called' 'as judged'

  judge=(env -u LC_ALL "$BASH" "$tree/run_tests.sh")
  verdict AC '[ "${LC_ALL-unset}" = unset ] && echo 15'
  expected=x expect 1 '^WA' toy -- printenv expected
}

test_the_program_gets_no_descriptor_of_the_judges() {
  add_tool program 'ls /dev/fd >"$1"; echo 15'
  bin/program 'as called' >/dev/null 5>&- 6>&- 7>&- 8>&- 9>&-
  expect 0 '^AC' toy -- bin/program 'as judged'
  check grep -qx 2 'as called' # an empty list proves nothing
  check diff 'as called' 'as judged'
}

test_the_program_gets_a_true_copy_of_the_input() {
  local text
  for text in '' '5 3' '\n\n' '%s \\ \01\0177\0377\r\n' 'a\0b\n' "$(seq 2000)"; do
    printf %b "$text" >"$data/one.in"
    cp "$data/one.in" original
    verdict AC 'cat >seen; echo spoilt >/dev/stdin; echo 15'
    check cmp original seen
    check cmp original "$data/one.in"
  done
}

test_an_unwritable_temporary_folder_is_a_clear_stop() {
  local stop="^error: cannot write to the temporary folder '$work/"
  TMPDIR=$work/absent expect 2 "$stop" toy -- touch ran
  expect 2 "$stop" toy -- sh -c 'rm -r "$TMPDIR"/run_tests.*; sleep 3; : >ran'
  check [ "$(wc -l <<<"$output")" -eq 1 ]
  # Files can be made but take no data, as on a full disk.
  judge=(sh -c 'trap "" XFSZ; ulimit -f 0; exec "$@"' - "${judge[@]}")
  expect 2 "$stop" toy -- touch ran
  check [ "$(wc -l <<<"$output")" -eq 1 ]
  check [ ! -e ran ]
}
