# Comparing decimals with --tolerance.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Each argument after the second is ANSWER|OUTPUT, and must get the verdict.
with_tolerance() {
  local tolerance=$1 wanted=$2 texts
  for texts in "${@:3}"; do
    add_pair one "${texts%|*}\n"
    printf '%b\n' "${texts#*|}" >text
    verdict "$wanted" 'cat text' --tolerance "$tolerance"
  done
}

test_tolerance_is_absolute_or_relative() {
  with_tolerance 1e-6 AC '41.47|41.470' '0|-0.0000000' '0|1e-6' '1000000|1000001' '-5|-5.000004' \
    '.5 5. +5|0.5 5 05e0' '0|1e-999' '1e999|1.0000001E+999'
  with_tolerance 1e-6 WA '0|1.01e-6' '1000000|1000001.01' '5|-5' '0|1e999' '1e999|0' '1e999|2e999'
  with_tolerance 1e-6 WA '-1000000|-1000001.01' '-1000000|-999998.99'
  with_tolerance 0.1 AC '1|1.1' '0.3|0.4' '30|27'
  with_tolerance 0.1 WA '1|1.100000001' '27|30' '27|29.9'
  with_tolerance 0 AC '41.47|4147.00e-2' '0|-0.0'
  with_tolerance 0 WA '9007199254740993|9007199254740992' '1|10'
}

test_tolerance_at_the_ends_of_floating_point() {
  with_tolerance 1e-15 AC '0|1e-16'
  with_tolerance 9e-16 WA '0|1e-16' '1|1.0000000000000000001'
  # To most awks such an exponent is infinite, and they would read 0.1einf as 0.1.
  with_tolerance 1e-6 WA "0.1|1e1$(printf %0400d 0)"
}

# Each of these would pass if an awk were trusted to read it and do the sum.
test_tolerance_does_not_trust_floating_point() {
  local zeros
  zeros=$(printf %0400d 0)
  with_tolerance 1e-6 WA "1$zeros|2$zeros" '1e400|2e400' '1.5|1.5.0' '1.5|1.5e' '1-2|1'
  with_tolerance 0 WA '0.1|0.10000000000000000001'
}

test_tolerance_reads_a_leading_zero_as_decimal() {
  local PATH=$PWD/bin:$PATH tolerance
  # Of the common awks, only that of BusyBox reads 010 as 8.
  ! busybox awk 'BEGIN {}' 2>/dev/null || add_tool awk 'exec busybox awk "$@"'
  with_tolerance 1e-6 AC '10|010' '010|10.0'
  with_tolerance 1e-6 WA '8|010' '010|8' '-8|-010'
  with_tolerance 1e-6 AC '1e10|1e010' '1e010|1e10' '1e10|1E+010' '1|1e000'
  with_tolerance 1e-6 WA '1e8|1e010' '1e010|1e8' '1e8|1E+010'
  with_tolerance 0 AC '1e-10|1e-010'
  for tolerance in 01e-3 0010e-4 00.001 10000000e-010; do
    with_tolerance $tolerance AC '1|1.001'
    with_tolerance $tolerance WA '1|1.0011'
  done
  expect 2 'needs a number below 1' --tolerance 010e-1
}

test_tolerance_reads_up_to_the_last_byte() {
  add_pair one '1.000000 2'
  verdict WA 'printf "1 3"' --tolerance 1e-6
  add_pair one '1'
  verdict AC 'printf 1.0' --tolerance 1e-6
  verdict WA 'printf "1.0\n\n\n\n2"' --tolerance 1e-6
  check matches 'line 5, column 1'
  add_pair one '1.0\n\n\n\n2'
  verdict WA 'printf 1' --tolerance 1e-6
  check matches 'line 5, column 1'
}

test_tolerance_leaves_all_else_as_it_is() {
  with_tolerance 0.9 AC 'nan inf 1.5x 1|nan inf 1.5x 1.0' 'a\t1  2\n\n3|a\t1.0  2.0 \r\n\n3.0\n'
  with_tolerance 0.9 WA '0|nan' 'inf|Inf' '16|0x10' '1.5|1.5x' '0|.' '0|-' '1 0|1' '1|1 0' \
    '1\n0|1' '1|1\n0' '1\n0\n1|1\n\n1' '1 2|1  2' '1 2|1\t2' '1 2|1\n2' '1| 1' '1|1\0' \
    '1 \01|1.0 \0' '1.000000000|1\n\n\n\n\t'
}

test_tolerance_needs_a_number() {
  local value
  for value in '' -1 abc nan 1e 0x1 '1 2'; do
    expect 2 '--tolerance needs' --tolerance "$value"
  done
}

test_tolerance_of_one_or_more_is_refused() {
  local value
  for value in 1e6 1 1.0 .1e1 10e-1 1e99 1e999; do
    expect 2 "^error: --tolerance needs a number below 1, such as 1e-6, not '$value' " \
      --tolerance $value toy -- echo 0
    check lacks passed
  done
  for value in 1e-6 0 0.999 9e-1 0e6 1e-999; do
    verdict AC 'echo 15' --tolerance $value
    verdict WA 'echo 0' --tolerance $value
  done
}

test_tolerance_points_at_the_first_distant_word() {
  with_tolerance 1e-3 WA '1\n2 3 4 5|1.00000\n2.0001 3.00 4.1 6'
  check matches '^ +line 2, column 5:$'
  check matches '^ +expected: 2 3 4 5$'
  check matches '^ +actual:   2.0001 3.00 4.1 6$'
  check matches '^ +4.1 is not within 1e-3 of 4$'
  check matches 'rerun: .* --tolerance 1e-3 toy/one'
  with_tolerance 1e-3 WA '1 2|1.0001'
  check matches 'line 1, column 2: the output stops early$'
  check lacks 'not within'
}

test_tolerance_is_suggested_for_decimals_only() {
  local texts
  for texts in '41.47|41.470' 'x 0|x -0.00' '1.25 a|1.35 a'; do
    add_pair one "${texts%|*}\n"
    verdict WA "echo '${texts#*|}'"
    check matches --tolerance
  done
  for texts in '15|16' '1.5 a|1.5 b' '1.5|1.5 2' 'v1.5|v1.6'; do
    add_pair one "${texts%|*}\n"
    verdict WA "echo '${texts#*|}'"
    check lacks --tolerance
  done
}

test_tolerance_leaves_room_for_more_decimals() {
  local options=(--tolerance 1e-6 --time 30)
  yes 0.5 | head -n 200000 >"$data/one.out"
  verdict AC 'yes 0.500000000000000 | head -n 200000' "${options[@]}"
  verdict 'OLE .*\(past 3 MiB\)$' 'yes 0.500000000000000 | head -n 200000' --time 30
  # Padded to 16 times the answer's size, and then to one byte more.
  yes 0.5 | head -n 20000 >"$data/one.out"
  verdict AC 'yes 0.5 | head -n 20000; printf %1200000s' "${options[@]}"
  verdict OLE 'yes 0.5 | head -n 20000; printf %1200001s' "${options[@]}"
}

# At this size a quadratic step would never finish.
test_tolerance_on_a_long_line() {
  seq 300000 | tr '\n' ' ' >"$data/one.out"
  verdict AC 'seq 300000 | sed "s/$/.0/" | tr "\n" " "' --tolerance 1e-9 --time 30
}
