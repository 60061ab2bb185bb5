# Each verdict, and the report that explains it.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # harness_tests.sh shares its variables with this file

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
  add_pair one '1*\n'
  verdict WA 'echo 15'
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

test_a_flood_on_stderr_is_capped() {
  verdict AC 'head -c 5000000 /dev/zero >&2
    while [ -n "$(find "$TMPDIR" -type f -size +1048576c)" ]; do sleep 0.05; done
    echo 15' --time 10
  verdict RE 'yes | head -c 50000000 >&2; echo last words >&2; exit 1' --time 30
  check matches '^ +last words$'
}

test_memory_limit() {
  if ! command time true 2>/dev/null; then
    skip 'measuring memory needs the time program'
    return
  fi
  verdict 'AC .* [1-9][0-9]* MB ' 'echo 15' --memory 200
  verdict MLE 'dd if=/dev/zero of=/dev/null bs=50000000 count=1; echo 15' --memory 30 --time 30
  check lacks 'column|expected'
  verdict 'RE .*status 3' 'echo 15; exit 3' --memory 200
  verdict 'TLE .* \? MB ' 'sleep 30' --memory 200 --time 0.2
}

test_a_program_is_stopped_at_the_memory_limit() {
  local ps
  if ! command time true 2>/dev/null; then
    skip 'measuring memory needs the time program'
    return
  fi
  verdict 'MLE .* [2-5][0-9] MB  toy/one$' "$hoard" --memory 20 --time 20
  # The limit is on the largest process, and not on their sum.
  verdict AC "$hoard & $hoard & sleep 0.5; echo 15" --memory 70 --time 20
  for ps in 'exit 1' 'echo usage: ps -x'; do
    add_tool ps "$ps"
    PATH=$PWD/bin:$PATH verdict 'TLE .* \? MB ' "$hoard" --memory 20 --time 0.3
  done
}

test_memory_by_bsd_time() {
  local five_mebibytes
  add_tool gtime 'exit 1'
  for five_mebibytes in 5242880 5120; do # as macOS and FreeBSD count
    add_tool time '[ "$1" = -l ] || exit
      echo " '$five_mebibytes'  maximum resident set size" >"$3"; shift 3; "$@"'
    PATH=$PWD/bin:$PATH verdict 'AC .* 5 MB ' 'echo 15' --memory 5
    PATH=$PWD/bin:$PATH verdict MLE 'echo 15' --memory 4
  done
  add_tool time 'exit 1'
  PATH=$PWD/bin:$PATH expect 2 'cannot measure memory' --memory 5
}

# Given the answer, a program that prints the text must be told the place and both sides.
difference() {
  local answer=$1 text=$2 place=$3 expected=$4 actual=$5
  add_pair one "$answer"
  printf %b "$text" >text
  verdict WA 'cat text'
  check matches "^ +line $place\$"
  check matches "^ +expected: $expected\$"
  check matches "^ +actual:   $actual\$"
}

test_report_shows_the_first_difference() {
  local most
  most=$(seq 49 | tr '\n' ' ')
  difference "${most}50" "${most}51" '1, column 140:' '\.\.\..* 49 50' '\.\.\..* 49 51'
  difference "1 $most" "2 $most" '1, column 1:' '1 1 2 .*\.\.\.' '2 1 2 .*\.\.\.'
  difference "$(seq 10)" "$(seq 11 20)" '1, column 2:' 1 11
  difference '1\n2\n3\n' '1 \r\n2\r\n4\r\n' '3, column 1:' 3 4
  difference '1\n2\n3\n' '1\n2\n' '3, column 1: the output stops early' 3 '\(nothing\)'
  difference '1\n' '1\n\n3\n' '3, column 1: the output goes on past the answer' '\(nothing\)' 3
  difference '1\n2\n' '1\n\n2\n' '2, column 1:' 2 '\(nothing\)'
}

test_report_shows_text_and_escapes_the_rest() {
  local kept=라마바사아자차카타
  difference '정답\n' '오답\n' '1, column 1:' 정답 오답
  difference "가나다${kept}각" "가나다${kept}간" '1, column 13:' "[.]{3}${kept}각" "[.]{3}${kept}간"
  difference 15 '1\033[2J\0\t\r\0377\0177' '1, column 2:' 15 '1\\x1b\[2J\\x00\\t\\r\\xff\\x7f'
  difference '1 5' '1\0302\02405\0302\0233' '1, column 2:' '1 5' '1\\xc2\\xa05\\xc2\\x9b'
  add_pair $'clear\e[2J' '15\n'
  touch "$data/"$'notes\e[2J\n'
  expect 1 'toy/clear\\E' toy -- sh -c 'printf "\033[2J" >&2'
  check lacks $'\e'
  expect 2 'unknown problem .\\x1b\\n.' $'\e\n'
}

test_report_shows_the_end_of_stderr() {
  echo 'fn main() { for i in 0..20 { eprintln!("debug {}", i); } panic!("the cause"); }' \
    >"$tree/toy/src/main.rs"
  RUST_BACKTRACE=1 expect 1 'the cause'
  check lacks 'column|debug 0'
  verdict RE 'printf "%90000s" "the cause" >&2; exit 1'
  check matches 'the cause$'
}

test_report_shows_more_stderr_for_a_case_named_alone() {
  local crash='echo the cause; seq -f "frame %0140g" 195'
  add_pair two '15\n'
  expect 1 '^ +the cause$' toy/one -- sh -c "{ seq 300000; sleep 0.2; $crash; } >&2"
  check [ "$(wc -l <<<"$output")" -le 215 ]
  expect 1 '0195$' toy/one toy/two -- sh -c "{ $crash; } >&2"
  check lacks '^ +the cause$'
}

test_report_is_short() {
  seq 100000 >"$data/one.in"
  verdict WA 'tr -d "\n"; seq 100000 >&2'
  check matches '^ +6$'
  check lacks '^ +7$'
  check [ "$(wc -l <<<"$output")" -le 30 ]
  check [ ${#output} -le 1500 ]
}

test_report_says_how_the_input_is_saved() {
  local form
  verdict WA true
  check lacks 'is saved'
  for form in '\0377\03765\0|as UTF-16' '\00005\0\n|as UTF-16' '5\r\n|with CRLF line ends' \
    '\0357\0273\02775\n|with a byte-order mark' \
    '\0357\0273\02775\r\n|with a byte-order mark and with CRLF line ends'; do
    printf %b "${form%|*}" >"$data/one.in"
    verdict RE false
    check matches "the input is saved ${form#*|},"
  done
  verdict AC 'echo 15'
  check lacks 'is saved'
}

test_report_ends_with_a_command_that_reruns_the_case() {
  local first
  add_pair 'deep/two words' '15\n'
  expect 1 '^0 passed, 1 failed$' --time 9 toy/deep -- sh -c 'echo "$0"' 'a b'
  first=$output
  output=$(sed -n 's/^ *rerun: //p' <<<"$output" | "$BASH")
  check [ "${output#*s  }" = "${first#*s  }" ]
}

test_report_explains_three_failures() {
  local name
  for name in 1 2 3 4 5; do
    add_pair $name '16\n'
  done
  add_pair 0 ''
  expect 1 '^1 passed, 6 failed$' toy -- echo 15
  check [ "$(grep -c ^WA <<<"$output")" = 5 ]
  check [ "$(grep -c expected: <<<"$output")" = 3 ]
  check [ "$(grep -c 'to see another' <<<"$output")" = 1 ]
  output=$(sed -n '/to see another/{n;p;}' <<<"$output" | "$BASH")
  check matches '^WA .*toy/4$'
  check matches 'expected: 16$'
  expect 1 '^0 passed, 3 failed$' 'toy/[1-3]' -- echo 15
  check lacks 'to see another'
}

test_fail_fast() {
  add_pair 1 '15\n'
  add_pair 2 '16\n'
  expect 1 '^1 passed, 1 failed$' --fail-fast toy -- echo 15
  check matches 'expected: 16$'
  expect 0 '^2 passed, 0 failed$' --fail-fast toy/1 toy/one -- echo 15
  mkdir "$tree/testdata/unsolved"
  expect 1 '^0 passed, 1 failed$' --fail-fast --all
}

test_colour_on_a_terminal() {
  if ! script -qec true /dev/null &>/dev/null; then
    skip "a terminal needs util-linux's script"
    return
  fi
  output=$(NO_COLOR='' script -qec '../a*/run_tests.sh toy -- echo 15' /dev/null)
  check matches $'\e\\[32mAC'
  output=$(NO_COLOR=1 script -qec '../a*/run_tests.sh toy -- echo 15' /dev/null)
  check matches '^AC'
}
