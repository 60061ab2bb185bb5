# When a failing pair is in doubt, since its generator or reference may have crashed unseen.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Judges a program against the reference on the input 4, 10, 7, one to a line.
against_reference() {
  local status=$1 pattern=$2 reference=$3 program=("${@:4}")
  rm -f "$data"/stress_*
  expect "$status" "$pattern" --stress 1 --seed 1 --generator 'printf "%s\n" 4 10 7; :' \
    --reference "$reference" toy -- "${program[@]}"
}

# The run must have added just a doubted pair, and offer no plain rerun of it.
saved_in_doubt() {
  has_new_files stress_1_0001.{in,out}.doubted &&
    matches '^ +saved: testdata/toy/stress_1_0001.in.doubted and .out.doubted$' && lacks rerun:
}

saved_answer() {
  local answer=$1
  [[ $(cat "$data"/stress_1_0001.{in,out}) == $'4\n10\n7\n'"$answer" ]] && lacks doubt
}

test_doubt_of_a_reference_that_wrote_to_stderr() {
  local reference
  add_tool crash 'echo 4; echo IndexError >&2; exit 1'
  add_tool script 'bin/crash | xargs'
  add_tool thread 'echo 4; echo IndexError >&2'
  for reference in 'bin/crash | xargs' 'bin/crash; echo' 'echo $(bin/crash)' bin/{script,thread}; do
    against_reference 1 '^ +in doubt: the reference wrote to stderr' "$reference" \
      sh -c 'echo mine >&2; echo 10'
    check shows "end of the reference's stderr" IndexError
    check shows 'end of stderr' mine
    check saved_in_doubt
  done
  against_reference 1 '^RE' '{ echo boom; seq 1024; } >&2; echo 4' false
  check shows "start of the reference's stderr" boom {1..5} ...
  check saved_in_doubt
  check lacks /dev/null
}

test_doubt_of_a_generator_with_several_parts_that_wrote_to_stderr() {
  local stress=(--stress 1 --seed 1 --reference 'echo 15' toy -- cat)
  add_tool gen 'echo half; echo Traceback >&2; exit 1'
  expect 1 '^ +in doubt: the generator .* stderr' --generator 'f() { bin/gen | tee last.txt; }; f' \
    "${stress[@]}"
  check shows "end of the generator's stderr" Traceback
  check saved_in_doubt
  # On its own, a command cannot hide its exit status.
  add_tool gen 'echo "seed $1" >&2; echo whole'
  expect 1 '^ +saved: .*\.in and \.out$' --generator bin/gen "${stress[@]}"
  check lacks doubt
  rm "$data"/stress_*
  expect 1 '^ +in doubt: the generator ' --generator 'cd . && bin/gen' "${stress[@]}"
  check saved_in_doubt
}

test_doubt_of_a_reference_with_a_part_that_fails_in_silence() {
  local reference
  add_tool crash 'grep -q 10 || exit 0; ulimit -c 0; kill -SEGV $$'
  for reference in 'bin/crash | wc -l' 'bin/crash | cat; echo' $'bin/crash | cat\necho' \
    'bin/crash | cat && echo' 'echo $(bin/crash)' 'echo "`bin/crash`"' \
    'bin/crash | grep x | wc -l' 'f() { bin/crash | cat; echo; }; cd /; cd - >/dev/null; f' \
    'n=$(grep -c x </dev/null); bin/crash | wc -l' 'false; bin/crash | wc -l; true'; do
    against_reference 1 '^ +in doubt: .*pipefail.* \(exit status 139\)$' "$reference" echo 10
    check saved_in_doubt
  done
  add_tool fail 'exit 3'
  for reference in 'bin/fail; echo 10' $'bin/fail\necho 10'; do
    against_reference 1 'in doubt: .*\(exit status 3\)$' "$reference" echo 7
  done
  # The manual's step for a part that may fail.
  for reference in 'bin/fail || true; echo 10' 'x=$(bin/fail || true); echo 10'; do
    against_reference 1 '^ +saved: ' "$reference" echo 7
    check saved_answer 10
  done
}

test_doubt_gives_the_second_run_an_unspoilt_input() {
  is_linux 'writing to a file through /dev/stdin' || return
  add_tool crash 'grep -q 10 || exit 0; exit 3'
  against_reference 1 'in doubt: .*\(exit status 3\)$' \
    'bin/crash | wc -l; echo junk >/dev/stdin; :' echo 10
}

# Whoever saw only harmless debug text would accept the pair.
test_doubt_names_a_silent_crash_beside_debug_text() {
  against_reference 1 'in doubt: .*\(exit status 3\)$' 'echo debug >&2; (exit 3) | wc -l' echo 10
  check matches 'in doubt: the reference wrote to stderr'
}

test_doubt_lets_the_second_run_clean_up() {
  echo mine >notes
  against_reference 1 '^ +saved: ' \
    'mkdir w || exit; mv notes w; cat >w/in; grep -c x w/in; mv w/notes .; rm -r w' echo 10
  check saved_answer 0
  check [ "$(echo *) $(cat notes)" = 'bin notes mine' ]
}

test_doubt_spares_ordinary_references() {
  local pair
  for pair in 'tail -n 1=7' 'sort -n | head -1=4' 'grep x | wc -l | xargs=0' \
    'read a; read b; echo $((a + b))=14' 'sh -c "exit 141" | cat; echo 5=5' \
    'seq 1000000 2>&- | grep -q 50 && echo YES || echo NO=YES'; do
    against_reference 0 '^1 passed' "${pair%=*}" echo "${pair##*=}"
    against_reference 1 '^ +saved: ' "${pair%=*}" echo wrong
    check saved_answer "${pair##*=}"
  done
}

# Bash warns as it starts if LC_ALL names a locale that is not installed.
test_doubt_ignores_what_bash_says_before_the_reference_runs() {
  judge=(env LC_ALL=absent "${judge[@]}")
  against_reference 1 '^ +saved: ' 'tail -n 1' echo 10
  check saved_answer 7
  against_reference 1 '^BAD  toy: the reference failed' 'tail -n 1 )' echo 10
  check matches 'syntax error'
}

test_doubt_costs_a_run_only_for_a_failure_with_several_parts() {
  add_tool counted 'echo run >>runs; echo 10'
  against_reference 0 '^1 passed' 'echo debug >&2; sh -c "exit 3"; bin/counted | cat' echo 10
  check lacks debug
  against_reference 1 '^ +saved: ' bin/counted echo 7
  check [ "$(wc -l <runs)" -eq 2 ]
  against_reference 1 '^ +saved: ' 'bin/counted | cat' echo 7
  check [ "$(wc -l <runs)" -eq 4 ]
}

test_doubt_goes_by_the_failing_case_alone() {
  expect 1 '^ +saved: .*_0002' --stress 2 --seed 0 \
    --generator 'f() { [ $1 = 2 ] || echo noise >&2; echo $1; }; f' \
    --reference 'read n; [ $n = 2 ] || echo debug >&2; echo $n' toy -- echo 1
  check lacks 'noise|debug|doubt'
}

test_doubt_is_moot_if_the_stored_answer_agrees() {
  expect 1 '^ +stored already: toy/one$' --stress 1 --generator 'echo 5 3; :' \
    --reference 'echo run >>runs; echo boom >&2; echo 15' toy -- echo 14
  check shows "end of the reference's stderr" boom
  check lacks doubt
  check [ "$(cat runs)" = run ]
  check has_no_new_pair
}

test_doubt_names_a_hidden_crash_if_the_stored_answer_differs() {
  local stress=(--stress 1 --generator 'echo 5 3; :' toy -- echo 15)
  add_tool crash 'echo 7; ulimit -c 0; kill -SEGV $$'
  expect 1 '^ +in doubt: .*\(exit status 139\)$' --reference 'bin/crash | tail -n 1' "${stress[@]}"
  check matches 'not saved: the stored answer .* differ; see testdata/toy/one.out$'
  expect 1 'in doubt: the reference wrote' --reference 'echo boom >&2; echo 7' "${stress[@]}"
  expect 1 'not saved: the stored answer' --reference 'echo 7 | cat' "${stress[@]}"
  check lacks doubt
  check has_no_new_pair
}
