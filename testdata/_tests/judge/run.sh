#!/usr/bin/env bash
# Runs the tests of run_tests.sh in this folder, each in a fresh copy of the workspace.
# Each argument chooses the tests in the file of that name, as in `run.sh reports`, and those
# whose own names start with it, as in `run.sh report_is_short`.

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
root=${here%/testdata/*}
work=$(mktemp -d "${TMPDIR:-/tmp}/judge_tests.XXXXXX") || exit
trap 'rm -rf "$work"' EXIT
tree="$work/a [copy]"
data=$tree/testdata/toy
export TMPDIR="$work/temp files" CARGO_TARGET_DIR=$work/target
passed=0
failed=0

# Shell code that takes 50 MB and never ends.
# shellcheck disable=SC2034 # the tests use it
hoard='dd if=/dev/zero of=/dev/null bs=50000000'

# Shell code that waits until the judge has cut a flood on stderr.
# shellcheck disable=SC2016,SC2034 # the tests use it, and their programs expand it
await_cap='while [ -n "$(find "$TMPDIR" -type f -size +1048576c)" ]; do sleep 0.05; done'

# The real crates without their pairs, and a problem `toy` whose one case turns `5 3` into 15.
set_up() {
  local manifest
  cd "$work" || exit
  rm -rf "$tree" "$TMPDIR" caller
  mkdir -p "$data" "$tree"/{toy/src,testdata/_tests/judge} "$TMPDIR" caller/bin
  cp -p "$root"/{run_tests.sh,Cargo.toml,Cargo.lock} "$tree"
  for manifest in "$root"/*/Cargo.toml; do
    cp -Rp "${manifest%/*}" "$tree"
  done
  add_pair one '15\n'
  judge=("$BASH" "$tree/run_tests.sh")
  cd caller || exit
}

add_pair() {
  local name=$1 answer=$2
  mkdir -p "$(dirname "$data/$name")"
  echo '5 3' >"$data/$name.in"
  printf %b "$answer" >"$data/$name.out"
}

# Adds a problem with no cases. Its solution and that of `toy` both print the answer.
add_second_problem() {
  local name=$1 answer=$2
  mkdir -p "$tree/testdata/$name" "$tree/$name/src"
  echo "fn main() { println!(\"$answer\") }" >"$tree/$name/src/main.rs"
  cp "$tree/$name/src/main.rs" "$tree/toy/src"
}

# A stand-in for a command, found by runs that put $PWD/bin on the PATH.
add_tool() {
  local name=$1 code=$2
  printf '#!/bin/sh\n%s\n' "$code" >"bin/$name"
  chmod +x "bin/$name"
}

# Prints the file, line and code of each call from the failed check up to its test.
show_calls() {
  local depth file line
  for ((depth = 2; depth < ${#FUNCNAME[@]} - 1; depth++)); do
    file=${BASH_SOURCE[depth]##*/}
    line=${BASH_LINENO[depth - 1]}
    echo "  $file:$line: $(sed -n "${line}s/^ *//p" "$here/$file")"
  done
}

check() {
  local command=("$@")
  if "${command[@]}"; then
    passed=$((passed + 1))
  else
    failed=$((failed + 1))
    echo "FAILED $current: ${command[*]}" | cat -v
    show_calls
    tail -n 40 <<<"$output" | sed 's/^/  | /' | cat -v
  fi
}

skip() {
  local reason=$1
  echo "$current: skipped: $reason"
}

matches() {
  local pattern=$1
  LC_ALL=C grep -qE -e "$pattern" <<<"$output"
}

lacks() {
  local pattern=$1
  ! matches "$pattern"
}

# The line just above the summary must be a warning that matches the pattern.
warns() {
  local pattern=$1
  tail -n 2 <<<"$output" | head -n 1 | grep -qE "^warning: .*$pattern"
}

# The lines under the title must be these, apart from their indent.
shows() {
  local title=$1 lines=("${@:2}") shown
  shown=$(sed -n "/^ \{5\}$title:\$/,/^ \{5\}[a-z]/s/^ \{7,\}//p" <<<"$output")
  [[ $shown == "$(printf '%s\n' "${lines[@]}")" ]]
}

print_accepted() {
  sed -n 's/^AC .*s  toy.//p' <<<"$output"
}

# The names on the AC lines must be these, in this order.
judged() {
  local names=("$@")
  [[ $(print_accepted) == "$(printf '%s\n' "${names[@]}")" ]]
}

# Beside the pair from `set_up`, `toy` must hold just these files.
# shellcheck disable=SC2120 # the tests name files
has_new_files() {
  local files=("$@")
  [[ $(LC_ALL=C ls "$data") == "$(printf '%s\n' one.{in,out} "${files[@]}" | LC_ALL=C sort)" ]]
}

has_no_new_pair() {
  has_new_files
}

# Apple's `cc` keeps its cache xcrun_db in the temporary folder, which is no doing of the judge's.
is_empty() {
  local folder=$1 names
  names=$(ls -A "$folder")
  [[ -z $names || $names == xcrun_db ]]
}

# Retries a command for up to ten seconds.
eventually() {
  local command=("$@")
  for _ in {1..200}; do
    "${command[@]}" && return
    sleep 0.05
  done
  return 1
}

# Runs the judge and sets `output`. It must end with the status, print the pattern and leave
# no temporary file.
expect() {
  local status=$1 pattern=$2 arguments=("${@:3}")
  output=$("${judge[@]}" "${arguments[@]}" 2>&1)
  check [ $? = "$status" ]
  check matches "$pattern"
  check is_empty "$work/temp files"
}

# A line of shell code, judged on `toy`, must get a verdict line that starts with the pattern.
verdict() {
  local pattern=$1 code=$2 options=("${@:3}") status=1
  [[ $pattern != AC* ]] || status=0
  expect $status "^$pattern" "${options[@]}" toy -- sh -c "$code"
}

# Runs the rerun line in `output`, and sets `output` anew.
rerun() {
  output=$(sed -n 's/^ *rerun: //p' <<<"$output" | "$BASH" 2>&1)
}

is_linux() {
  local need=$1
  [[ $OSTYPE == linux* ]] || ! skip "$need needs Linux"
}

has_python() {
  python3 -c '' 2>/dev/null || ! skip 'this needs python3'
}

can_measure_memory() {
  command time true 2>/dev/null || ! skip 'measuring memory needs the time program'
}

# Makes later runs obey file permissions, which root does only without these two capabilities.
obey_permissions() {
  local capabilities=-dac_override,-dac_read_search
  ((EUID == 0)) || return 0
  judge=(setpriv --inh-caps "$capabilities" --bounding-set "$capabilities" "${judge[@]}")
  "${judge[@]}" --help &>/dev/null || ! skip "root needs util-linux's setpriv"
}

print_tests_named() {
  local choice=$1 file=${1##*/}
  file=$here/${file%.sh}.sh
  compgen -A function "test_${choice#test_}"
  [[ ! -f $file ]] || sed -n 's/^\(test_.*\)() {$/\1/p' "$file"
}

print_chosen_tests() {
  local choices=("$@") choice
  for choice in "${choices[@]}"; do
    print_tests_named "$choice" | grep . && continue
    echo "no file or test is named '$choice'" >&2
    return 1
  done
}

for file in "$here"/*.sh; do
  [[ $file != */run.sh && $file != */benchmark.sh ]] || continue
  # shellcheck source=/dev/null # each is checked on its own
  source "$file"
done
chosen=$(print_chosen_tests "${@:-test_}") || exit 2
read -r -d '' -a tests <<<"$(sort -u <<<"$chosen")"
for index in "${!tests[@]}"; do
  current=${tests[index]}
  echo "[$((index + 1))/${#tests[@]}] $current"
  set_up
  "$current"
done </dev/null
echo "judge: $passed passed, $failed failed"
((passed > 0 && failed == 0))
