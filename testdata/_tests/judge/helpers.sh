# The commands given as --generator and --reference.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_stress_with_commands_of_your_own() {
  local stress=(--stress 9 --seed 10 --generator 'sh gen.sh' --reference 'sleep 0.1; tail -n 1')
  echo 'echo "$# $word"; echo "$1"; echo noise >&2' >gen.sh
  word=kept expect 0 '^9 passed, 0 failed$' "${stress[@]}" toy -- sed 1d
  check lacks noise
  word=kept expect 1 '^2 passed, 1 failed$' "${stress[@]}" toy -- sed '1d; s/13/0/'
  check matches 'rerun: .* toy/stress_10_0003 -- sed'
  check [ "$(cat "$data"/stress_10_0003.{in,out})" = $'1 kept\n13\n13' ]
  # Neither command has a time limit, and the crate's main.rs serves without `--`.
  echo 'fn main() { println!("15") }' >"$tree/toy/src/main.rs"
  expect 0 '^1 passed' --stress 1 --time 0.5 --generator 'sleep 0.7; echo' \
    --reference 'sleep 0.7; echo 15' toy
}

test_stress_says_when_the_generator_prints_nothing() {
  local cause='printed nothing on stdout' stress=(--stress 10 --generator 'echo >input.txt')
  expect 0 '^10 passed, 0 failed$' "${stress[@]}" --reference 'echo 15' toy -- echo 15
  check warns "$cause"
  check lacks 'its argument|every answer'
  expect 1 '^BAD  toy: the reference failed' "${stress[@]}" --reference 'grep .' toy -- cat
  check warns "$cause"
  expect 1 '^WA' "${stress[@]}" --reference 'echo 15' toy -- cat
  check warns "$cause"
  # An empty input among others may be a case like any other.
  expect 0 '^3 passed' --stress 3 --seed 0 --generator 'f() { [ $1 = 3 ] || echo $1; }; f' \
    --reference 'echo 15' toy -- echo 15
  check lacks "$cause"
  expect 1 '^1 passed, 1 failed$' --stress 2 --seed 0 --reference 'grep .' \
    --generator 'f() { [ $1 = 2 ] || echo $1; }; f' toy -- cat
  check lacks "$cause"
  expect 0 '^2 passed' --stress 2 --seed 0 --reference 'echo 15' \
    --generator 'f() { [ $1 = 1 ] || echo $1; }; f' toy -- echo 15
  check lacks "$cause"
  add_generator ''
  PATH=$PWD/bin:$PATH expect 1 "^ +it $cause$" --stress 1 toy -- cat
}

test_stress_gives_the_number_to_a_pipeline_as_the_help_shows() {
  local generator
  echo 'echo "$1"' >gen.sh
  generator=$("${judge[@]}" --help | sed -n "s/^ *--generator '\(.*tee.*; f\)'$/\1/p")
  expect 0 '^2 passed' --stress 2 --seed 1 --generator "$generator" --reference cat toy -- cat
  check [ "$(echo *) $(cat last.txt)" = 'bin gen.sh last.txt 3' ]
  printf '%s\n' "printf '3\n10 2'; exit 1" >gen.sh
  expect 1 '^BAD  toy: the generator failed' --stress 1 --generator "$generator" --reference cat \
    toy -- true
  check [ "$(ls "$data")" = $'one.in\none.out' ]
  # The judge itself sets no pipefail, which would fail a command that `head` cuts short.
  expect 0 '^2 passed' --stress 2 --seed 1 --generator 'yes | head -n' --reference cat toy -- cat
}

test_stress_blames_a_faulty_command_and_saves_nothing() {
  local fault commands generator reference
  for fault in 'generator failed .exit status 3|echo why >&2; exit 3; :|cat' \
    'reference failed .exit status 4|echo|cat; echo why >&2; exit 4' \
    "reference's answer is empty|echo|echo why >&2"; do
    commands=${fault#*|}
    generator=${commands%|*}
    reference=${commands#*|}
    expect 1 "^BAD  toy: the ${fault%%|*}" --stress 3 --seed 7 \
      --generator "$generator" --reference "$reference" toy -- touch ran
    check matches '^ +why$'
    [[ $fault == generator* ]] || check matches '^ +8$' # the input
    check matches 'case 1 of --seed 7: .* 8$'
    check lacks warning
    check matches '^0 passed, 1 failed$'
  done
  check [ ! -e ran ]
  check [ "$(ls "$data")" = $'one.in\none.out' ]
}

test_stress_takes_no_pair_that_cannot_be_read() {
  local lock='echo 7; chmod 0 /dev/stdout; :'
  is_linux 'locking a file through /dev/stdout' && obey_permissions || return
  expect 1 "^BAD  toy: the reference's answer cannot be read$" --stress 1 \
    --generator echo --reference "$lock" toy -- cat
  expect 1 '^BAD  toy: the reference failed' --stress 1 \
    --generator "$lock" --reference 'echo 7' toy -- cat
  check matches 'Permission denied'
}

test_stress_options_need_each_other() {
  mkdir "$tree/testdata/other"
  expect 2 '--generator needs --reference' --stress 1 --generator echo toy
  expect 2 '--reference needs --generator' --stress 1 --reference cat toy
  expect 2 '--generator needs --stress' --generator echo --reference cat toy
  expect 2 '--generator needs exactly one problem' --stress 1 --generator echo --reference cat
  expect 2 '--generator needs a shell command' --stress 1 --generator --reference cat toy
  expect 2 '--reference needs a shell command' --stress 1 --generator echo --reference ' ' toy
}
