# What becomes of a doubted pair, and the line that accepts it.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Saves a doubted pair with the input and answer 2. The program prints the file `guess`.
save_doubted() {
  local problem=${1:-toy} options=("${@:2}")
  echo 1 >guess
  expect 1 '^ +if the pair is right' --stress 1 --seed 1 --generator echo \
    --reference 'echo debug >&2; cat' "${options[@]}" "$problem" -- cat guess
  accepting_line=$(sed -n '/^ *if the pair is right/{n;p;}' <<<"$output")
}

paste_line() {
  output=$("$BASH" -c "$accepting_line" 2>&1)
}

test_accepting_comes_before_any_run_judges_the_pair() {
  local stem=testdata/toy/stress_1_0001
  save_doubted
  expect 0 '^1 passed, 0 failed$' toy -- echo 15
  check matches "^note: not cases: $stem.in.doubted, $stem.out.doubted\$"
  paste_line
  check matches '^WA .* toy/stress_1_0001$'
  check has_new_files stress_1_0001.{in,out}
  # Pasted again after a fix, it still reruns the case.
  echo 2 >guess
  paste_line
  check matches '^1 passed, 0 failed$'
  check lacks mv
}

test_accepting_finds_the_name_still_free_after_later_runs() {
  save_doubted
  expect 1 'saved: .*_0001_2.in.doubted' --stress 1 --seed 1 --generator 'echo a' \
    --reference 'echo debug >&2; cat' toy -- true
  expect 1 'saved: .*_0001_3.in and' --stress 1 --seed 1 --generator 'echo b' --reference cat toy \
    -- true
  paste_line
  check [ "$(cat "$data"/stress_1_0001{.in,_2.in.doubted,_3.in})" = $'2\na 2\nb 2' ]
}

# To rename just the other file would pair it with a stranger.
test_accepting_renames_nothing_if_a_name_is_taken() {
  local extension stem=$data/stress_1_0001
  save_doubted
  for extension in in out; do
    echo mine >"$stem.$extension"
    paste_line
    check matches '^BAD .* is missing'
    check [ "$(cat "$stem".{"$extension",in.doubted,out.doubted})" = $'mine\n2\n2' ]
    rm "$stem.$extension"
  done
}

test_accepting_works_from_the_folder_of_the_run() {
  local folder
  ln -s "$tree/run_tests.sh" bin/judge
  for folder in "$tree" "$tree/testdata" "$data" "$PWD"; do
    cd "$folder" || exit
    judge=("$BASH" "$work/caller/bin/judge")
    [[ $folder != "$tree" ]] || judge=("$BASH" run_tests.sh)
    save_doubted toy --tolerance 0.1
    [[ $folder != "$tree" ]] || check lacks copy # there the paths are short
    echo 2.01 >guess
    paste_line
    check matches '^AC .* toy/stress_1_0001$'
    rm "$data"/stress_*
  done
}

test_accepting_works_for_any_name_of_a_problem() {
  local problem
  for problem in "it's a [*] \"b\"" '$(touch ran);{a,b}!' $'line\nbreak\e' 예제 -n; do
    mkdir "$tree/testdata/$problem"
    save_doubted "$tree/testdata/$problem"
    check lacks $'\e'
    paste_line
    check matches '^WA .*/stress_1_0001$'
    check [ "$(ls "$tree/testdata/$problem")" = "$(printf '%s\n' stress_1_0001.{in,out})" ]
  done
  check [ ! -e ran ]
}

test_accepting_is_explained_when_the_pair_is_named() {
  local word name=toy/stress_1_0001
  local cause="is a pair in doubt; .* off the names of testdata/$name.in.doubted and .out.doubted"
  save_doubted
  for word in "$name"{,/.,.in} "$tree/testdata/$name"{.,.in.doubted,.out.doubted}; do
    expect 2 "^error: '.*' $cause( |\$)" "$word"
    check lacks 'a program goes after'
  done
  expect 2 "$cause\$" toy/one "$name" -- echo 15
  cd "$data" || exit
  expect 2 "$cause" stress_1_0001.*
  # Half a pair would not become a case.
  rm stress_1_0001.in.doubted
  expect 2 'is no case' stress_1_0001.out.doubted
  expect 2 'no case matches' "$name"
  mv stress_1_0001.{out,in}.doubted
  expect 2 'is no case' stress_1_0001.in.doubted
  expect 2 'no case matches' "$name"
}

test_accepting_is_not_needed_for_a_glob_to_pass() {
  save_doubted
  add_second_problem bored_game 15
  cd "$data" || exit
  expect 0 '^1 passed, 0 failed$' ./*
  check warns 'skipped: ./stress_1_0001.in.doubted, ./stress_1_0001.out.doubted$'
  expect 0 '^1 passed, 0 failed$' 'toy/*'
  check matches '^note: not cases: .*\.doubted$'
}
