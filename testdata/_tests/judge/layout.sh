# What run_tests.sh says of its own sections is true.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_sections_keep_to_what_they_state() {
  output=$(awk -f "$here/layout.awk" "$root/run_tests.sh" "$root/run_tests.sh" 2>&1)
  check [ $? = 0 ]
  check [ -z "$output" ]
}
