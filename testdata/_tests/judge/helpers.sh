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

test_stress_refuses_a_generator_that_prints_nothing() {
  local count advised cause='the generator printed nothing on stdout for its first 10 numbers'
  add_tool gen 'echo "$1" >in.txt; echo "$1" >>numbers'
  for count in 1 10 200; do
    : >numbers
    expect 1 "^BAD  toy: $cause\$" --stress $count --seed 5 --generator bin/gen \
      --reference 'echo 15' toy -- sh -c ': >ran; echo 15'
    check matches '^0 passed, 1 failed$'
    check lacks warning
    check [ "$(cat numbers)" = "$(seq 6 15)" ]
  done
  check [ ! -e ran ]
  advised=$(sed -n "s|CMD|bin/gen|; s|FILE|in.txt|; s|.*--generator '\(.*\)'$|\1|p" <<<"$output")
  expect 0 '^2 passed' --stress 2 --generator "$advised" --reference cat toy -- cat
  expect 1 "$cause" --stress 1 --generator 'echo why >&2' --reference 'echo 15' toy -- cat
  check matches '^ +why [0-9]+$'
  check has_no_new_pair
}

test_stress_says_that_a_silent_generator_failed_later() {
  local text
  for text in '' half; do
    add_tool gen '[ "$1" -lt 8 ] || { printf "'"$text"'"; echo "why $1" >&2; exit 3; }'
    expect 1 '^BAD  toy: the generator failed \(exit status 3\)$' --stress 20 --seed 5 \
      --generator bin/gen --reference 'echo 15' toy -- echo 15
    check shows 'end of stderr' 'why 8'
    check matches '^ +case 3 of --seed 5: bin/gen 8$'
    check matches '^0 passed, 1 failed$'
  done
}

test_stress_shows_the_generators_stderr_for_the_case_that_fails() {
  local reference title="end of the generator's stderr"
  add_tool gen 'echo "seed $1" >&2; [ "$1" = 1 ] || echo "$1"'
  expect 1 '^WA .*_0002$' --stress 5 --seed 1 --generator bin/gen --reference cat toy -- echo 2
  check shows "$title" 'seed 3'
  # After an empty first input, the judge tries later numbers.
  expect 1 '^WA .*_0001$' --stress 5 --seed 0 --generator bin/gen --reference 'echo 15' toy -- cat
  check shows "$title" 'seed 1'
  for reference in 'echo why >&2; false' 'echo why >&2'; do
    expect 1 '^BAD  toy: the reference' --stress 5 --seed 0 --generator bin/gen \
      --reference "$reference" toy -- cat
    check shows "end of the reference's stderr" why
    check shows "$title" 'seed 1'
  done
}

# The lines below the verdict that are no excerpt must start with these, in this order.
reports_in_order() {
  local starts=("$@") pattern
  printf -v pattern '%s[^|]*[|]' "${starts[@]}"
  sed -n 's/^ \{5\}\([^ ]\)/\1/p' <<<"$output" | tr '|\n' '?|' | grep -q "^$pattern\$"
}

test_stress_keeps_the_failure_below_a_long_log() {
  local stress=(--stress 10 --generator bin/gen) log='seq 300 >&2' generator_log both_logs
  # Not on the line above, since bash 3.2 misreads braces in an array that `local` assigns.
  generator_log=({start,end}" of the generator's stderr")
  both_logs=("${generator_log[@]}" {start,end}" of the reference's stderr")
  add_tool gen "$log; echo 7"
  expect 1 ^WA "${stress[@]}" --reference "$log; cat" toy -- sh -c 'echo mine >&2; echo 8'
  check reports_in_order "${both_logs[@]}" input 'line 1' 'end of stderr' 'in doubt' saved if
  check shows "end of the generator's stderr" {101..300}
  check shows "end of the reference's stderr" {101..300}
  expect 1 'the reference failed' "${stress[@]}" --reference "$log; false" toy -- cat
  check reports_in_order "${both_logs[@]}" input 'case 1'
  expect 1 'answer is empty' "${stress[@]}" --reference "$log" toy -- cat
  check reports_in_order "${both_logs[@]}" input 'if the answer really is empty' 'case 1'
  expect 1 'were the same' "${stress[@]}" --reference cat toy -- cat
  check reports_in_order "${generator_log[@]}" 'the generator should'
  add_tool gen "$log"
  expect 1 'printed nothing' "${stress[@]}" --reference cat toy -- cat
  check reports_in_order {start,end}' of stderr' 'if it writes to a file'
}

# A rerun runs no generator, so it can show more only of the program's stderr.
test_stress_promises_more_stderr_only_of_the_program() {
  local stress=(--stress 1 --generator bin/gen --reference cat toy)
  add_tool gen 'seq 1000 >&2; echo a'
  expect 1 '^ +rerun: ' "${stress[@]}" -- true
  check lacks 'the rerun shows more'
  add_tool gen 'echo short >&2; echo b'
  expect 1 'the rerun shows more' "${stress[@]}" -- sh -c 'seq 100 >&2'
}

test_stress_runs_its_commands_under_a_callers_noclobber() {
  echo 'set -o noclobber' >startup
  BASH_ENV=$PWD/startup expect 0 '^2 passed' --stress 2 --generator echo --reference cat toy -- cat
  # Bash would complain on the reference's stderr, and so put the pair in doubt.
  BASH_ENV=$PWD/startup expect 1 '^ +rerun: ' --stress 1 --generator echo \
    --reference 'cat | cat' toy -- true
}

test_stress_takes_a_generator_that_prints_nothing_now_and_then() {
  local stress=(--seed 0 --reference 'wc -l | xargs' toy -- sh -c 'tee -a seen | wc -l | xargs')
  expect 0 '^1 passed' --stress 1 --generator 'f() { [ $1 != 10 ] || echo $1; }; f' "${stress[@]}"
  check [ ! -s seen ]
  expect 1 'printed nothing' --stress 20 --generator 'f() { [ $1 != 11 ] || echo $1; }; f' \
    "${stress[@]}"
  expect 0 '^12 passed' --stress 12 --generator 'f() { [ $1 != 1 ] || echo $1; }; f' "${stress[@]}"
  check [ "$(cat seen)" = 1 ]
  # The empty input may be the very one that fails.
  expect 1 saved: --stress 2 --seed 0 --generator 'f() { [ $1 = 1 ] || echo $1; }; f' \
    --reference 'echo 15' toy -- cat
  check [ "$(cat "$data"/stress_0_0001.{in,out})" = 15 ]
}

test_stress_refuses_a_generator_whose_number_would_name_a_file() {
  local ending tool
  echo mine >./2
  for ending in '| tee last.txt' '|tee' '| tee -a last.txt 2>&1' '| tee last.txt &>/dev/null' \
    '|tee>|last.txt' '| /usr/bin/tee "a;b" c\|d '"'e&f'" '| tee $(echo $(echo a | cat)).txt' \
    '| LC_ALL=C command tee last.txt' $'| \\\n  tee \\\n  last.txt' '"|" | "tee" last.txt' \
    '; rm -f in.txt' '&& rm in.txt 2>/dev/null' $'\n\trm in.txt' '; \rm in.txt >&2' \
    '; 2>/dev/null rm in.txt' '| xargs -r rm' '| stdbuf -oL tee last.txt' '| nice tee' \
    '| timeout 5 tee last.txt' '&& nice -n 5 rm -f in.txt' '--op rm'; do
    tool='rm'
    [[ $ending != *tee* ]] || tool='tee'
    expect 2 "^error: the generator's number may go to $tool, .* in a function" \
      --stress 2 --seed 1 --generator "touch ran $ending" --reference cat toy -- cat
  done
  expect 2 'may go to rm' --stress 2 --seed 1 --generator rm --reference cat toy -- cat
  check [ "$(echo *) $(cat 2)" = '2 bin mine' ]
}

test_stress_takes_a_generator_that_only_mentions_tee_or_rm() {
  local generator
  add_tool gen 'echo "$@"'
  cp bin/gen bin/rmq
  cp bin/gen bin/committee
  for generator in "bash -c 'gen \$1 | tee last.txt' -" 'rm -f x; gen' $'rm -f x\ngen' rmq \
    committee 'gen --op=rm' 'gen "a | tee b"' 'gen a\;rm b' 'gen $(echo a | tee last.txt)' \
    'rm -f $(echo x) && gen $(echo y)' 'gen `: ; rm -f x`' 'gen "a \"; rm b"'; do
    PATH=$PWD/bin:$PATH expect 0 '^2 passed' --stress 2 --seed 1 --generator "$generator" \
      --reference cat toy -- grep '[23]$'
  done
  check [ "$(echo *)" = 'bin last.txt' ]
}

test_stress_takes_tee_or_rm_in_the_function_that_the_refusal_shows() {
  local advised stress=(--stress 2 --seed 1 --reference cat toy -- grep '[23]$')
  add_tool gen 'echo "$@"'
  cp bin/gen .
  echo mine >./2
  expect 2 'in a function' --generator './gen --op rm' "${stress[@]}"
  advised=$(sed -n "s/.*--generator '\(.*\)'.*/\1/p" <<<"$output")
  expect 0 '^2 passed' --generator "$advised" "${stress[@]}"
  check [ "$(cat 2 last.txt)" = $'mine\n3' ]
  expect 0 '^2 passed' --generator 'f() { ./gen --op rm "$1"; }; f' "${stress[@]}"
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
  check has_no_new_pair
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
  check has_no_new_pair
}

test_stress_lets_no_reference_spoil_the_input() {
  local lines stress=(--stress 1 --generator seq --reference 'tail -n 1; echo junk >/dev/stdin; :')
  is_linux 'writing to a file through /dev/stdin' || return
  for lines in 3 2000; do
    expect 0 '^1 passed' --seed $((lines - 1)) "${stress[@]}" toy -- tail -n 1
    expect 1 saved: --seed $((lines - 1)) "${stress[@]}" toy -- head -n 1
    check [ "$(cat "$data/stress_$((lines - 1))_0001".{in,out})" = "$(seq $lines && echo $lines)" ]
  done
}

test_stress_takes_no_pair_that_cannot_be_read() {
  local lock='echo 7; chmod 0 /dev/stdout; :'
  is_linux 'locking a file through /dev/stdout' && obey_permissions || return
  expect 1 "^BAD  toy: the reference's answer cannot be read$" --stress 1 \
    --generator echo --reference "$lock" toy -- cat
  expect 1 "^BAD  toy: the generator's input cannot be read$" --stress 1 \
    --generator "$lock" --reference 'echo 7' toy -- cat
  check lacks denied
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
