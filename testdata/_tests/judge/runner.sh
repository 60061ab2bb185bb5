# run.sh runs every test that it is asked for.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_runner_takes_every_argument() {
  judge=("$BASH" "$here/run.sh")
  expect 0 '^\[3/3\]' layout order
  expect 2 "^no file or test is named 'nonsense'$" layout nonsense
  check lacks passed
}
