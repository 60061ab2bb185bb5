# The start of stderr, which a report shows above its end if the program may have crashed.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Shell code that prints a cause and then a long trace, as Java does when its stack overflows.
long_trace='{ echo boom; seq 1024; } >&2'

test_crash_shows_the_start_of_stderr() {
  verdict RE "$long_trace; exit 1"
  check shows 'start of stderr' boom {1..5} ...
  check shows 'end of stderr' {1010..1024}
  rerun
  check shows 'start of stderr' boom {1..39} ...
  check shows 'end of stderr' {825..1024}
  expect 1 ^RE --stress 1 --generator echo --reference cat toy -- sh -c "$long_trace; kill \$\$"
  check shows 'start of stderr' boom {1..5} ...
}

test_crash_of_a_generator_or_reference_shows_the_start_of_stderr() {
  local crash="$long_trace; false"
  expect 1 'the generator failed' --stress 1 --generator "$crash" --reference cat toy -- cat
  check shows 'start of stderr' boom {1..5} ...
  expect 1 'the reference failed' --stress 1 --generator echo --reference "$crash" toy -- cat
  check shows "start of the reference's stderr" boom {1..5} ...
  # Here a pipeline hides the crash, and only the empty answer tells of it.
  expect 1 'is empty' --stress 1 --generator echo --reference "($crash) | cat" toy -- cat
  check shows "start of the reference's stderr" boom {1..5} ...
}

# When a thread dies in Java, the program ends with status 0, or waits for that thread's result.
test_crash_is_suspected_of_a_program_that_printed_nothing() {
  verdict WA "$long_trace"
  check shows 'start of stderr' boom {1..5} ...
  check shows 'end of stderr' {1010..1024}
  verdict TLE "$long_trace; sleep 30" --time 0.5
  check shows 'start of stderr' boom {1..5} ...
  expect 1 ^WA --stress 1 --generator 'echo 1' --reference cat toy -- sh -c "$long_trace"
  check shows 'start of stderr' boom {1..5} ...
}

test_crash_is_not_suspected_of_a_program_that_printed_unless_it_gets_re() {
  verdict WA "$long_trace; echo 16"
  check lacks 'start of'
  verdict TLE "$long_trace; echo 16; sleep 30" --time 0.5
  check lacks 'start of'
  verdict OLE "$long_trace; yes" --time 30
  check lacks 'start of'
  verdict RE "$long_trace; echo 16; exit 1"
  check shows 'start of stderr' boom {1..5} ...
}

test_crash_is_always_suspected_in_a_case_named_alone() {
  local ending
  for ending in : 'echo 16' 'echo 16; sleep 30'; do
    expect 1 '^(WA|TLE)' --time 0.5 toy/one -- sh -c "$long_trace; $ending"
    check shows 'start of stderr' boom {1..39} ...
    check shows 'end of stderr' {825..1024}
  done
}

test_crash_shows_stderr_in_one_piece_if_its_start_meets_its_end() {
  local count
  for count in 15 16 21; do
    verdict RE "seq $count >&2; exit 1"
    check shows 'end of stderr' "$(seq $count)"
    check lacks 'start of'
  done
  # The last 1,200 bytes begin inside the first line.
  verdict RE 'printf "the cause\n%01195d\n" 0 >&2; exit 1'
  check shows 'end of stderr' 'the cause' "$(printf %01195d 0)"
  check lacks 'start of'
}

test_crash_shows_no_text_twice() {
  verdict RE '{ seq 21; printf 22; } >&2; exit 1'
  check shows 'start of stderr' {1..6} ...
  check shows 'end of stderr' {8..22}
  # The last 1,200 bytes begin inside a character.
  verdict RE 'printf "%0201d\nboom 𝟘%01198d\n" 0 0 >&2; exit 1'
  check shows 'start of stderr' "$(printf %0200d 0)..." 'boom 𝟘'
  check shows 'end of stderr' "$(printf %01198d 0)"
}

test_crash_escapes_the_start_of_stderr_and_has_room_for_a_message() {
  local line
  verdict RE '{ printf "\033[2J\0\377\n%0200d\n%0201d\n" 0 0; seq 15; } >&2; exit 1'
  check shows 'start of stderr' '\x1b[2J\x00\xff' "$(printf %0200d 0)"{,...}
  # The width counts characters, however many bytes they take.
  line=$(printf '한%.0s' {1..150})
  verdict RE "{ echo $line; echo $line$line; seq 15; } >&2; exit 1"
  check shows 'start of stderr' "$line" "$(printf '한%.0s' {1..200})..."
}

test_crash_points_to_the_rerun_only_if_stderr_is_cut_short() {
  local noise hint='the rerun shows more'
  for noise in 'seq 22' 'printf "%0201d\n" 0; seq 15'; do
    verdict RE "{ $noise; } >&2; exit 1"
    check matches "$hint"
  done
  for noise in 'seq 15' 'seq 21' 'seq -f %099g 16'; do
    verdict RE "{ $noise; } >&2; exit 1"
    check lacks "$hint"
  done
  # That one report is whole says nothing of the next.
  add_pair two '15\n'
  verdict WA 'seq 16 >&2; echo 16; [ -e ran ] || { : >ran; exit 1; }'
  check [ "$(grep -c "$hint" <<<"$output")" = 1 ]
}

test_crash_after_a_flood_shows_the_end_alone() {
  local flood="yes | head -c 2000000 >&2; $await_cap"
  verdict RE "$flood; $long_trace; exit 1" --time 30
  check lacks 'start of'
  check shows 'end of stderr' {1010..1024}
  # The next case has a start of its own.
  add_pair two '15\n'
  verdict RE "[ -e ran ] || { : >ran; $flood; }; $long_trace; exit 1" --time 30
  check shows 'start of stderr' boom {1..5} ...
}
