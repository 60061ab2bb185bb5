# What the command line chooses, and how a faulty one is refused.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_misuse() {
  local value
  mkdir "$tree/testdata/other"
  expect 0 '^Examples:' --help
  expect 2 'unknown option' --fast
  for value in 0 0.0 -1 abc 1e3 '' . '$(false)'; do
    expect 2 '--time needs' --time "$value"
    expect 2 '--memory needs' --memory "$value"
    expect 2 '--stress needs' --stress "$value"
  done
  expect 2 '--seed needs up to' --stress 1 --seed x
  expect 2 '--seed needs --stress' --seed 1
  expect 2 'takes a problem' --stress 1 toy/one
  expect 2 "unknown problem 'tox': there is no folder testdata/tox " tox
  expect 2 "unknown problem '..'" ..
  expect 2 "no case matches 'toy/x" toy/one 'toy/x*'
  expect 2 "no case matches 'toy/on'" toy/one toy/on
  expect 2 'exactly one problem' -- true
  expect 2 'exactly one problem' toy other -- true
}

test_a_command_that_cannot_run_is_told_why() {
  touch 'my file.py' mine.rs a.cpp Main.java
  chmod +x 'my file.py'
  expect 2 'no command follows' toy --
  expect 2 "cannot run './absent': there is no such file$" toy -- ./absent
  expect 2 "cannot run 'absent': it is not on the PATH$" toy -- absent
  expect 2 "'python3 mine.py': it is not on the PATH; .* without quotes$" toy -- 'python3 mine.py'
  expect 2 "'python3 ./mine.py': there is no such file; .* without quotes$" \
    toy -- 'python3 ./mine.py'
  expect 2 "cannot run 'my file.py': .* write ./my file.py, or .* a script$" toy -- 'my file.py'
  expect 2 "cannot run './bin': it is a folder" toy -- ./bin
  expect 2 "cannot run './a.cpp': compile it first" toy -- ./a.cpp
  expect 2 "cannot run 'Main.java': compile it first" toy -- Main.java
  expect 2 "cannot run 'absent.rs': there is no such file" toy -- absent.rs --time 1
  expect 2 "cannot run 'mine.rs': a Rust file must stand alone" toy -- mine.rs --timeout 1
  expect 2 "cannot run 'mine.rs': --stress goes before --$" toy -- mine.rs --stress 200 --seed 1
  expect 2 "cannot run '--time': --time goes before --$" toy -- --time 1 echo
  obey_permissions || return
  chmod 0 mine.rs
  expect 2 "cannot run 'mine.rs': it cannot be read" toy -- mine.rs
}

test_an_option_after_the_dashes_gets_a_warning() {
  local option
  add_tool program 'echo "$*" >words; echo 15'
  for option in --{time,memory,tolerance,fail-fast,stress,seed,generator,reference,all,help}; do
    expect 0 '^1 passed, 0 failed$' toy -- bin/program x "$option" 1
    check warns "$option went to the program; .* goes before --$"
    check [ "$(cat words)" = "x $option 1" ]
  done
  expect 0 '^warning: --time ' toy -- bin/program --time 1 --memory 64
  check warns --memory
  expect 0 '^1 passed' --time 9 toy -- bin/program --timeout --tim --time=1 '--time SECONDS' \
    -- '--*' time ''
  check lacks warning
}

test_selection() {
  local name
  for name in once 'two[1]' secret/1 secret/group1/1 secrets/1; do
    add_pair "$name" '15\n'
  done
  expect 0 '^6 passed' toy/ -- echo 15
  expect 0 '^2 passed' 'toy/on*' toy/one -- echo 15
  expect 0 '^1 passed' 'toy/two[1]' -- echo 15
  expect 0 '^1 passed' toy/secret/1 -- echo 15
  expect 0 '^1 passed' 'toy/secret/group?' -- echo 15
  expect 0 '^2 passed' toy/secret/ -- echo 15
  check judged secret/1 secret/group1/1
}

test_paths_as_a_shell_completes_them() {
  local path
  add_pair deep/er/1 '15\n'
  add_pair one/1 '15\n'
  touch "$tree/toy/src/main.rs"
  cd "$tree" || exit
  for path in testdata/ testdata/toy/ ./toy toy/src/ toy/src/main.rs; do
    expect 0 '^3 passed' $path -- echo 15
    expect 0 '^3 passed' "$tree/$path" -- echo 15
  done
  for path in toy/one.in testdata/toy/one.out ./testdata//toy/./one. "$data/one.in"; do
    expect 0 '^1 passed' "$path" -- echo 15
    check judged one
  done
  expect 0 '^1 passed' testdata/toy/deep/ testdata/toy/deep/er/1.* -- echo 15
  expect 0 '^1 passed' --stress 1 --generator echo --reference cat ./toy/ -- cat
  cd "$data/deep/er" || exit
  for path in . 1.in 1. ../er/1.out ../../one.in toy/one.in; do
    expect 0 '^1 passed' $path -- echo 15
  done
}

test_paths_choose_just_what_they_name() {
  local name
  for name in one.in 'two[1]' two1; do
    add_pair "$name" '15\n'
  done
  mkdir "$data"/{in,out}
  cp "$data/one.in" "$data/in/a.in"
  cp "$data/one.out" "$data/out/a.out"
  expect 0 '^4 passed' toy/one.in "$data"/{'two[1].in',out/a.out,one.in.out,two1.} -- echo 15
  expect 0 '^3 passed' toy/one.in "$data"/{'two[1].in',out/a.out} -- echo 15
  check judged in/a one.in 'two[1]'
  expect 0 '^1 passed' "$data/one.in" -- echo 15
  check judged one
  cd "$tree/testdata" || exit
  expect 0 '^1 passed' toy/one.in -- echo 15
  check judged one
  cd "$work/caller" || exit
  # A problem may be a link to a folder elsewhere.
  mv "$data" shelf
  ln -s "$PWD/shelf" "$data"
  expect 0 '^1 passed' "$data/one.out" -- echo 15
}

test_paths_that_choose_nothing() {
  touch "$tree/toy/src/other.rs"
  expect 2 'no folder testdata/tox ' "$tree/testdata/tox/1.in"
  expect 2 'no case matches' "$data/absent.in"
  expect 2 'no case matches' "$data/src"
  expect 2 'no path below' "$tree/toy/src/other.rs"
  expect 2 'no path below' "$tree"
  expect 2 'no path below' ./bin
  expect 2 "takes a problem, not the case 'toy/one'" --stress 1 "$data/one.in"
}

test_paths_elsewhere_do_not_stand_for_their_namesakes() {
  local path
  mkdir -p toy/src testdata/toy
  touch {.,"$tree"}/toy/{src/main.rs,one.in,one.out} testdata/toy/one.in
  for path in {,./}toy/{src,src/main.rs,one.in,one.out,one.} testdata/toy/one{,.in} \
    "$tree/toy/one.in"; do
    expect 2 'no path below' "$path" -- echo 15
  done
  for path in toy toy/ toy/one 'toy/o*'; do
    expect 0 '^1 passed' "$path" -- echo 15
  done
  # A program named for its problem hides none of the paths that start from the root.
  rm -r toy
  touch toy
  for path in toy toy/one.in toy/src/main.rs; do
    expect 0 '^1 passed' $path -- echo 15
  done
}

test_paths_through_a_link_to_a_stored_file_are_that_file() {
  local path
  each_is_case_one() {
    for path in toy/one.in toy/one.out toy/one. "$@"; do
      expect 0 '^1 passed' "$path" -- echo 15
      check judged one
    done
  }
  add_pair two '15\n'
  ln -s "$data" toy
  each_is_case_one
  cd "$tree" || exit
  rm -r toy
  ln -s testdata/toy toy
  each_is_case_one ./toy/one.in "$tree/toy/one.in"
  rm toy
  mv "$data" toy
  ln -s ../toy "$data"
  each_is_case_one ./toy/one.in "$tree/toy/one.in"
  # The crate still stands for its whole problem.
  mkdir toy/src
  touch toy/src/main.rs
  for path in {,testdata/}toy/src{,/main.rs}; do
    expect 0 '^2 passed' "$path" -- echo 15
  done
  rm "$data"
  mkdir "$data"
  ln -s "$tree"/toy/one.* "$data"
  expect 0 '^1 passed' toy/one.in -- echo 15
}

test_paths_inside_testdata_mean_the_folder_that_is_there() {
  local word
  mkdir -p "$tree"/testdata/contest/toy/one
  cp "$data"/one.* "$tree/testdata/contest/toy/one"
  cd "$tree/testdata/contest" || exit
  for word in toy toy/ toy/one; do
    expect 0 '^AC .* contest/toy/one/one$' $word -- echo 15
    check matches '^1 passed'
  done
  expect 1 '^WA .*s  toy/one$' ../toy -- true
  rerun
  check matches '^WA .*s  toy/one$'
  # Outside testdata/ a name comes first.
  cd "$tree" || exit
  add_pair src/1 '15\n'
  expect 0 '^1 passed' toy/src -- echo 15
  cd toy || exit
  mkdir toy
  expect 0 '^2 passed' toy -- echo 15
}

test_a_program_without_the_dashes_is_told_where_it_goes() {
  local word
  mkdir -p "$tree"/{work/toy,toy/examples}
  cd "$tree/work/toy" || exit
  touch a ../../toy/examples/short.rs
  for word in ./a a ../../toy/examples/short.rs sh; do
    expect 2 "'$word'.*; a program goes after --" toy $word
    expect 2 "^error: .*'$word'" toy $word -- cat
    check lacks 'goes after'
  done
  expect 2 "unknown problem './absent'" toy ./absent
  check lacks 'goes after'
  cd "$tree" || exit
  expect 2 "'toy/examples/short.rs'.*; a program goes after --" toy/examples/short.rs
}

test_fail_fast() {
  add_pair 1 '15\n'
  add_pair 2 '16\n'
  expect 1 '^1 passed, 1 failed$' --fail-fast toy -- echo 15
  check matches 'expected: 16$'
  expect 0 '^2 passed, 0 failed$' --fail-fast toy/1 toy/one -- echo 15
  mkdir "$tree/testdata/unsolved"
  expect 1 '^0 passed, 1 failed$' --fail-fast --all
}

test_all() {
  echo 'exit $SUITE' >"$tree/testdata/_tests/judge/run.sh"
  add_tool cargo 'exit $SUITE'
  SUITE=0 PATH=$PWD/bin:$PATH expect 0 '^3 passed, 0 failed$' --all toy -- echo 15
  check matches '^running the Rust tests$'
  check matches "^AC   the judge's tests\$"
  SUITE=1 PATH=$PWD/bin:$PATH expect 1 '^1 passed, 2 failed$' --all toy -- echo 15
}
