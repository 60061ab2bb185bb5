# What run_tests.sh says of its own sections is true.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_sections_keep_to_what_they_state() {
  output=$(awk -f "$here/layout.awk" "$root/run_tests.sh" "$root/run_tests.sh" 2>&1)
  check [ $? = 0 ]
  check [ -z "$output" ]
}

test_sections_may_take_no_variable_from_below() {
  cat >script <<'SCRIPT'
#   1. Upper  reads
#   2. Lower  owns
# ---- 1. Upper: reads ----
# Calls: nothing
# Takes: count
# Owns:  nothing
show() {
  echo "$count"
}
# ---- 2. Lower: owns ----
count=0
SCRIPT
  output=$(awk -f "$here/layout.awk" script script 2>&1)
  check [ "$output" = 'line 8: count stands below Upper' ]
}
