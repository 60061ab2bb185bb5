# A failing pair is saved first, whole and once, and becomes a case last.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Arguments that fail on the pair whose input and answer are 2. A reference goes before them.
failing_on_two=(--stress 1 --seed 1 --generator echo toy -- true)

add_doubted_pair() {
  local name=$1 input=$2 answer=$3
  printf %b "$input" >"$data/$name.in.doubted"
  printf %b "$answer" >"$data/$name.out.doubted"
}

# A stand-in that runs the shell code before the real tool, when it is to write `in` or `out`.
before_writing() {
  local side=$1 tool=$2 code=$3
  add_tool "$tool" "for target; do :; done
    case \$target in *.$side | *.$side.doubted) $code ;; esac
    exec '$(type -P "$tool")' \"\$@\""
}

interrupt_saving() {
  local reference=$1
  start_job "${judge[@]}" --reference "$reference" "${failing_on_two[@]}"
  [[ ! -e ready ]] || signal_job INT
  : >signalled
  wait_for_job
  check [ "$status" = 130 ]
  check is_empty "$TMPDIR"
}

test_saving_comes_before_the_second_run() {
  can_take INT || return
  interrupt_saving 'cat; [ ! -e ran ] || { : >ready; sleep 30; }; : >ran'
  check has_new_files stress_1_0001.{in,out}.doubted
  check [ "$(cat "$data"/stress_*)" = $'2\n2' ]
}

test_saving_leaves_no_half_pair_at_an_interrupt() {
  local pause=': >ready; until [ -e signalled ]; do sleep 0.02; done'
  can_take INT || return
  before_writing out cp "$pause"
  interrupt_saving 'cat; echo debug >&2'
  check has_new_files stress_1_0001.{in,out}.doubted
  rm bin/cp signalled "$data"/stress_*
  before_writing out mv "$pause"
  interrupt_saving cat
  check has_new_files stress_1_0001.{in,out}
}

test_saving_leaves_neither_file_if_a_copy_fails() {
  local side cut='echo cut >"$target"; echo "No space left" >&2; exit 1'
  judge=(env "PATH=$PWD/bin:$PATH" "${judge[@]}")
  for side in in out; do
    before_writing "$side" cp "$cut"
    expect 1 '^ +not saved: the disk is full or .* --seed 1$' --reference cat "${failing_on_two[@]}"
    check lacks 'No space|rerun'
    check has_no_new_pair
  done
  # The verdict may be false, whether or not its pair is saved.
  add_tool cp 'target=$2; '"$cut"
  expect 1 'in doubt: .*status 3' --reference '(exit 3) | cat; cat' "${failing_on_two[@]}"
  check matches 'not saved: '
  check has_no_new_pair
}

test_saving_renames_nothing_if_a_name_is_taken_in_the_second_run() {
  local name
  for name in stress_1_0001.{in,in.txt,out,ans,OUT.txt}; do
    taken=$data/$name expect 1 '^ +not renamed: ' \
      --reference 'cat; [ ! -e ran ] || echo mine >"$taken"; : >ran' "${failing_on_two[@]}"
    check matches '^ +saved: .*_0001.in.doubted and .out.doubted$'
    check matches 'paste this line'
    check has_new_files "$name" stress_1_0001.{in,out}.doubted
    check [ "$(cat "$data/$name" "$data"/*.doubted)" = $'mine\n2\n2' ]
    rm ran "$data"/stress_*
  done
}

test_saving_undoes_a_rename_that_stops_halfway() {
  local side
  judge=(env "PATH=$PWD/bin:$PATH" "${judge[@]}")
  for side in in out; do
    before_writing "$side" mv 'echo refused >&2; exit 1'
    expect 1 '^ +not renamed: ' --reference cat "${failing_on_two[@]}"
    check lacks 'refused|rerun:'
    check has_new_files stress_1_0001.{in,out}.doubted
  done
  before_writing out mv 'echo mine >"$target"'
  expect 1 '^ +not renamed: ' --reference cat "${failing_on_two[@]}"
  check has_new_files stress_1_0001.{in.doubted,out,out.doubted}
  check [ "$(cat "$data"/stress_1_0001.{out,out.doubted})" = $'mine\n2' ]
}

test_saving_keeps_one_pair_through_a_whole_round() {
  local first_line
  save_doubted
  first_line=$accepting_line
  save_doubted
  check saved_in_doubt
  check [ "$accepting_line" = "$first_line" ]
  expect 1 '^ +saved: testdata/toy/stress_1_0001.in and .out$' --reference cat \
    "${failing_on_two[@]}"
  check lacks doubt
  echo 2 >guess
  paste_line
  check matches '^AC .* toy/stress_1_0001$'
  check has_new_files stress_1_0001.{in,out}
}

test_saving_uses_a_pair_in_doubt_of_any_name() {
  local name
  for name in stress_9_0042 'my [pair]*'; do
    add_doubted_pair "$name" '2\n' '2\n'
    : >"$data/$name.out.doubted~" # an editor's backup takes no name
    save_doubted
    check grep -qF "saved: testdata/toy/$name.in.doubted and" <<<"$output"
    check has_new_files "$name".{in.doubted,out.doubted,out.doubted~}
    expect 1 '^ +saved: .*\.in and \.out$' --reference cat "${failing_on_two[@]}"
    check has_new_files "$name".{in,out,out.doubted~}
    rerun
    check matches 'expected: 2$'
    rm "$data/$name".*
  done
}

test_saving_leaves_every_other_pair_in_doubt_as_it_is() {
  local before
  add_doubted_pair stress_1_0001 '2\n' 'corrected\n'
  add_doubted_pair other_input '3\n' '2\n'
  add_doubted_pair other_bytes '2\n' '2\r\n'
  add_doubted_pair taken '2\n' '2\n'
  add_doubted_pair rivalled '2\n' '2\n'
  echo mine | tee "$data/taken.out" >"$data/rivalled.ans"
  echo 2 >"$data/lone.in.doubted"
  before=$(grep '' "$data"/*)
  expect 1 '^ +saved: .*_0001_2.in and .out$' --reference cat "${failing_on_two[@]}"
  check lacks 'No such file'
  rm "$data"/stress_1_0001_2.{in,out}
  check [ "$(grep '' "$data"/*)" = "$before" ]
}
