# The lines of input, output and answer that stand under a failure.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_excerpt_shows_what_a_program_printed_to_debug() {
  add_pair one '1\n'
  echo 'fn main() { println!("a=1"); println!("b=2"); println!("1"); }' >mine.rs
  expect 1 '^ +actual:   a=1$' toy/one -- mine.rs
  check shows input '5 3'
  check shows output '1 | a=1' '2 | b=2' '3 | 1'
  check shows answer '1 | 1'
  expect 1 '^WA' toy -- mine.rs
  check shows output '1 | a=1' '2 | b=2' '3 | 1'
  check lacks answer:
}

test_excerpt_stands_under_every_verdict_with_a_difference() {
  echo 'fn main() { println!("a=1"); println!("b=2"); panic!("the cause") }' >mine.rs
  expect 1 '^RE' toy -- mine.rs
  check shows output '1 | a=1' '2 | b=2'
  check matches 'the cause'
  verdict TLE 'echo a; echo b; sleep 30' --time 0.5
  check shows output '1 | a' '2 | b'
  verdict OLE yes --time 30
  check shows output {1..6}' | y' ...
  expect 1 '^WA' --stress 1 --generator echo --reference cat toy -- printf 'a\nb'
  check shows output '1 | a' '2 | b'
  add_pair one '1\n2\n'
  expect 1 '^RE' toy/one -- sh -c 'seq 2; false'
  check lacks 'output:|answer:'
}

test_excerpt_needs_more_than_one_line_on_either_side() {
  local text
  for text in '' 16 '16\n' '16\r\n\r\n'; do
    expect 1 '^WA' toy/one -- printf "$text"
    check lacks 'output:|answer:'
  done
  add_pair one '1\n2\n'
  expect 1 '^WA' toy/one -- echo 1
  check shows output '1 | 1'
  check shows answer '1 | 1' '2 | 2'
  expect 1 '^WA' toy/one -- true
  check lacks output:
  check shows answer '1 | 1' '2 | 2'
}

test_excerpt_starts_two_lines_above_the_difference() {
  yes a | head -n 9000 >"$data/one.out"
  sed '7000s/a/b/' "$data/one.out" >text
  verdict WA 'cat text'
  check shows output ... {6998,6999}' | a' '7000 | b' {7001..7003}' | a' ...
  expect 1 '^WA' toy/one -- cat text
  check shows output ... {6998,6999}' | a' '7000 | b' {7001..7037}' | a' ...
  check shows answer ... {6998..7037}' | a' ...
  # No dots stand where nothing is left out.
  verdict WA 'sed -n 6998,7003p text'
  check shows output {1,2}' | a' '3 | b' {4..6}' | a'
  verdict WA 'head -n 10 text'
  check shows output ... {9,10}' | a'
  check matches '^ {8}9 \| a$'
  # With a tolerance, the first difference is the first that counts.
  seq 5 >"$data/one.out"
  verdict WA 'printf "%s\n" 1.0 2 3 4 6' --tolerance 1e-6
  check shows output ... '3 | 3' '4 | 4' '5 | 6'
}

test_excerpt_cuts_a_long_line_and_goes_on() {
  local cut
  cut=$(printf %080d 0)...
  printf '%050000d\n' 0 0 | tee "$data/one.out" >"$data/one.in"
  echo 1 >>"$data/one.out"
  echo 2 >>"$data/one.in"
  expect 1 '^WA' toy/one -- cat
  check shows input "$cut" "$cut" 2
  check shows output {1,2}" | $cut" '3 | 2'
  check shows answer {1,2}" | $cut" '3 | 1'
  # The width counts characters, however many bytes they take.
  cut=$(printf '𝟘%.0s' {1..80})
  printf '%s\n' "$cut" "$cut$cut" >text
  verdict WA 'cat text'
  check shows output "1 | $cut" "2 | $cut..."
}

test_excerpt_is_escaped_and_leaves_out_what_is_forgiven() {
  add_pair one '\0377\03761\0\r\0\n\00002\0\r\0\n\0'
  expect 1 '^WA' toy/one -- printf '\357\273\2771 \r\n\n\033[2J\0%%s\t\377\n'
  check shows output '1 | 1' '2 |' '3 | \x1b[2J\x00%s\t\xff'
  check shows answer '1 | 1' '2 | 2'
}

test_excerpt_says_that_an_input_is_empty() {
  local empty='^ {5}the input is empty$'
  local stress=(--stress 2 --seed 0 --generator 'f() { [ "$1" = 1 ] || echo 7; }; f')
  expect 1 "$empty" "${stress[@]}" --reference 'echo 7' toy -- cat
  expect 1 "$empty" "${stress[@]}" --reference false toy -- cat
  : >"$data/one.in"
  expect 1 "$empty" toy/one -- cat
  echo >"$data/one.in"
  expect 1 '^ +input:$' toy/one -- cat
  check lacks "$empty"
}
