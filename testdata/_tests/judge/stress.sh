# Generated cases: where they come from, and what becomes of a failure.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Gives `toy` a crate, and a stand-in for Cargo that runs the shell code as its generator.
add_crate() {
  local code=$1
  touch "$tree/toy/Cargo.toml"
  add_tool cargo '[ "$1" = build ] && exit; '"$code"
}

# A generator for `toy` that prints the given text.
add_generator() {
  local text=$1
  printf %s "$text" >lines
  add_crate 'cat lines'
}

test_stress_saves_a_failure_once() {
  local saved=$tree/testdata/bored_game/stress_7_0002
  local wrong=(--stress 20 --seed 7 bored_game -- cut -d ' ' -f 1)
  mkdir "${saved%/*}"
  expect 0 '^seed [0-9]+$' --stress 20 bored_game
  check matches '^20 passed, 0 failed$'
  echo mine >"$saved.ans"
  expect 1 '^1 passed, 1 failed$' "${wrong[@]}"
  check matches 'rerun: .* bored_game/stress_7_0002_2 -- cut'
  check [ "$(cat "$saved.ans" "${saved}_2.in" "${saved}_2.out")" = $'mine\n1 3\n0' ]
  expect 1 'stored already: bored_game/stress_7_0002_2$' "${wrong[@]}"
  check matches 'rerun: .* bored_game/stress_7_0002_2 -- cut'
  check [ ! -e "${saved}_3.in" ]
}

test_stress_overwrites_no_earlier_failure() {
  local input
  for input in a b c d; do
    expect 1 saved: --stress 1 --seed 1 --generator "echo $input" --reference cat toy -- true
  done
  check [ "$(cat "$data"/stress_1_0001{,_2,_3,_4}.in)" = $'a 2\nb 2\nc 2\nd 2' ]
}

test_stress_gives_a_crates_generator_the_seed_that_it_prints() {
  local seed
  add_crate 'shift $(($# - 2)); echo "$*" >>arguments; echo 7 7'
  for seed in 12 '' '' ''; do
    PATH=$PWD/bin:$PATH expect 0 "^seed $seed" --stress 1 ${seed:+--seed $seed} toy -- cat
    check matches "^seed $(sed -n '$s/^1 //p' arguments)\$"
  done
  # Three fresh seeds of 30 bits are as good as never all equal.
  check [ "$(sort -u arguments | wc -l)" -ge 3 ]
}

test_stress_reads_both_kinds_of_line() {
  add_generator $' 7 7 \n1 2\\n 3\\t => 1 2\\n 3\\t\n8 8'
  PATH=$PWD/bin:$PATH expect 0 '^3 passed' --stress 3 toy -- tee -a seen
  check [ "$(cat seen)" = $'7\n1 2\n 3\\t\n8' ]
  PATH=$PWD/bin:$PATH expect 1 'gave 3 of 4 cases' --stress 4 toy -- cat
  check lacks 'no case|nothing'
  add_generator '1\n2 => a\nb => c'
  PATH=$PWD/bin:$PATH expect 1 '^WA' --stress 1 --seed 1 toy -- cat
  check [ "$(cat "$data"/stress_1_0001.{in,out})" = $'1\n2\na\nb => c' ]
  add_generator word
  PATH=$PWD/bin:$PATH expect 1 'gave 0 of 1 cases' --stress 1 toy -- true
  check matches "its line 1 is no case: 'word'"
  check matches 'INPUT => ANSWER'
  add_generator ''
  PATH=$PWD/bin:$PATH expect 1 '^ +it printed nothing on stdout$' --stress 1 toy -- cat
}

test_stress_takes_a_blank_line_for_an_answer() {
  local stress=(--seed 0 --generator echo) advice="--reference 'set -o pipefail; CMD && echo'"
  expect 0 '^10 passed' --stress 10 "${stress[@]}" --reference 'grep 5 || echo' toy -- sed -n /5/p
  check lacks warning
  expect 1 saved: --stress 1 "${stress[@]}" --reference echo toy -- cat
  expect 0 '^1 passed' toy/stress_0_0001 -- true
  expect 1 'stored already' --stress 1 "${stress[@]}" --reference echo toy -- cat
  expect 1 "^BAD  toy: the reference's answer is empty$" --stress 1 "${stress[@]}" \
    --reference true toy -- true
  check matches "^ +if the answer really is empty, print a blank line on success: $advice\$"
  add_generator $'1 => \n2 => \\n\n'
  PATH=$PWD/bin:$PATH expect 0 '^2 passed' --stress 2 toy -- true
}

test_stress_warns_when_every_answer_is_blank() {
  local reference
  for reference in echo 'read -r lines; yes "" | head -n "$lines"'; do
    expect 0 '^10 passed' --stress 10 --seed 0 --generator echo --reference "$reference" toy -- true
    check warns 'every answer .* the same'
  done
}

test_stress_takes_no_line_that_a_generator_died_in() {
  local ending
  for ending in 'printf "20 30 "; exit 101' 'printf "20 => 3"; kill -KILL $$' 'exit 3'; do
    add_crate "echo 7 7; $ending"
    PATH=$PWD/bin:$PATH expect 1 '^BAD  toy_cases gave 1 of 2 cases$' --stress 2 toy -- cat
    check matches '^ +it failed \(exit status (101|137|3)\)$'
    check has_no_new_pair
  done
  # That one generator succeeded says nothing of the next.
  add_second_problem bored_game 7
  add_crate 'printf "1 7"; case $* in *toy_cases*) kill -KILL 0; esac'
  PATH=$PWD/bin:$PATH expect 1 '^BAD  toy_cases gave 0 of 1' --stress 1 bored_game toy
  check matches '^1 passed, 1 failed$'
}

test_stress_leads_from_a_generators_failure_to_its_stderr() {
  local pointer='the generator runs ahead of the verdicts, so any stderr from it is above them'
  add_crate 'echo why >&2; seq -f "%g 7" 20; exit 101'
  PATH=$PWD/bin:$PATH expect 1 '^why$' --stress 30 toy -- echo 7
  output=$(sed -n '/^BAD/,$s/^ \{5\}//p' <<<"$output")
  check [ "$output" = "it failed (exit status 101)"$'\n'"$pointer" ]
  # The report on a generator that did not fail holds the cause itself.
  add_generator word
  PATH=$PWD/bin:$PATH expect 1 'is no case' --stress 1 toy -- cat
  check lacks stderr
}

test_stress_shows_only_the_generators_own_words_when_it_aborts() {
  local signal
  for signal in ABRT SEGV KILL; do
    add_crate "echo overflow >&2; ulimit -c 0; kill -$signal \$\$"
    PATH=$PWD/bin:$PATH expect 1 '^BAD  toy_cases gave 0 of 1' --stress 1 toy -- cat
    check matches '^overflow$'
    check lacks 'run_tests.sh|become'
  done
}

test_stress_passes_on_a_generators_stderr_as_it_is_written() {
  add_crate 'echo 7 7; echo "try 2" >&2; : >ready; exec sleep 30'
  start_job "${judge[@]}" --stress 2 toy -- cat
  check grep -q 'try 2' printed
  check [ -z "$(find "$TMPDIR" -type f -exec grep -l 'try 2' {} +)" ]
  signal_job TERM
  wait_for_job
}

test_stress_keeps_no_stderr_of_a_generator_for_the_end() {
  add_crate 'printf "1 2 " >&2; echo 7 7; echo 8 8'
  PATH=$PWD/bin:$PATH expect 0 '^2 passed, 0 failed$' --stress 2 toy -- cat
  check matches '^1 2 AC'
  add_crate 'seq -f "try %g" 1000 >&2; echo 7 7'
  PATH=$PWD/bin:$PATH expect 1 '^try 1000$' --stress 1000 toy -- true
  output=$(sed -n '/^WA/,$p' <<<"$output")
  check matches rerun:
  check lacks '^try'
}

test_stress_goes_past_a_problem_with_no_generator() {
  mkdir -p "$tree"/testdata/{a_first,bored_game} "$tree/a_first/src"
  echo 'fn main() {}' >"$tree/a_first/src/main.rs"
  expect 1 '^BAD  cannot build a_first_cases' --stress 2 a_first bored_game
  check matches '^2 passed, 1 failed$'
}

test_stress_without_a_generator_names_both_remedies() {
  local remedies='^ +.*--generator with --reference, or .*toy/examples/toy_cases.rs'
  add_tool cargo ': >called; exit 101'
  judge=(env "PATH=$PWD/bin:$PATH" "${judge[@]}")
  expect 1 '^BAD  cannot build toy_cases$' --stress 5 toy -- cat
  check matches "$remedies"
  check [ ! -e called ]
  touch "$tree/toy/Cargo.toml"
  expect 1 '^BAD  cannot build toy_cases$' --stress 5 toy -- cat
  check matches "$remedies"
  # A generator that is there needs only Cargo's own message.
  mkdir "$tree/toy/examples"
  touch "$tree/toy/examples/toy_cases.rs"
  expect 1 '^BAD  cannot build toy_cases$' --stress 5 toy -- cat
  check lacks "$remedies"
  rm "$tree/toy/Cargo.toml"
  expect 1 "$remedies" --stress 5 toy -- cat
}

test_stress_ends_with_the_first_problem_that_fails() {
  mkdir "$tree/testdata/bored_game"
  echo 'fn main() {}' >"$tree/bored_game/src/main.rs"
  add_generator $'7 7\n8 8'
  PATH=$PWD/bin:$PATH expect 1 '^0 passed, 1 failed$' --stress 2 bored_game toy
  check lacks toy/
}

test_stress_fails_a_generator_that_never_varies() {
  local generator stress=(--seed 0 --reference 'echo 15' toy -- echo 15)
  local fault='^BAD  toy: all 10 generated inputs were the same$'
  for generator in 'echo 7; :' 'seq 2000; :' 'f() { { echo "why $1" >&2; false; } | wc -l; }; f'; do
    expect 1 "$fault" --stress 10 --generator "$generator" "${stress[@]}"
    check matches '^ +the generator should use its argument as its seed, and choose among more'
    check matches '^10 passed, 1 failed$'
    check lacks warning
  done
  check shows "end of the generator's stderr" 'why 10'
  check has_no_new_pair
  add_crate 'yes 7 7 | head -n 10'
  PATH=$PWD/bin:$PATH expect 1 "$fault" --stress 10 toy -- cat
}

test_stress_only_warns_of_equal_inputs_in_a_short_or_failed_run() {
  local stress=(--generator 'echo 7; :' --reference cat toy)
  expect 0 '^9 passed, 0 failed$' --stress 9 "${stress[@]}" -- cat
  check warns '8 of 9 inputs'
  expect 1 '^9 passed, 1 failed$' --stress 10 "${stress[@]}" \
    -- sh -c 'echo >>runs; [ $(wc -l <runs) = 10 ] || cat'
  check warns '9 of 10 inputs'
  add_crate 'yes 7 7 | head -n 10'
  PATH=$PWD/bin:$PATH expect 1 '^10 passed, 1 failed$' --stress 11 toy -- cat
  check warns '9 of 10 inputs'
}

test_stress_warns_of_a_generator_that_repeats_itself() {
  local generator stress=(--stress 10 --seed 0 --reference 'echo 15' toy -- echo 15)
  for generator in 'f() { echo $(($1 == 1)); }; f' 'f() { seq $((2000 + $1 / 10)); }; f'; do
    expect 0 '^10 passed, 0 failed$' --generator "$generator" "${stress[@]}"
    check warns '8 of 10 inputs .* should use its argument'
    check lacks 'every answer'
  done
  # Like a clock, this one changes now and then.
  expect 0 '^10 passed' --generator 'f() { echo $(($1 / 4)); }; f' "${stress[@]}"
  check warns '7 of 10 inputs'
  # Slow cases leave a clock more time to change.
  expect 0 '^10 passed' --generator 'f() { echo $(($1 * 2 / 3)); }; f' "${stress[@]}"
  check warns '3 of 10 inputs'
  # Small inputs sometimes repeat by chance.
  for generator in echo 'seq 2000; echo' 'f() { echo $(($1 * 3 / 4)); }; f'; do
    expect 0 '^10 passed' --stress 10 --seed 0 --generator "$generator" --reference cat toy -- cat
    check lacks warning
  done
  add_generator $'7 7\n7 7\n7 7'
  PATH=$PWD/bin:$PATH expect 0 '^3 passed' --stress 3 toy -- cat
  check warns '2 of 3 inputs'
  # A problem's first input repeats nothing of the problem before.
  add_second_problem bored_game 7
  PATH=$PWD/bin:$PATH expect 0 '^2 passed' --stress 1
  check lacks warning
}

test_stress_warns_when_every_answer_is_the_same() {
  local odd code problem stress=(--seed 0 --generator echo)
  expect 0 '^10 passed, 0 failed$' --stress 10 "${stress[@]}" --reference 'echo 15' toy -- echo 15
  check warns 'every answer .* the same.* does not read stdin.* too weak'
  expect 0 '^9 passed' --stress 9 "${stress[@]}" --reference 'echo 15' toy -- echo 15
  check lacks warning
  for odd in 1 5 10; do
    code="grep -x $odd || echo 15"
    expect 0 '^10 passed' --stress 10 "${stress[@]}" --reference "$code" toy -- sh -c "$code"
    check lacks warning
  done
  expect 1 '^10 passed, 1 failed$' --stress 11 "${stress[@]}" --reference 'echo 15' toy \
    -- sh -c 'grep -x 11 || echo 15'
  check lacks warning
  for problem in bored_game message_passing; do
    mkdir "$tree/testdata/$problem"
    expect 0 '^10 passed' --stress 10 $problem
    check lacks warning
  done
  add_crate 'seq -f "%g 15" 10'
  PATH=$PWD/bin:$PATH expect 0 '^10 passed' --stress 10 toy -- echo 15
  check warns 'every answer'
  PATH=$PWD/bin:$PATH expect 1 'gave 10 of 11' --stress 11 toy -- echo 15
  check lacks warning
}

test_stress_says_when_the_stored_answer_is_not_the_references() {
  local stress=(--stress 1 --generator 'echo 5 3; :')
  expect 1 '^WA' "${stress[@]}" --reference 'echo 16' toy -- echo 15
  check matches "stored answer and the reference's differ.*testdata/toy/one.out"
  check lacks 'stored already|rerun'
  # Both answers are within the tolerance of each other, but only one is near the output.
  expect 1 "reference's differ" "${stress[@]}" --tolerance 0.01 --reference 'echo 15.1' toy \
    -- echo 14.9
  expect 1 "reference's differ" "${stress[@]}" --reference 'echo 16' toy -- false
  check [ "$(cat "$data"/*)" = $'5 3\n15' ]
  add_pair one '\0377\03761\00006\0\r\0\n\0'
  expect 1 'stored already: toy/one$' "${stress[@]}" --reference 'echo 16' toy -- echo 15
  check lacks differ
  # A crash after the right output is no disagreement.
  expect 1 'stored already' "${stress[@]}" --reference 'echo 16' toy -- sh -c 'echo 16; false'
}

test_stress_saves_a_failure_whose_stored_twin_has_no_answer() {
  local name stress=(--stress 1 --seed 6 --generator echo --reference cat toy -- echo 8)
  for name in a_todo blank dangling; do
    echo 7 >"$data/$name.in"
  done
  : >"$data/blank.out"
  ln -s absent "$data/dangling.out"
  expect 1 'saved: testdata/toy/stress_6_0001.in' "${stress[@]}"
  rerun
  check matches 'expected: 7$'
  check [ "$(cat "$data"/{a_todo,blank}.*)" = $'7\n7' ]
  expect 1 'stored already: toy/stress_6_0001$' "${stress[@]}"
}

test_stress_gives_the_reference_the_stack_of_the_program() {
  local stack='ulimit -s'
  expect 0 '^1 passed' --stress 1 --generator echo --reference "$stack" toy -- sh -c "$stack"
  add_crate 'echo "1 $(ulimit -s)"'
  PATH=$PWD/bin:$PATH expect 0 '^1 passed' --stress 1 toy -- sh -c "$stack"
}
