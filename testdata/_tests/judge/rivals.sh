# Two files for one role in a case, such as a leftover 1.out beside 1.ans.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# The one chosen case must be BAD without a run, on a line that names both files.
conflicts() {
  local choice=$1 first=testdata/toy/$2 second=testdata/toy/$3
  local remedy='delete or rename the one that is not meant'
  expect 1 "^BAD  $first and $second differ; $remedy\$" "$choice" -- sh -c ': >ran; echo 15'
  check matches '^0 passed, 1 failed$'
  check [ ! -e ran ]
  check lacks 'not cases' # which would point at one of the two, and maybe at the right one
}

test_rival_answers_that_differ_are_bad() {
  local extension
  for extension in ans ANS out.txt Ans.TXT; do
    echo 16 >"$data/one.$extension"
    conflicts toy one.out one.$extension
    rm "$data/one.$extension"
  done
  add_pair group/1 '15\n'
  echo 16 >"$data/group/1.ans"
  conflicts toy/group group/1.out group/1.ans
  # Two that agree do not outvote a third.
  echo 15 >"$data/one.out.txt"
  echo 16 >"$data/one.ans"
  conflicts toy/one one.out one.ans
  : >"$data/one.out"
  conflicts toy/one one.out one.out.txt
}

test_rival_inputs_that_differ_are_bad() {
  local text
  # A program gets its input unchanged, so there even a line end counts.
  for text in '4 3\n' '5 3\r\n'; do
    printf %b "$text" >"$data/one.in.txt"
    conflicts toy one.in one.in.txt
  done
  cp "$data"/one.in{,.txt}
  verdict AC 'echo 15'
}

test_rival_answers_in_two_folders() {
  local choice
  add_pair in/a '15\n'
  mkdir "$data/out"
  echo 16 >"$data/out/a.out"
  for choice in toy/in/a toy/out/a "$data/out/a.out"; do
    conflicts "$choice" in/a.out out/a.out
  done
  expect 1 '^1 passed, 1 failed$' toy -- echo 15
  echo 15 >"$data/out/a.out"
  expect 0 '^2 passed, 0 failed$' toy -- echo 15
  echo 16 >"$data/out/a.ans"
  conflicts toy/in in/a.out out/a.ans
  # With an input beside it, it is a case of its own.
  rm "$data/out/a.out"
  echo '4 4' >"$data/out/a.in"
  expect 0 '^1 passed' toy/in -- echo 15
  expect 0 '^1 passed' toy/out -- echo 16
}

test_rival_answers_that_agree_pass() {
  local text
  for text in '15\n' '15 \r\n\r\n' '\0377\03761\00005\0'; do
    printf %b "$text" >"$data/one.ans"
    verdict AC 'echo 15'
    verdict WA 'echo 16'
  done
  echo 15.0000001 >"$data/one.ans"
  verdict AC 'echo 15' --tolerance 1e-6
  conflicts toy one.out one.ans
}

test_rival_that_cannot_be_read_is_not_taken_to_agree() {
  ln -s absent "$data/one.ans"
  verdict 'BAD  testdata/toy/one.ans is missing or unreadable$' 'echo 15'
}

# The manual's step for a case that has such files.
test_rival_that_is_deleted_or_renamed_frees_the_case() {
  echo 16 >"$data/one.ans"
  conflicts toy one.out one.ans
  mv "$data"/one.out{,.old}
  verdict AC 'echo 16'
  verdict WA 'echo 15'
  mv "$data"/one.out{.old,}
  rm "$data/one.ans"
  verdict AC 'echo 15'
}

test_rivals_keep_no_stress_run_from_saving_their_input() {
  echo 16 >"$data/one.ans"
  expect 1 '^ +saved: ' --stress 1 --generator 'echo 5 3; :' --reference 'echo 15' toy -- echo 14
  rerun
  check matches 'expected: 15$'
}
