# Arguments that name nothing to judge, as a shell's glob brings them along.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_paths_pass_over_what_a_package_sets_aside() {
  local name path reason='is set aside'
  for name in secret/1 invalid_answer/1 valid_output/deep/1 secret/1.files/1; do
    add_pair $name '15\n'
  done
  expect 0 '^1 passed' "$data"/*/ -- echo 15
  expect 0 '^1 passed' "$data"/*/*.in -- echo 15
  for path in invalid_answer/ invalid_answer/1.in valid_output/deep secret/1.files; do
    expect 2 "^error: .*toy/${path%/}' $reason" "$data/$path" -- echo 15
  done
  expect 2 "$reason" toy/invalid_answer toy/valid_output
  expect 2 'no case matches' toy/one toy/invalid_answer/absent -- echo 15
  # What is set aside goes by its own problem's files, whichever was listed last.
  add_second_problem other 15
  cp "$data/one.in" "$tree/testdata/other/1.IN"
  cp "$data/one.out" "$tree/testdata/other/1.out"
  expect 0 '^2 passed' toy/one other/1 toy/secret/1.files
  mkdir "$data/notes"
  expect 2 "no case matches '.*/notes'" "$data"/*/ -- echo 15
}

test_paths_of_every_folder_pass_over_the_tests() {
  expect 0 '^1 passed' "$tree"/testdata/*/ -- echo 15
  expect 2 "holds the project's own tests" toy "$tree/testdata/_tests/judge" -- echo 15
  cd "$tree/testdata" || exit
  expect 0 '^1 passed' _tests/ toy/ -- echo 15
}

test_paths_pass_over_files_that_are_no_cases() {
  local file
  add_pair secret/1 '15\n'
  cd "$tree" || exit
  for file in README.md loose.in _tests/notes toy/secret/{1.desc,._1.in}; do
    touch "testdata/$file"
    expect 0 '^1 passed' "testdata/$file" toy/one -- echo 15
    expect 2 "^error: 'testdata/$file' is no case" "testdata/$file" -- echo 15
  done
  expect 0 '^2 passed' testdata/* -- echo 15
  expect 0 '^1 passed' testdata/toy/secret/* -- echo 15
  expect 2 'no case matches' toy/one testdata/toy/secret/2.desc -- echo 15
  expect 2 'unknown problem' toy testdata/absent.md -- echo 15
  # A case that the judge cannot list must not be lost in silence.
  obey_permissions || return
  chmod 100 "$data/secret"
  expect 2 'no case matches' toy/one testdata/toy/secret/1.in -- echo 15
  chmod 700 "$data/secret"
}

test_skipped_arguments_are_named_above_the_summary() {
  local path
  add_pair secret/1 '15\n'
  add_pair bad/1 '16\n'
  touch "$data"/{input3.txt,output3.txt}
  cd "$tree" || exit
  expect 0 '^2 passed, 0 failed$' testdata/toy/* -- echo 15
  check warns 'skipped: testdata/toy/bad, testdata/toy/input3.txt, testdata/toy/output3.txt$'
  check [ "$(grep -c ^warning <<<"$output")" = 1 ]
  for path in toy/bad testdata/toy/bad/1.in testdata/_tests; do
    expect 0 '^1 passed, 0 failed$' toy/secret $path -- echo 15
    check warns "skipped: $path\$"
  done
  expect 1 '^0 passed, 1 failed$' --fail-fast toy toy/bad -- true
  check warns 'skipped: toy/bad$'
  expect 0 '^2 passed, 0 failed$' toy testdata/toy/one.* -- echo 15
  check lacks warning
}

test_a_skipped_file_may_be_a_program_without_the_dashes() {
  local path hint='; a program goes after --$'
  add_second_problem bored_game 15
  add_pair secret/1 '15\n'
  add_pair bad/1 '16\n'
  cd "$tree" || exit
  touch testdata/{mine.rs,toy/mine.rs,toy/mine}
  for path in testdata/{mine.rs,toy/mine.rs,toy/mine,toy/bad/1.in}; do
    expect 0 '^2 passed, 0 failed$' toy "$path"
    check warns "skipped: $path$hint"
  done
  expect 0 '^1 passed, 0 failed$' toy/one testdata/toy/mine.rs toy/bad
  check warns "skipped: testdata/toy/mine.rs, toy/bad$hint"
  expect 0 '^20 passed, 0 failed$' --stress 20 --generator echo --reference 'echo 15' toy \
    testdata/toy/mine.rs
  check matches "^warning: .*skipped: testdata/toy/mine.rs$hint"
  expect 0 '^2 passed, 0 failed$' toy toy/bad testdata/_tests
  check warns 'skipped: toy/bad, testdata/_tests$'
  # A path may start from the root, wherever the caller is.
  cd "$work/caller" || exit
  expect 0 '^2 passed, 0 failed$' toy testdata/toy/mine.rs
  check warns "skipped: testdata/toy/mine.rs$hint"
}

test_many_skipped_arguments_take_one_line() {
  local long
  add_second_problem bored_game 15
  touch "$data"/{1..5}.desc "$data/"$'0\e[2J\n'
  expect 0 '^1 passed' toy toy/{1..5}.desc -- echo 15
  check warns 'skipped: toy/1.desc, .*, toy/5.desc$'
  expect 0 '^1 passed' "$data"/* -- echo 15
  check warns '/0\\x1b\[2J\\n, .*/4.desc and 1 more$'
  # Long names are cut, but not what follows them.
  long=$(printf %0240d 0)
  touch "$data/$long"{1..12}
  expect 0 '^1 passed' toy "$data/$long"*
  check warns '\.\.\. and 7 more; a program goes after --$'
  check matches '^note: not cases: .*\.\.\. and 8 more$'
}

test_skipped_arguments_alone_are_refused_with_a_way_out() {
  local path
  add_pair secret/1 '15\n'
  add_pair bad/deep/1 '15\n'
  touch "$data/mine.rs"
  for path in "$data/mine.rs" testdata/toy/mine.rs; do
    expect 2 "^error: .*/mine.rs' is no case; a program goes after -- " "$path"
    expect 2 "^error: .*/mine.rs' is no case " "$path" -- echo 15
    check lacks 'goes after'
  done
  for path in toy/bad{,/deep,/deep/1.in}; do
    expect 2 "^error: '$path' is set aside.*, rename testdata/toy/bad to have it judged " "$path"
    check lacks 'goes after'
  done
}
