# Which stored files make cases.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_order() {
  local name names=(sample/2 sample/10 sample_1 2 10 big/01 big/1 big/2 big/10 one)
  for name in "${names[@]}"; do
    add_pair "$name" '15\n'
  done
  expect 0 '^10 passed' toy -- echo 15
  # Versions of `sort` differ on whether 01 or 1 comes first, and on / against _.
  check [ "$(print_accepted | grep -vE '01|_' | tr '\n' ' ')" = \
    'sample/2 sample/10 2 10 big/1 big/2 big/10 one ' ]
}

test_file_names() {
  local pair
  for pair in 'a.in a.ans' 'b.IN b.Out' 'c.in.txt c.out.txt' 'd.In.TXT d.ANS' \
    'e:1.in.in e:1.in.out'; do
    echo '5 3' >"$data/${pair% *}"
    echo 15 >"$data/${pair#* }"
  done
  add_pair $'line\nbreak' '15\n'
  mkdir ../shelf
  ln -s "$work/shelf" "$data/linked"
  add_pair linked/1 '15\n'
  expect 0 '^8 passed, 0 failed$' toy -- echo 15
  check lacks note
  expect 0 '^6 passed' 'toy/[a-e]*' toy/linked -- echo 15
  check judged a b c d e:1.in linked/1
}

test_other_files_are_named_and_fail_nothing() {
  echo 15 | tee "$data/one.ans" >"$data/one.out.txt"
  mkdir "$data/.hidden"
  touch "$data"/{testdata.yaml,.DS_Store,._one.in,.hidden/x.in}
  expect 0 '^1 passed, 0 failed$' toy -- echo 15
  check matches '^note: not cases: testdata/toy/testdata.yaml$'
  touch "$data"/{1..20}.desc "$tree/testdata/loose.in"
  expect 0 '^note: not cases: .* and 11 more$' -- echo 15
  check matches '^note: not cases: testdata/loose.in$'
  expect 0 '^1 passed' toy/one -- echo 15
  check lacks 'desc|yaml|loose'
}

test_what_a_kattis_package_sets_aside_is_not_judged() {
  local name names=(invalid_input/1 invalid_output/deep/1 secret/1.files/extra valid_output/1)
  for name in "${names[@]}"; do
    add_pair "data/$name" '15\n'
  done
  mv "$data/data/secret" "$data/data/group"
  expect 0 '^4 passed' toy/data -- echo 15
  mv "$data/data/group" "$data/data/secret"
  add_pair data/secret/1 '15\n'
  add_pair data/secret/invalid_input/1 '15\n'
  expect 0 '^2 passed, 0 failed$' toy/data -- echo 15
  check judged data/secret/1 data/secret/invalid_input/1
  for name in "${names[@]}"; do
    check matches "^note: not cases: .*/$name.in"
  done
  # Problems are not the folders of a package.
  mkdir "$tree/testdata/secret"
  mv "$data" "$tree/testdata/invalid_input"
  expect 0 '^3 passed' invalid_input -- echo 15
}

test_every_name_for_a_validators_tests_is_set_aside() {
  local folder
  for folder in {invalid_{input,answer,output},valid_output}{,s} valid_input invalid_inputs_mine; do
    add_pair "$folder/1" '15\n'
  done
  expect 0 '^11 passed' toy -- echo 15
  mkdir "$data/secret"
  expect 0 '^3 passed' toy -- echo 15
  check judged invalid_inputs_mine/1 one valid_input/1
}

test_the_further_folders_of_bapctools_are_set_aside() {
  add_pair bad/1 '15\n'
  add_pair testing_tool_test/1 '15\n'
  expect 0 '^3 passed' toy -- echo 15
  add_pair secret/bad/1 '15\n'
  expect 0 '^2 passed' toy -- echo 15
  check judged one secret/bad/1
  check matches '^note: not cases: .*/bad/1.in, .*/testing_tool_test/1.in'
  # The manual's step for pairs of one's own.
  mv "$data/bad" "$data/mine"
  expect 0 '^AC .*toy/mine/1$' toy -- echo 15
}

test_a_kattis_sample_is_judged_against_its_ans() {
  local name
  for name in sample/1 sample/deep/1 example/1 group/1; do
    add_pair $name '15\n'
    echo 16 >"$data/$name.ans"
  done
  add_pair sample/mine '15\n'
  expect 1 '^2 passed, 4 failed$' toy -- echo 15
  check [ "$(grep -c '^BAD .* differ;' <<<"$output")" = 4 ]
  mv "$data/group" "$data/secret"
  expect 1 '^2 passed, 4 failed$' toy -- echo 15
  check judged sample/mine one
  check [ "$(grep -c '^WA .* toy/sample/' <<<"$output")" = 2 ]
  check lacks mine.out
  expect 0 '^2 passed' "$data/sample/1.out" toy/sample/deep -- echo 16
}

test_a_secret_kattis_case_is_judged_against_its_ans() {
  local name
  for name in secret/{1,deep/1}; do
    add_pair "$name" '15\n'
    echo 16 >"$data/$name.ans"
  done
  add_pair secret/mine '16\n'
  expect 0 '^3 passed, 0 failed$' toy/secret -- echo 16
  check matches '^note: not cases: testdata/toy/secret/1.out, testdata/toy/secret/deep/1.out$'
  expect 1 '^WA' "$data/secret/1.out" -- echo 15
  # The manual's step for a .out that is meant.
  mv "$data"/secret/1.ans{,.old}
  expect 0 '^AC' toy/secret/1 -- echo 15
  # Problems are not the folders of a package.
  mv "$data/secret/deep" "$tree/testdata/secret"
  expect 1 '^BAD .* differ;' secret -- echo 16
}

test_the_generators_of_a_library_checker_problem_are_not_judged() {
  mkdir -p "$data/gen/deep"
  echo '5 3' | tee "$data/gen/example.in" >"$data/gen/deep/1.in"
  add_pair mine/gen/1 '15\n'
  expect 1 '^2 passed, 2 failed$' toy -- echo 15
  touch "$data/info.toml"
  expect 0 '^2 passed, 0 failed$' toy -- echo 15
  check judged mine/gen/1 one
  check matches '^note: not cases: .*/gen/example.in'
}

test_a_blank_line_is_an_answer() {
  local answer text
  for answer in '\n' '\r\n' '\0357\0273\0277 \r\n\n' '\0377\0376\r\0\n\0' \
    "$(printf %5000s '')\n"; do
    add_pair one "$answer"
    for text in '' '\n' ' \r\n\n'; do
      verdict AC "printf '$text'"
    done
    verdict WA 'echo 0'
    check matches '^ +expected: \(blank line\)$'
  done
  verdict AC true --tolerance 0.9
  verdict WA 'echo 0' --tolerance 0.9
  verdict WA 'printf "\n\n0"'
  verdict RE false
}

test_an_answer_without_a_line_break_is_told_the_way_out() {
  local answer
  for answer in '' ' ' '\r' '\0357\0273\0277' '\0377\0376'; do
    add_pair one "$answer"
    expect 1 '^BAD  testdata/toy/one.out is empty$' toy -- true
    check matches '^ +if the answer really is empty, write a blank line$'
  done
  add_pair one '\0\n'
  expect 1 '^BAD .* holds NUL' toy -- true
  check lacks 'blank line'
}

test_an_empty_answer_counts_where_library_checker_keeps_it() {
  local name
  mkdir "$data"/{in,out}
  echo '5 3' | tee "$data/in/a.in" >"$data/in/b.in"
  : >"$data/out/a.out"
  printf ' ' >"$data/out/b.out"
  expect 1 '^BAD  testdata/toy/out/a.out is empty$' toy/in -- true
  touch "$data/info.toml"
  expect 0 '^2 passed' toy/in -- true
  expect 0 '^2 passed' --tolerance 1e-6 toy/in -- echo
  expect 1 '^0 passed, 2 failed$' toy/in -- echo 0
  check matches 'the output goes on past the answer'
  for name in mine in/mine out/without/mine deep/out/mine; do
    add_pair $name ''
    expect 1 "^BAD  testdata/toy/$name.out is empty$" toy/$name -- true
  done
  printf '\0' >"$data/out/a.out"
  expect 1 '^BAD  testdata/toy/out/a.out holds NUL' toy/in/a -- true
}

test_an_empty_ans_counts_where_a_kattis_package_keeps_it() {
  local file
  add_empty_answer() {
    add_pair "${1%%.*}" ''
    rm "$data/${1%%.*}.out"
    : >"$data/$1"
  }
  for file in sample/{1,deep/1}.ans secret/{1.ans,2.ANS,3.ans.txt,deep/er/1.ans}; do
    add_empty_answer "data/$file"
  done
  expect 0 '^6 passed, 0 failed$' toy/data -- true
  expect 1 '^0 passed, 6 failed$' toy/data -- echo 0
  check lacks ^BAD
  for file in data/{secret/4.out,sample/4.out,4.ans,mine/4.ans,top_secret/4.ans} sample/4.ans; do
    add_empty_answer "$file"
    expect 1 "^BAD  testdata/toy/$file is empty$" "toy/$file" -- true
  done
  # Problems are not the folders of a package.
  cp -R "$data/data/"{sample,secret} "$tree/testdata"
  expect 1 '^BAD  testdata/secret/1.ans is empty$' secret/1 -- true
  expect 1 '^BAD  testdata/sample/1.ans is empty$' sample/1 -- true
}

test_inputs_and_answers_in_folders_of_their_own() {
  mkdir "$data"/{in,out}
  echo '5 3' | tee "$data"/in/{a,b}.in >"$data/in/c.IN.txt"
  echo 15 | tee "$data"/out/{a.out,b.out} >"$data/out/c.ans"
  expect 0 '^4 passed, 0 failed$' toy -- echo 15
  check judged in/a in/b in/c one
  check lacks note
  expect 0 '^2 passed' toy/in/a toy/out/b -- echo 15
  expect 0 '^2 passed' 'toy/out/[ab]' -- echo 15
  # An input beside the answer comes first.
  echo '5 3' >"$data/out/b.in"
  expect 1 '^4 passed, 1 failed$' toy -- echo 15
  check matches '^BAD  testdata/toy/in/b.out is missing'
  # So does a broken link in another spelling, but a folder is no input.
  rm "$data/out/b.in"
  ln -s absent "$data/out/b.In.TXT"
  mkdir "$data/out/c.in"
  expect 1 '^3 passed, 2 failed$' toy -- echo 15
  check judged in/a in/c one
}

test_a_missing_partner_is_named_in_the_folder_where_it_belongs() {
  mkdir -p "$data"/{in,out,alone/in,other/out}
  echo '5 3' | tee "$data/in/b.in" >"$data/alone/in/b.in"
  echo 15 | tee "$data/out/c.out" >"$data/other/out/c.out"
  expect 1 '^1 passed, 4 failed$' toy -- echo 15
  check matches '^BAD  testdata/toy/out/b.out is missing'
  check matches '^BAD  testdata/toy/in/c.in is missing'
  check matches '^BAD  testdata/toy/alone/in/b.out is missing'
  check matches '^BAD  testdata/toy/other/out/c.in is missing'
}

test_more_cases_than_one_batch_of_temporary_files() {
  local number
  for number in {1..120}; do
    echo "$number" >"$data/$number.in"
    echo "$number" >"$data/$number.out"
  done
  expect 0 '^120 passed' 'toy/[0-9]*' -- sh -c 'cat; set -- "$TMPDIR"/*/*; [ $# -lt 420 ]'
}

test_every_folder_but_one_is_a_problem() {
  cp -R "$data" "$tree/testdata/_mine"
  cp "$data"/one.* "$tree/testdata/_tests"
  expect 1 '^0 passed, 2 failed$'
  check matches '^BAD  no _mine/src/main.rs'
  expect 2 "unknown problem '_tests': testdata/_tests holds the project's own tests" _tests
}

test_each_problem_is_judged_on_its_own_files() {
  local second=$tree/testdata/toy_tests
  add_second_problem toy_tests 15
  mkdir "$second"/{in,out}
  echo 15 | tee "$data/one.ans" >"$data/one.desc"
  echo '4 4' >"$second/in/one.IN"
  echo 16 >"$second/out/one.out"
  expect 1 '^1 passed, 1 failed$'
  check matches '^WA .* toy_tests/in/one$'
  check matches '^ +4 4$'
  check matches 'expected: 16$'
  check [ "$(grep -c one.desc <<<"$output")" = 1 ]
}

test_an_answer_in_out_chooses_nothing_of_the_next_problem() {
  add_second_problem toy_tests 15
  cp "$data"/one.* "$tree/testdata/toy_tests"
  cp "$data/one.in" "$tree/testdata/toy_tests/two.in"
  cp "$data/one.out" "$tree/testdata/toy_tests/two.out"
  mkdir "$data"/{in,out}
  mv "$data/one.in" "$data/in"
  mv "$data/one.out" "$data/out"
  expect 0 '^2 passed, 0 failed$' toy toy_tests/two
}

test_bad_data() {
  local fault
  add_pair empty ''
  add_pair blank '\0357\0273\0277 \r'
  add_pair unmarked '1\00005\0'
  add_pair late_nul "$(seq 2000)\\0"
  add_pair deep/dangling '15\n'
  ln -sf absent "$data/deep/dangling.in"
  echo '5 3' >"$data/no_out.in"
  echo 15 >"$data/no_in.ans"
  expect 1 '^1 passed, 7 failed$' toy -- echo 15
  for fault in 'empty.out is empty' 'blank.out is empty' 'unmarked.out .*UTF-16' \
    'late_nul.out holds NUL' 'deep/dangling.in is missing' 'no_out.out is missing' \
    'no_in.in is missing'; do
    check matches "^BAD  testdata/toy/$fault"
  done
  rm -r "${data:?}"/*
  expect 1 '^BAD  testdata/toy has no cases$' toy -- echo 15
  check matches 'NAME.in, with NAME.out or NAME.ans'
  rmdir "$data"
  expect 1 'testdata has no problems'
}

test_a_locked_folder_is_not_skipped() {
  obey_permissions || return
  add_pair locked/1 '16\n'
  chmod 0 "$data/locked"
  expect 1 '^BAD  testdata/toy has a folder that cannot be searched' toy -- echo 15
  # To choose a case, the problem is listed early, and that listing is used again.
  expect 1 '^BAD  testdata/toy has a folder that cannot be searched' 'toy/*' -- echo 15
  chmod 700 "$data/locked"
}

# A file may be readable and yet not listed, as on a disk that ignores letter case.
test_a_partner_that_is_not_listed_is_used_where_it_was_found() {
  obey_permissions || return
  mkdir "$data"/{in,out}
  echo 7 | tee "$data/in/a.in" >"$data/out/a.out"
  chmod 100 "$data/in"
  expect 1 '^AC .* toy/in/a$' toy -- cat
  chmod 700 "$data/in"
  chmod 100 "$data/out"
  mv "$data"/one.{out,ans} # with a .out in the listing, the hidden one would count as taken
  expect 1 'stored already: toy/in/a$' --stress 1 --seed 6 --generator echo --reference cat toy \
    -- echo 8
  chmod 700 "$data/out"
}
