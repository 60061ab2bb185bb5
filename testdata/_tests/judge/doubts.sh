# A reference that may have crashed unseen gets no answer saved.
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

saved_nothing() {
  has_no_new_pair && lacks 'rerun|stored already'
}

saved_answer() {
  local answer=$1
  [[ $(cat "$data"/stress_1_0001.{in,out}) == $'4\n10\n7\n'"$answer" ]]
}

test_doubt_of_a_reference_that_wrote_to_stderr() {
  local reference
  add_tool crash 'echo 4; echo IndexError >&2; exit 1'
  add_tool script 'bin/crash | xargs'
  add_tool thread 'echo 4; echo IndexError >&2'
  for reference in 'bin/crash | xargs' 'bin/crash; echo' 'echo $(bin/crash)' bin/{script,thread}; do
    against_reference 1 '^ +not saved: the reference wrote to stderr' "$reference" \
      sh -c 'echo mine >&2; echo 10'
    check shows "end of the reference's stderr" IndexError
    check shows 'end of stderr' mine
    check saved_nothing
  done
  against_reference 1 '^RE' '{ echo boom; seq 1024; } >&2; echo 4' false
  check shows "start of the reference's stderr" boom {1..5} ...
  check saved_nothing
}

test_doubt_ends_when_debug_text_is_silenced_as_advised() {
  local reference advised
  add_tool noisy 'echo debug >&2; echo 10'
  for reference in bin/noisy 'bin/noisy | xargs' 'bin/noisy; :'; do
    against_reference 1 'only debug text.* --seed 1 ' "$reference" echo 7
    advised=$(sed -n "s|.*'\(.*2>/dev/null.*\)' before the reference.*|\1|p" <<<"$output")
    against_reference 1 '^ +saved: ' "$advised $reference" echo 7
    check saved_answer 10
  done
}

test_doubt_of_a_reference_with_a_part_that_fails_in_silence() {
  local reference
  add_tool crash 'grep -q 10 || exit 0; ulimit -c 0; kill -SEGV $$'
  for reference in 'bin/crash | wc -l' 'bin/crash | cat; echo' $'bin/crash | cat\necho' \
    'bin/crash | cat && echo' 'echo $(bin/crash)' 'echo "`bin/crash`"' \
    'bin/crash | grep x | wc -l' 'f() { bin/crash | cat; echo; }; cd /; cd - >/dev/null; f' \
    'bin/crash | wc -l; echo junk >/dev/stdin; :'; do
    against_reference 1 '^ +not saved: .*pipefail.* \(exit status 139\)$' "$reference" echo 10
    check saved_nothing
  done
  against_reference 1 'not saved: .*\(exit status 3\)$' 'sh -c "exit 3"; echo 10' echo 7
  # The manual's step for a part that may fail.
  against_reference 1 '^ +saved: ' 'sh -c "exit 3" || true; echo 10' echo 7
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
  check lacks 'noise|debug'
}

test_doubt_comes_before_any_word_on_a_stored_answer() {
  expect 1 'not saved: the reference wrote' --stress 1 --generator 'echo 5 3; :' \
    --reference 'echo boom >&2; echo' toy -- echo 15
  check lacks 'stored answer'
}
