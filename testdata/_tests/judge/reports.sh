# What is printed about a failure.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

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
}

test_report_tells_a_blank_line_from_nothing() {
  local blank='\(blank line\)' early='column 1: the output stops early'
  difference '1\n' '\n1\n' '1, column 1:' 1 "$blank"
  difference '1\n2\n' '1\n \r\n2\n' '2, column 1:' 2 "$blank"
  difference '1\n\n2\n' '1\n2\n' '2, column 1:' "$blank" 2
  difference '1\n' '\n' "1, $early" 1 "$blank"
  difference '1\n' '' "1, $early" 1 '\(nothing\)'
  difference '1\n2\n' '1' "2, $early" 2 '\(nothing\)'
  # In UTF-8 this byte could only continue a character.
  difference '1\n' '\0260\n' '1, column 1:' 1 '\\xb0'
}

test_report_shows_text_and_escapes_the_rest() {
  local kept=라마바사아자차카타
  difference '정답\n' '오답\n' '1, column 1:' 정답 오답
  difference "가나다${kept}각" "가나다${kept}간" '1, column 13:' "[.]{3}${kept}각" "[.]{3}${kept}간"
  difference 15 '1\033[2J\0\t\r\0377\0177' '1, column 2:' 15 '1\\x1b\[2J\\x00\\t\\r\\xff\\x7f'
  difference '1 5' '1\0302\02405\0302\0233' '1, column 2:' '1 5' '1\\xc2\\xa05\\xc2\\x9b'
  add_pair $'clear\e[2J' '15\n'
  touch "$data/"$'notes\e[2J\n'
  expect 1 's  toy/clear\\x1b\[2J$' toy -- sh -c 'printf "\033[2J" >&2'
  check lacks $'\e'
  expect 2 'unknown problem .\\x1b\\n.' $'\e\n'
}

test_report_escapes_a_name_like_any_other_text() {
  local name
  for name in $'a\tb c' $'b\nc' $'c\xe2\x80\xae' $'d\xc2\x9b' $'e\x01\x7f' 'f 예제' \
    $'g\xef\xbb\xbf'; do
    add_pair "$name" '15\n'
  done
  expect 0 '^7 passed' 'toy/[a-g]*' -- echo 15
  check judged 'a\tb c' 'b\nc' 'c\xe2\x80\xae' 'd\xc2\x9b' 'e\x01\x7f' 'f 예제' 'g\xef\xbb\xbf'
  is_linux 'a name that is not UTF-8' || return
  echo 15 >"$data/"$'\xff.out'
  expect 1 '^BAD  testdata/toy/\\xff.in is missing or unreadable$' toy -- echo 15
}

test_report_of_a_pass_needs_no_tool_for_a_name_in_letters() {
  add_pair '예제 é я ก ế 例' '15\n'
  add_tool od ': >called'
  PATH=$PWD/bin:$PATH expect 0 '^2 passed' toy -- echo 15
  check [ ! -e called ]
}

test_report_shows_the_end_of_stderr() {
  echo 'fn main() { for i in 0..20 { eprintln!("debug {}", i); } panic!("the cause"); }' \
    >"$tree/toy/src/main.rs"
  RUST_BACKTRACE=1 expect 1 'the cause'
  check lacks 'column|debug 6'
  verdict RE 'printf "%90000s" "the cause" >&2; exit 1'
  check matches 'the cause$'
}

test_report_drops_no_more_than_the_rest_of_a_character_that_it_cut() {
  local noise signs
  # Latin-1's degree sign could pass for such a rest.
  for noise in : 'seq 20' 'seq 2000'; do
    verdict WA "{ $noise; printf '\260C\n'; seq 14; } >&2; echo 16"
    check matches '^ +\\xb0C$'
  done
  verdict WA 'printf "\260%01199d" 0 >&2; echo 16'
  check matches '^ +\\xb00+$'
  signs=$(printf '\\0260%.0s' {1..1300})
  difference "${signs}1" "${signs}2" '1, column [0-9]+:' '\.\.\.(\\xb0){27}1' '\.\.\.(\\xb0){27}2'
  verdict WA 'cat text >&2; echo 16'
  check matches '^ +(\\xb0)+2$'
  # Both the report and the cap on a flood cut inside a character here.
  { yes 𝟘 | head -n 270000 | tr -d '\n' && echo; } >text
  verdict WA 'cat text >&2; echo 16'
  check matches '^ +(𝟘)+$'
  expect 1 '^ +(𝟘)+$' --time 30 toy/one -- sh -c "cat text >&2; $await_cap"
}

test_report_shows_more_stderr_for_a_case_named_alone() {
  local crash='echo the cause; seq -f "frame %0140g" 195'
  add_pair two '15\n'
  expect 1 '^ +the cause$' --time 30 toy/one -- \
    sh -c "{ seq 300000; $await_cap; $crash; } >&2"
  check [ "$(wc -l <<<"$output")" -le 215 ]
  expect 1 '0195$' toy/one toy/two -- sh -c "{ $crash; } >&2; echo 16"
  check lacks '^ +the cause$'
}

test_report_says_when_the_rerun_shows_more_stderr() {
  local noise hint='the rerun shows more'
  for noise in 'seq 16' 'seq 15; printf x' 'printf %01201d 1'; do
    verdict WA "{ $noise; } >&2; echo 16"
    check matches "$hint"
  done
  for noise in : 'seq 15' 'printf %01200d 1'; do
    verdict WA "$noise >&2; echo 16"
    check lacks "$hint"
  done
  expect 1 "$hint" --stress 1 --generator echo --reference cat toy -- sh -c 'seq 16 >&2; echo 16'
  expect 1 '^ +300$' toy/one -- sh -c 'seq 300 >&2'
  check lacks "$hint"
  # A reference has no rerun line, so it gets the room at once. A brief report would miss line 8.
  expect 1 '^ +the cause$' --stress 1 --generator echo \
    --reference '{ seq 7; echo the cause; seq 50; } >&2; false' toy -- cat
}

test_report_on_a_quiet_failure_after_a_noisy_one_says_nothing_of_stderr() {
  add_pair two '15\n'
  verdict WA '[ -e ran ] || seq 16 >&2; : >ran; echo 16'
  check [ "$(grep -c '^ *rerun:' <<<"$output")" = 2 ]
  check [ "$(grep -c 'stderr is cut short' <<<"$output")" = 1 ]
}

test_report_shows_more_input_for_a_case_named_alone() {
  seq -f '%070g' 100 >"$data/one.in"
  expect 1 '^ +0+40$' toy/one -- true
  check lacks '^ +0+41$'
  check matches '^ +\.\.\.$'
  # A case is not alone beside one of another problem.
  cp -R "$data" "$tree/testdata/bored_game"
  echo 'fn main() {}' | tee "$tree/toy/src/main.rs" >"$tree/bored_game/src/main.rs"
  expect 1 '^0 passed, 2 failed$' toy/one bored_game/one
  check lacks '^ +0+7$'
}

test_report_is_short() {
  seq 100000 >"$data/one.in"
  verdict WA 'tr -d "\n"; seq 100000 >&2'
  check matches '^ +6$'
  check lacks '^ +7$'
  check [ "$(wc -l <<<"$output")" -le 31 ]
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
  rerun
  check [ "${output#*s  }" = "${first#*s  }" ]
}

test_report_reruns_the_case_within_the_same_limits() {
  verdict TLE 'sleep 0.5; echo 15' --time 0.1
  rerun
  check matches ^TLE
  can_measure_memory || return
  verdict MLE "$hoard count=1; echo 15" --memory 20
  rerun
  check matches ^MLE
}

test_report_reruns_one_case_whatever_its_name() {
  local name names=('a[1]' 'a*' 'a?' 'a\1' a1 a1.in one one/1)
  for name in "${names[@]}"; do
    add_pair "$name" '15\n'
  done
  cd "$tree/testdata" || exit
  for name in "${names[@]}"; do
    expect 1 '^0 passed, 1 failed$' "$data/$name.in" -- true
    rerun
    check matches '^0 passed, 1 failed$'
    check [ "$(sed -n 's/^WA .*s  //p' <<<"$output")" = "toy/$name" ]
  done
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
