#!/usr/bin/env bash
# Times run_tests.sh, as a ratio between two commands that run in turn.
set -euo pipefail
export LC_ALL=C
TIMEFORMAT=%3R

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$(dirname -- "$0")/../../../run_tests.sh" "$work"
cd "$work"

add_cases() {
  local cases=$1 inputs=testdata/$2 answers=testdata/${3:-$2} number
  mkdir -p "$inputs" "$answers"
  for ((number = 1; number <= cases; number++)); do
    echo "$number" >"$inputs/$number.in"
    echo "$number" >"$answers/$number.out"
  done
}

# One case whose input, which `cat` will print, is its answer with three more decimal places.
add_decimals() {
  local count=$1 folder=testdata/$2
  mkdir -p "$folder"
  awk -v count="$count" -v stem="$folder/1" 'BEGIN {
    for (number = 1; number <= count; number++) {
      printf "%.12f\n", 1000 * sin(number) >(stem ".in")
      printf "%.9f\n", 1000 * sin(number) >(stem ".out")
    }
  }'
}

by_name() {
  local problem=$1
  ./run_tests.sh "$problem" -- cat
}

by_paths() {
  local problem=$1
  ./run_tests.sh "testdata/$problem"/*.in -- cat
}

one_in_two_folders() {
  local problem=$1
  ./run_tests.sh "${problem}_apart/in/1" -- cat
}

one_in_a_flat_folder() {
  local problem=$1
  ./run_tests.sh "$problem/1" -- cat
}

by_bare_loop() {
  local problem=$1 input
  for input in "testdata/$problem"/*.in; do
    cat <"$input" | diff - "${input%.in}.out"
  done
}

with_tolerance() {
  local problem=$1
  ./run_tests.sh --tolerance 1e-6 "$problem" -- cat
}

by_bare_pipeline() {
  local problem=$1
  paste "testdata/$problem"/1.{in,out} | awk '$1 - $2 > 1e-6 || $2 - $1 > 1e-6 { exit 1 }'
}

# Divides the two readings on each line. Bash 5.3 prints a time just under 2 s as `1.:00`.
divide_readings() {
  awk 'function seconds(reading) { return reading ~ /:/ ? reading + 1 : reading }
    { printf "%.2f\n", seconds($1) / seconds($2) }'
}

# Prints the median ratio of two ways to judge a problem, over an odd number of rounds.
print_ratio() {
  local problem=$1 rounds=$2 measured=$3 baseline=$4 round measured_seconds baseline_seconds
  for ((round = 0; round < rounds; round++)); do
    measured_seconds=$({ time "$measured" "$problem" >/dev/null; } 2>&1)
    baseline_seconds=$({ time "$baseline" "$problem" >/dev/null; } 2>&1)
    echo "$measured_seconds $baseline_seconds"
  done | divide_readings | sort -n | sed -n "$((rounds / 2 + 1))p"
}

add_cases 100 hundred
add_cases 1000 thousand
add_cases 2000 large
add_cases 2000 large_apart/in large_apart/out
add_decimals 1000000 decimals
ratio=$(print_ratio hundred 15 by_name by_bare_loop)
echo "100 cases: $ratio times a bare diff loop"
ratio=$(print_ratio thousand 3 by_paths by_name)
echo "1,000 paths: $ratio times their problem's name"
ratio=$(print_ratio large 5 one_in_two_folders one_in_a_flat_folder)
echo "one case among 2,000 in in/ and out/: $ratio times a flat folder"
ratio=$(print_ratio decimals 5 with_tolerance by_bare_pipeline)
echo "a million decimals with --tolerance: $ratio times a bare paste | awk"
