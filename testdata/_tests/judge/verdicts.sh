# Each verdict but MLE, which memory.sh has.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_comparison() {
  local text
  for text in '15' '15\r\n' '\357\273\27715\n' '15  \r\n \n\n'; do
    verdict AC "printf '$text'"
  done
  for text in '' '16\n' '1 5\n' ' 15\n' '\n15\n' '15\t\n' '015\n' '15.0\n' '15\n15\n' '15\0\n' \
    '15\n\0' '1\r5\n' '15\r\r\n' '15\001\n' '15\n\357\273\277'; do
    verdict WA "printf '$text'"
  done
  for text in '15' '\0357\0273\027715 \r\n\r\n' '\0377\03761\00005\0\r\0\n\0' \
    '\0376\0377\00001\00005'; do
    add_pair one "$text"
    verdict AC 'echo 15'
  done
  # Neither side is a pattern.
  add_pair one '15\n'
  verdict WA "echo '*'"
  add_pair one '1*\n'
  verdict WA 'echo 15'
}

test_an_output_that_cannot_be_read_is_no_pass() {
  local code
  add_pair two '15\n'
  obey_permissions || return
  for code in 'chmod 0' rm; do
    verdict WA "echo 16; $code"' "$TMPDIR"/*/run.*.stdout'
    check matches '^0 passed, 2 failed$'
    check matches 'actual: .*cannot be read'
    check lacks 'denied|No such'
  done
  # Nor may a file that cannot be opened pass for the one that was read before it.
  sed -n '/^read_if_small()/,/^}/p' "$root/run_tests.sh" >read.sh
  output=$("$BASH" -c 'source ./read.sh; REPLY=15; read_if_small absent || echo "($REPLY)"' 2>&1)
  check matches '^\(\)$'
}

test_a_failed_comparison_is_no_pass() {
  add_tool sed 'exit 1'
  PATH=$PWD/bin:$PATH expect 2 '^error' toy -- echo 16
}

# At these sizes a quadratic step would never finish.
test_large_answers() {
  seq 2800000 >"$data/one.out"
  verdict AC 'printf %s "$(seq 2800000)"' --time 30
  verdict WA 'seq 2 2800001' --time 30
  check matches 'line 1, column 1:'
  check shows output '1 | 2' '2 | 3' '3 | 4' '4 | 5' '5 | 6' '6 | 7' ...
  check [ ${#output} -le 1000 ]
  seq 400000 | tr '\n' ' ' >"$data/one.out"
  verdict WA 'seq 399999 | tr "\n" " "; printf "%2000000s  \n" x' --time 30
  check matches 'line 1, column 2688889:'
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
  verdict TLE 'kill -STOP $$' --time 0.1
  verdict TLE 'echo 15; sleep 2; : >still_running' --time .1
  check [ ! -e still_running ]
  # Each case has the whole limit to itself.
  add_pair two '15\n'
  add_pair three '15\n'
  verdict AC 'sleep 0.6; echo 15' --time 1.5
}

# A TIMEFORMAT without a percent sign is printed as it stands.
give_clock_reading() {
  local reading=$1
  sed "s/TIMEFORMAT=%3R/TIMEFORMAT=$reading/" "$root/run_tests.sh" >"$tree/run_tests.sh"
}

test_a_time_that_bash_rounds_without_carrying() {
  give_clock_reading 0.:00
  verdict 'TLE  1\.000s  toy/one$' 'echo 15' --time 0.999
  verdict 'AC   1\.000s  toy/one$' 'echo 15' --time 1
  verdict 'WA   1\.000s  toy/one$' 'echo 16'
  give_clock_reading 9.:00
  verdict 'TLE  10\.000s  toy/one$' 'echo 15' --time 9.999
  give_clock_reading 9.999
  verdict 'AC   9\.999s  toy/one$' 'echo 15' --time 9.999
}

test_the_benchmark_carries_a_rounded_time_too() {
  sed -n '/^divide_readings()/,/^}/p' "$here/benchmark.sh" >divide.sh
  output=$(printf '%s\n' '2.:00 0.:00' '1.500 0.500' | "$BASH" -c '. ./divide.sh; divide_readings')
  check [ "$output" = $'3.00\n3.00' ]
}

test_output_limit() {
  verdict 'OLE .*\(past 1 MiB\)$' 'yes' --time 30
  verdict OLE 'cat /dev/zero' --time 30
  verdict OLE 'head -c 2000000 /dev/zero; sleep 2; : >still_running' --time 30
  check [ ! -e still_running ]
  verdict AC 'echo 15; yes "" | head -c 1048573' --time 30
  verdict OLE 'echo 15; yes "" | head -c 1048574' --time 30
  verdict AC 'head -c 5000000 /dev/zero >own; echo 15' --time 30
  yes | head -c 600000 >"$data/one.out"
  verdict AC 'yes | head -c 600000; yes "" | head -c 1800000; sleep 0.2' --time 30
  verdict 'OLE .*\(past 2 MiB\)$' 'yes | head -c 600000; yes "" | head -c 1800001' --time 30
}

test_each_case_has_an_output_limit_of_its_own() {
  yes 15 | head -c 600000 >"$data/large.out"
  cp "$data/large.out" "$data/large.in"
  expect 1 '^OLE .*toy/one \(past 1 MiB\)$' --time 30 toy \
    -- sh -c 'sed "s/5 3/15/"; yes "" | head -c 1100000'
  check judged large
}

test_each_case_gets_a_verdict_of_its_own() {
  local code number=0
  for code in yes 'echo 16' 'exit 3' 'sleep 30'; do
    add_pair $((number += 1)) '15\n'
    echo "$code" >"$data/$number.in"
    add_pair $((number += 1)) '15\n'
    echo 'echo 15' >"$data/$number.in"
  done
  expect 1 '^4 passed, 4 failed$' --time 1 'toy/[1-8]' -- sh
  check judged 2 4 6 8
}

test_a_flood_on_stderr_is_capped() {
  verdict AC "head -c 5000000 /dev/zero >&2; $await_cap; echo 15" --time 10
  verdict RE 'yes | head -c 50000000 >&2; echo last words >&2; exit 1' --time 30
  check matches '^ +last words$'
}
