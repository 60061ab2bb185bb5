#!/usr/bin/env bash
# Times run_tests.sh on 100 trivial cases, as a ratio to a bare diff loop that runs in turn with it.
set -euo pipefail
export LC_ALL=C
TIMEFORMAT=%3R

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$(dirname -- "$0")/../../../run_tests.sh" "$work"
cd "$work"
mkdir -p testdata/copy
for number in {1..100}; do
  echo "$number" >"testdata/copy/$number.in"
  echo "$number" >"testdata/copy/$number.out"
done

bare_loop() {
  local input
  for input in testdata/copy/*.in; do
    cat <"$input" | diff - "${input%.in}.out"
  done
}

for _ in {1..15}; do
  harness=$({ time ./run_tests.sh copy -- cat >/dev/null; } 2>&1)
  bare=$({ time bare_loop; } 2>&1)
  echo "$harness $bare"
done | awk '{ printf "%.1f times the bare loop\n", $1 / $2 }' | sort -n | sed -n 8p # the median
