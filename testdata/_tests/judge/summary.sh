# The line above the summary that repeats a verdict which may have scrolled away.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# The first failing verdict must stand again, once, with only warnings and the summary below it.
repeats_first_failure() {
  local verdict_line ending
  verdict_line=$(grep -E '^(WA|RE|TLE|BAD) ' <<<"$output" | head -n 1)
  ending=$(sed -n '/^first failure: /,$p' <<<"$output" | grep -v '^warning: ' | sed '$d')
  [[ $ending == "first failure: $verdict_line" && ${output##*$'\n'} == *' failed' ]]
}

test_summary_repeats_the_first_failure_if_a_pass_followed() {
  local name
  for name in $'1\e[2J %s' 2 3 4; do
    add_pair "$name" '16\n'
  done
  expect 1 '^1 passed, 4 failed$' toy -- echo 15
  check repeats_first_failure
  check matches '^first failure: WA .* toy/1\\x1b\[2J %s$'
  add_pair 0 ''
  expect 1 '^first failure: BAD  testdata/toy/0.out is empty$' toy -- sh -c 'echo 15' --time
  check repeats_first_failure
  check warns 'went to the program'
}

test_summary_does_not_take_a_pass_for_the_first_failure() {
  add_pair 1 '15\n'
  add_pair 2 '16\n'
  expect 1 '^first failure: WA .* toy/2$' toy -- echo 15
  check judged 1 one
}

test_summary_repeats_the_first_failure_below_a_long_log() {
  local noise stress=(--stress 1 --time 0.2 --generator echo)
  for noise in 'seq 16' 'seq 15; printf x' 'yes "" | head -n 16' 'seq 300'; do
    expect 1 '^WA' toy/one -- sh -c "{ $noise; } >&2; echo 16"
    check repeats_first_failure
  done
  # The start of this one meets its end, so all of it is shown as the end.
  verdict RE 'seq 16 >&2; exit 1'
  check repeats_first_failure
  expect 1 '^first failure: TLE' "${stress[@]}" --reference 'seq 300 >&2; cat' toy -- sleep 9
  check repeats_first_failure
  expect 1 '^first failure: BAD' --stress 1 --generator 'seq 16 >&2; false' --reference cat toy \
    -- cat
  check repeats_first_failure
}

test_summary_repeats_nothing_after_a_pass_or_a_short_report() {
  verdict AC 'seq 300 >&2; echo 15'
  check lacks 'first failure'
  expect 1 '^WA' toy/one -- sh -c 'seq 15 >&2; echo 16'
  check lacks 'first failure'
  add_pair two '16\n'
  add_pair zero '16\n'
  expect 1 '^1 passed, 2 failed$' toy -- sh -c 'seq 300 >&2; echo 15'
  check lacks 'first failure'
  verdict RE 'seq 300 >&2; exit 1'
  check lacks 'first failure'
}
