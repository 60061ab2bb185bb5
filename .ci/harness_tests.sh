#!/usr/bin/env bash
# Tests run_tests.sh with bad programs and bad files, in a temporary copy of the tree.
# shellcheck disable=SC2016 # the programs under test expand their own variables

root=$(CDPATH='' cd -- "$(dirname -- "$0")/.." && pwd)
work=$(mktemp -d "${TMPDIR:-/tmp}/harness_tests.XXXXXX") || exit
trap 'rm -rf "$work"' EXIT
tree="$work/a [copy]" data="$work/a [copy]/testdata/toy"
harness=("$BASH" "$tree/run_tests.sh")
export TMPDIR="$work/temp files" CARGO_TARGET_DIR="$work/target"
passed=0 failed=0

# The real crates without their pairs, and a problem `toy` whose one case expects 15.
set_up() {
  local manifest
  rm -rf "$tree" "$work/caller"
  mkdir -p "$data" "$tree/toy/src" "$TMPDIR" "$work/caller/bin"
  cp -p "$root"/{run_tests.sh,Cargo.toml,Cargo.lock} "$tree"
  for manifest in "$root"/*/Cargo.toml; do cp -Rp "${manifest%/*}" "$tree"; done
  add_pair one '15\n'
  cd "$work/caller" || exit
}

add_pair() { echo '5 3' >"$data/$1.in" && printf '%b' "$2" >"$data/$1.out"; }

add_tool() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

check() {
  if "$@"; then passed=$((passed + 1)); return; fi
  failed=$((failed + 1))
  printf '%s: failed: %s\n%s\n' "$current" "$*" "$output" | cat -v
}

matches() { grep -qE -e "$1" <<<"$output"; }
lacks() { ! matches "$1"; }

# Runs the harness with arguments $3... It must exit with $1, print pattern $2 and leave no files.
expect() {
  output=$("${harness[@]}" "${@:3}" 2>&1)
  check [ $? = "$1" ]
  check matches "$2"
  check [ -z "$(ls -A "$TMPDIR")" ]
}

# The shell code $2 must get the verdict $1 on `toy`, under options $3...
verdict() {
  local status=1
  [[ $1 == AC* ]] && status=0
  expect $status "^$1" "${@:3}" toy -- sh -c "$2"
}

# The processes listed in the file `pids` must be gone, or be zombies.
none_survive() {
  local pid
  sleep 0.1
  [[ -s pids ]] || return
  while read -r pid; do
    [[ $(ps -o stat= -p "$pid") != *[RSD]* ]] || return
  done <pids
  rm pids
}

test_comparison() {
  local text
  for text in '15' '15\r\n' '\357\273\27715\n' '15  \r\n \n\n'; do verdict AC "printf '$text'"; done
  for text in '' '16\n' '1 5\n' ' 15\n' '\n15\n' '15\t\n' '015\n' '15\n15\n' '15\0\n' '15\n\0' \
    '1\r5\n' '15\r\r\n' '15\001\n' '15\n\357\273\277'; do
    verdict WA "printf '$text'"
  done
  verdict WA 'printf %900000s 15'
  for text in '15' '\0357\0273\027715 \r\n\r\n' '\0377\03761\00005\0\r\0\n\0' '\0376\0377\00001\00005'; do
    add_pair one "$text"
    verdict AC 'echo 15'
  done
  add_pair one '1*\n'
  verdict WA 'echo 15'
}

test_exit_statuses() {
  verdict 'AC +[0-9]+\.[0-9]{3}s  toy/one$' 'read t n; echo $((t * n)); echo noise >&2'
  verdict 'RE .*\(exit status 3\)' 'echo 15; exit 3'
  verdict 'RE .*status 124' 'echo 15; exit 124'
  verdict 'RE .*status 137' 'echo 15; exit 137'
  verdict 'RE .*SIGSEGV' 'echo 15; ulimit -c 0; kill -SEGV $$'
  verdict 'RE .*SIGTERM' 'echo 15; kill 0'
}

test_time_limit() {
  verdict TLE 'echo 15; sleep 30'
  verdict TLE 'echo 15; sleep 1' --time .1
  verdict TLE 'kill -STOP $$' --time 0.1
}

test_floods() {
  verdict OLE 'yes' --time 30
  verdict OLE 'cat /dev/zero' --time 30
  verdict AC 'echo 15; yes "" | head -c 1048573' --time 30
  verdict OLE 'echo 15; yes "" | head -c 1048574' --time 30
  verdict AC 'head -c 5000000 /dev/zero >&2; head -c 5000000 /dev/zero >own; echo 15' --time 30
  verdict TLE 'echo first >&2; yes >&2' --time 0.2
  check matches '^ +first$'
}

test_memory() {
  if command time true 2>/dev/null; then
    verdict 'AC .* [1-9][0-9]* MB ' 'echo 15' --memory 200
    verdict MLE 'dd if=/dev/zero of=/dev/null bs=50000000 count=1; echo 15' --memory 30 --time 30
    verdict 'RE .*status 3' 'echo 15; exit 3' --memory 200
  else
    echo 'skipped: measuring memory needs the time program'
  fi
  add_tool gtime 'exit 1'
  add_tool time '[ "$1" = -l ] && echo " 5242880  maximum resident set size" >"$3" && shift 3 && "$@"'
  PATH=$PWD/bin:$PATH verdict 'AC .* 5 MB ' 'echo 15' --memory 5
  PATH=$PWD/bin:$PATH verdict MLE 'echo 15' --memory 4
  add_tool time 'exit 1'
  PATH=$PWD/bin:$PATH expect 2 'cannot measure memory' --memory 5
}

test_nothing_survives() {
  local signal forks='trap "" INT TERM; sleep 30 & echo $! >pids; echo $$ >>pids'
  verdict AC "$forks; echo 15"
  check none_survive
  verdict TLE "$forks; wait" --time 0.5
  check none_survive
  for signal in INT TERM KILL; do
    { sh -c "kill -$signal \$\$"; } 2>/dev/null && echo "skipped: $signal is ignored here" && continue
    set -m # without job control, a background job ignores INT
    "${harness[@]}" --time 30 toy -- sh -c "$forks; : >ready; wait" &
    set +m
    for _ in {1..200}; do [[ -e ready ]] || sleep 0.05; done
    { kill -$signal $!; wait $!; } 2>/dev/null
    check [ "$(kill -l $?)" = $signal ]
    check rm ready
    for _ in {1..100}; do [[ $signal == KILL && -n $(ls -A "$TMPDIR") ]] && sleep 0.05; done
    check none_survive
    check [ -z "$(ls -A "$TMPDIR")" ]
  done
}

test_failure_report() {
  add_pair 'two words' '15\n'
  expect 1 '^0 passed, 1 failed$' 'toy/two words' -- sh -c 'printf "1\033[2J\n"; seq 500 >&2'
  check matches '^ +5 3$'
  check matches '^ +-15$'
  check matches '^ +\+1\^\[\[2J$'
  check matches '^ +6$'
  check lacks $'^ +7$|\e'
  local first=$output
  output=$(sed -n 's/^ *rerun: //p' <<<"$output" | "$BASH")
  check [ "${output#*s  }" = "${first#*s  }" ]
  add_pair $'clear\e[2J' '15\n'
  expect 1 'toy/clear\\E' 'toy/clear*' -- true
  check lacks $'\e'
}

test_colour_on_a_terminal() {
  script -qec true /dev/null &>/dev/null || { echo "skipped: a terminal needs util-linux's script"; return; }
  output=$(NO_COLOR='' script -qec '../a*/run_tests.sh toy -- echo 15' /dev/null)
  check matches $'\e\\[32mAC'
  output=$(NO_COLOR=1 script -qec '../a*/run_tests.sh toy -- echo 15' /dev/null)
  check matches '^AC'
}

test_bad_data() {
  add_pair empty ''
  add_pair blank '\0357\0273\0277 \r\n'
  add_pair unmarked '1\00005\0'
  echo '5 3' >"$data/no_out.in"
  echo 15 >"$data/no_in.out"
  expect 1 '^1 passed, 5 failed$' toy -- echo 15
  local fault
  for fault in 'empty.out is empty' 'blank.out is empty' 'unmarked.out .*UTF-16' \
    'no_out.out is missing' 'no_in.in is missing'; do
    check matches "^BAD  testdata/toy/$fault"
  done
  rm "$data"/*
  expect 1 'testdata/toy has no cases' toy -- echo 15
  rmdir "$data"
  expect 1 'testdata has no problems'
}

test_selection() {
  add_pair once '15\n'
  add_pair 'two[1]' '15\n'
  expect 0 '^3 passed' toy/ -- echo 15
  expect 0 '^2 passed' 'toy/on*' toy/one -- echo 15
  expect 0 '^1 passed' 'toy/two[1]' -- echo 15
}

test_misuse() {
  local value
  mkdir "$tree/testdata/other"
  expect 0 '^Examples:' --help
  expect 2 'unknown option' --fast
  for value in 0 0.0 -1 abc 1e3 '' . '$(false)'; do
    expect 2 '--time needs' --time "$value"
    expect 2 '--memory needs' --memory "$value"
    expect 2 '--stress needs' --stress "$value"
  done
  expect 2 '--seed needs up to' --stress 1 --seed x
  expect 2 '--seed needs --stress' --seed 1
  expect 2 'takes a problem' --stress 1 toy/one
  expect 2 "unknown problem 'tox'" tox
  expect 2 "unknown problem '..'" ..
  expect 2 "no case matches 'toy/x" toy/one 'toy/x*'
  expect 2 'exactly one problem' -- true
  expect 2 'exactly one problem' toy other -- true
  expect 2 'cannot run' toy --
  expect 2 "cannot run './absent'" toy -- ./absent
}

test_surroundings_of_the_command() {
  add_tool 'my program' '[ "$1" = "a b" ] && [ "${LC_ALL-unset}" = "$2" ] && echo 15'
  LC_ALL=POSIX expect 0 '^AC' toy -- 'bin/my program' 'a b' POSIX
  LC_ALL='' expect 0 '^AC' toy -- 'bin/my program' 'a b' unset
}

test_build() {
  expect 1 'no toy/src/main.rs'
  echo 'fn main() { println!("15") }' >"$tree/toy/src/main.rs"
  expect 0 '^1 passed, 0 failed$'
  RUSTC=false expect 1 'cannot compile toy/src/main.rs'
  touch "$tree/toy/src/helper.rs"
  echo 'mod helper;' >>"$tree/toy/src/main.rs"
  expect 1 'cannot compile toy/src/main.rs'
}

test_stress() {
  local saved=$tree/testdata/bored_game/stress_7_0003
  mkdir "${saved%/*}"
  expect 0 '^seed [0-9]+$' --stress 20 bored_game
  check matches '^20 passed, 0 failed$'
  echo mine >"$saved.out"
  expect 1 '^2 passed, 1 failed$' --stress 20 --seed 7 bored_game -- cut -d ' ' -f 1
  check matches 'rerun: .* bored_game/stress_7_0003_2 -- cut'
  check [ "$(cat "$saved.out" "${saved}_2.in" "${saved}_2.out")" = $'mine\n1 3\n0' ]
  expect 1 'cannot build toy_cases' --stress 1 toy -- echo 15
  add_tool cargo '[ "$1" = build ] || echo 5 3 15'
  PATH=$PWD/bin:$PATH expect 1 'gave 1 of 2 cases' --stress 2 toy -- echo 15
}

test_all() {
  mkdir "$tree/.ci"
  echo 'exit $SUITE' >"$tree/.ci/harness_tests.sh"
  add_tool cargo 'exit $SUITE'
  SUITE=0 PATH=$PWD/bin:$PATH expect 0 '^3 passed, 0 failed$' --all toy -- echo 15
  SUITE=1 PATH=$PWD/bin:$PATH expect 1 '^1 passed, 2 failed$' --all toy -- echo 15
}

for current in $(compgen -A function "test_$1"); do
  set_up
  "$current"
done </dev/null
echo "harness: $passed passed, $failed failed"
((passed > 0 && failed == 0))
