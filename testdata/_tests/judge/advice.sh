# Advice that is followed as written leads to no false pass, false pair or dead end.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_advice_of_a_tolerance_is_only_for_a_statement_that_allows_one() {
  local advised
  verdict WA 'echo 15.0'
  check matches 'only if the statement allows an error, give that error, as in --tolerance 1e-6$'
  advised=$(sed -n 's/.* as in --tolerance //p' <<<"$output")
  verdict AC 'echo 15.0' --tolerance "$advised"
}

test_advice_for_a_script_starts_with_its_interpreter() {
  local name advice='put its interpreter before it, or use chmod \+x if it has a #! line or is a'
  echo 'BEGIN { print 15 }' >mine.awk
  for name in mine.awk ./mine.awk; do
    expect 2 "'$name': it is not executable; $advice compiled program\$" toy -- $name
    expect 0 '^AC' toy -- awk -f $name
  done
  printf '#!/bin/sh\necho 15\n' >mine
  expect 2 "$advice" toy -- mine
  chmod +x mine
  expect 2 "'mine': it is not on the PATH; write ./mine, or .* a script\$" toy -- mine
  expect 0 '^AC' toy -- ./mine
}

# On a Windows drive every file has the run bit.
test_advice_for_a_script_with_only_a_run_bit_offers_its_interpreter() {
  echo 'BEGIN { print 15 }' >mine.awk
  chmod +x mine.awk
  expect 2 'write ./mine.awk, or put its interpreter before it if it is a script$' toy -- mine.awk
  expect 0 '^AC' toy -- awk -f mine.awk
}

test_advice_for_a_rust_script_names_all_that_it_lacks() {
  printf '#!/bin/sh\necho "$1"\n' >mine.rs
  expect 2 'a script needs a #! line, chmod \+x and ./ before it$' toy -- mine.rs 15
  chmod +x mine.rs
  expect 0 '^AC' toy -- ./mine.rs 15
}

# Without its quotes, a pipeline would take the judge's own output and hide its exit status.
test_advice_for_a_pipeline_hides_no_crash() {
  local form="bash -o pipefail -c 'A | B'"
  add_tool crash 'echo 15; exit 3'
  expect 2 'but a command .* without quotes$' toy -- 'bin/crash | tail -1'
  check grep -qF "a pipeline goes as $form, but" <<<"$output"
  check grep -qF -e "-- $form" "$root/testdata/README.md"
  expect 0 '^AC' toy -- bash -o pipefail -c 'echo 15 | tail -1'
  expect 1 '^RE .*exit status 3' toy -- bash -o pipefail -c 'bin/crash | tail -1'
}

test_advice_that_a_script_needs_its_own_pipefail() {
  local stress=(--stress 1 --generator echo --reference 'set -o pipefail; bash ref.sh')
  echo '{ echo 15; exit 3; } | cat' >ref.sh
  expect 0 '^AC' "${stress[@]}" toy -- echo 15
  expect 0 '^AC' toy -- bash -o pipefail -c 'bash ref.sh'
  echo 'set -o pipefail; { echo 15; exit 3; } | cat' >ref.sh
  expect 1 '^BAD  toy: the reference failed' "${stress[@]}" toy -- echo 15
  expect 1 '^RE' toy -- bash ref.sh
  check grep -q 'needs bash and its own `set -o pipefail`' "$root/testdata/README.md"
}

test_advice_shows_no_reference_that_hides_a_crash() {
  local form forms crash stress=(--stress 1 --generator echo)
  print_forms() {
    sed -n "s/.*--reference '\([^']*CMD[^']*\)'.*/\1/p"
  }
  expect 1 '^BAD' "${stress[@]}" --reference 'false | cat' toy -- true
  print_forms <<<"$output" >advice
  check [ "$(cat advice)" = 'set -o pipefail; CMD && echo' ]
  print_forms <"$root/testdata/README.md" >>advice
  IFS=$'\n' read -r -d '' -a forms <advice
  check [ ${#forms[@]} = 2 ]
  for form in "${forms[@]}"; do
    expect 0 '^1 passed' "${stress[@]}" --reference "${form/CMD/echo}" toy -- true
    for crash in false 'false | cat'; do
      expect 1 '^BAD  toy: the reference failed' "${stress[@]}" --reference "${form/CMD/$crash}" \
        toy -- cat
    done
  done
  check has_no_new_pair
}

# A package keeps wrong answers in such a folder on purpose.
test_advice_to_rename_a_folder_is_only_for_pairs_of_your_own() {
  add_pair secret/1 '15\n'
  add_pair invalid_output/1 '15\n'
  expect 2 '; only if the pairs are your own, rename testdata/toy/invalid_output ' \
    toy/invalid_output -- echo 15
  check grep -q 'Only if the pairs .* are your own, rename' "$root/testdata/README.md"
  mv "$data"/{invalid_output,own}
  expect 0 '^1 passed' toy/own -- echo 15
}

test_advice_for_repeated_inputs_suits_a_generator_that_uses_its_seed() {
  local stress=(--stress 10 --seed 0 --reference cat toy -- cat)
  expect 0 '^10 passed' --generator 'f() { echo $(($1 * $1 % 10 / 5)); }; f' "${stress[@]}"
  check warns 'use its argument as its seed, and choose among more inputs$'
  expect 0 '^10 passed' --generator 'f() { echo $(($1 * $1 % 1000)); }; f' "${stress[@]}"
  check lacks warning
}

test_advice_to_rerun_works_for_a_judge_without_its_run_bit() {
  chmod -x "$tree/run_tests.sh"
  verdict WA 'echo 16'
  rerun
  check matches '^WA'
}
