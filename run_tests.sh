#!/usr/bin/env bash
# A local judge for the pairs under testdata/, whose README is the manual.
# Written for bash 3.2 and BSD tools. There `set -u` would reject empty arrays, so it is off.

set +o keyword

readonly USAGE="Usage: ./run_tests.sh [OPTIONS] [PROBLEM[/CASE]...] [-- COMMAND...]
Judges each problem's src/main.rs, or COMMAND on one problem, against the pairs
in testdata/PROBLEM/. CASE may be a glob.

  --time SECONDS  time limit per case (default 2)
  --memory MB     show peak memory, and fail above this limit
  --stress N      judge N generated cases instead, and save the first failure
  --seed S        the seed for --stress (default random)
  --all           also run the Rust tests and the tests of this script
  --help          show this page

Examples:
  ./run_tests.sh 'bored_game/sample_*'
  ./run_tests.sh --time 1 --memory 512 message_passing
  ./run_tests.sh --stress 200 bored_game -- python3 mine.py

Exit status: 0 all passed, 1 something failed, 2 misuse."

readonly OUTPUT_LIMIT=1048576 CALLER_LOCALE=$LC_ALL
export LC_ALL=C
shopt -s nullglob
root=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
filters=() problems=() own_command=() limit_options=() meter=()
time_limit=2.000 memory_limit='' stress='' seed='' all='' child='' passed=0 failed=0
red='' green='' plain=''
[[ -t 1 && -z $NO_COLOR ]] && red=$'\e[31m' green=$'\e[32m' plain=$'\e[0m'

misuse() { printf 'error: %s (see --help)\n' "${1//$'\n'/^J}" | cat -vt >&2; exit 2; }

# Checks value $2 of option $1 against pattern $3, which $4 describes.
require() { local whole="^($3)\$"; [[ $2 =~ $whole ]] || misuse "$1 needs $4, not '$2'"; }

parse_arguments() {
  local positive=('0*[1-9][0-9]{0,8}' 'a whole number from 1 to 999999999')
  local duration='0*[1-9][0-9]{0,5}(\.[0-9]*)?|0*\.0{0,2}[1-9][0-9]*'
  while (($#)); do
    case $1 in
      --time) require "$1" "$2" "$duration" 'seconds from 0.001 to 999999'
        printf -v time_limit %.3f "$2"; limit_options+=("$1" "$2"); shift ;;
      --memory) require "$1" "$2" "${positive[@]}"
        memory_limit=$((10#$2)); limit_options+=("$1" "$2"); shift ;;
      --stress) require "$1" "$2" "${positive[@]}"; stress=$((10#$2)); shift ;;
      --seed) require "$1" "$2" '[0-9]{1,18}' 'up to 18 digits'; seed=$((10#$2)); shift ;;
      --all) all=yes ;;
      --help | -h) echo "$USAGE"; exit ;;
      --) type -P -- "$2" >/dev/null || misuse "cannot run '$2'"; own_command=("${@:2}"); break ;;
      -*) misuse "unknown option '$1'" ;;
      *) filters+=("${1%/}") ;;
    esac
    shift
  done
  [[ -z $seed || -n $stress ]] || misuse '--seed needs --stress'
}

# Sets `cases` to the names under problem $1 that match any of the filters $2...
find_cases() {
  local problem=$1 file name filter
  cases=()
  for file in "$root/testdata/$problem"/*.{in,out}; do
    [[ $file == *.out && -e ${file%.out}.in ]] && continue
    name=${file##*/} name=${name%.*}
    for filter in "${@:2}"; do
      # shellcheck disable=SC2254 # the last pattern is the user's glob
      case $problem/$name in "$filter"/* | "$filter" | $filter) cases+=("$name"); break ;; esac
    done
  done
}

select_problems() {
  local folder filter problem
  for filter in "${filters[@]}"; do
    problem=${filter%%/*}
    [[ $problem == [!.]* && -d $root/testdata/$problem ]] || misuse "unknown problem '$problem'"
    [[ $filter == */* ]] || continue
    [[ -z $stress ]] || misuse "--stress takes a problem, not the case '$filter'"
    find_cases "$problem" "$filter"
    ((${#cases[@]})) || misuse "no case matches '$filter'"
  done
  for folder in "$root"/testdata/*/; do
    problem=${folder%/} problem=${problem##*/}
    for filter in "${filters[@]:-$problem}"; do
      [[ ${filter%%/*} == "$problem" ]] && problems+=("$problem") && break
    done
  done
  ((${#own_command[@]} == 0 || ${#problems[@]} == 1)) || misuse '-- needs exactly one problem'
}

# Runs $2... in a process group of its own, for the watchdog to kill after $1 seconds, if given.
contain() {
  set -m
  (
    if [[ -n $CALLER_LOCALE ]]; then LC_ALL=$CALLER_LOCALE; else unset LC_ALL; fi
    exec "${@:2}" 2>&4 3<&- 4>&-
  ) &
  child=$!
  set +m
  echo "$child $1" >"$scratch/running"
  wait "$child"
} 4>&2 2>/dev/null

# Kills the child's group. To `kill`, the ids 0 and 1 would mean our own group and everything.
reap() {
  [[ $child =~ ^[1-9][0-9]+$ ]] && kill -KILL -- "-$child"
} 2>/dev/null

is_flooded() { [[ -n $(find "$1" -size "+${OUTPUT_LIMIT}c") ]]; }

# Polls the running case. Output goes to files, since a stray child could hold a pipe open.
watchdog() {
  local watched='' timer='' seconds
  while kill -0 $$ && sleep 0.02; do
    read -r child seconds <"$scratch/running"
    [[ -n $seconds ]] || continue
    [[ $child == "$watched" ]] || { kill "$timer"; sleep "$seconds" & watched=$child timer=$!; }
    if ! kill -0 "$timer" || is_flooded "$scratch/stdout"; then kill -KILL -- "-$child" "$child"; fi
    is_flooded "$scratch/stderr" && dd if=/dev/null of="$scratch/stderr" bs=4096 seek=1
  done
  clean_up
}

clean_up() {
  local job
  for job in $(jobs -p); do kill -KILL -- "-$job" "$job"; wait "$job"; done
  reap
  rm -rf "$scratch"
} 2>/dev/null

# Sets `peak` to the kilobytes that GNU or BSD time reported.
read_peak() { peak=$(awk '/^[0-9]+$/; /maximum res/ { print int($1 / 1024) }' "$scratch/peak"); }

find_meter() {
  local style
  for style in 'time -f %M' 'gtime -f %M' 'time -l'; do
    read -r -a meter <<<"$style" && meter+=(-o "$scratch/peak")
    "${meter[@]}" true 2>/dev/null && read_peak && ((peak > 0)) && return
  done
  misuse "--memory: this system cannot measure memory; install GNU time"
}

# Removes what the comparison forgives, but for the trailing blank lines that $(...) drops.
tidy() { sed -e $'1s/^\xef\xbb\xbf//' -e $'s/\r$//' -e 's/^\(.*[^ ]\) *$/\1/' -e 's/^ *$//'; }

# Sets `text` to the tidy contents of file $1. Fails at a NUL, which bash would drop, or the limit.
load() {
  IFS='' read -r -d '' -n $((OUTPUT_LIMIT + 1)) text <"$1" && return 1
  text=${text%$'\n'}
  if [[ $text == *[![:alnum:]]* ]]; then text=$(tidy <"$1"); fi
}

load_expected() {
  load "$1" && return
  [[ $text == $'\xff\xfe'* || $text == $'\xfe\xff'* ]] &&
    iconv -f UTF-16 -t UTF-8 <"$1" >"$scratch/decoded" 2>/dev/null && load "$scratch/decoded"
}

# Counts verdict $1 and prints its line. Succeeds only for AC.
report() {
  local line=$2 colour=$red
  [[ $line == *[[:cntrl:]]* ]] && printf -v line %q "$line"
  if [[ $1 == AC ]]; then passed=$((passed + 1)) colour=$green; else failed=$((failed + 1)); fi
  printf '%s%-3s%s  %s\n' "$colour" "$1" "$plain" "$line"
  [[ $1 == AC ]]
}

excerpt() {
  echo "     $1:"
  head -c 2000 | cat -vt | awk 'NR > 6 { print "       ..."; exit }
    { print "       " substr($0, 1, 90) (length($0) > 90 ? "..." : "") }'
}

# Shows input file $1, and how the output differs from the text $2.
explain() {
  excerpt input <"$1"
  diff -a -U1 <(printf '%s\n' "$2") <(head -c $OUTPUT_LIMIT "$scratch/stdout" | tidy) |
    sed -e 1,3d -e '/^\\/d' | excerpt 'diff (-expected +actual)'
  if [[ -s $scratch/stderr ]]; then excerpt stderr <"$scratch/stderr"; fi
}

show_rerun() {
  local words=("$(dirname -- "$0")/${0##*/}" "${limit_options[@]}" "$1" ${own_command[0]:+--})
  echo "     rerun:$(printf ' %q' "${words[@]}" "${own_command[@]}")"
}

# Runs `program` on file $1, and sets `status`, `seconds` and `peak`.
run_program() {
  local TIMEFORMAT=%3R
  : >"$scratch/stderr"
  { time contain "$time_limit" "${meter[@]}" "${program[@]}" \
    <"$1" >"$scratch/stdout" 2>>"$scratch/stderr"; } 2>"$scratch/clock"
  status=$? peak=0
  : >"$scratch/running"
  reap
  read -r seconds <"$scratch/clock"
  if [[ -n $memory_limit ]]; then read_peak; fi
}

# Judges the case called $1, whose input is file $2, against the text $3.
judge() {
  local name=$1 input=$2 expected=$3 verdict=AC memory='' cause='' status seconds peak signal
  run_program "$input"
  load "$scratch/stdout" && [[ $text == "$expected" ]] || verdict=WA
  if [[ $verdict == WA ]] && is_flooded "$scratch/stdout"; then verdict=OLE cause=' (past 1 MiB)'
  elif ((10#${seconds/./} > 10#${time_limit/./})); then verdict=TLE
  elif ((peak > memory_limit * 1024)); then verdict=MLE
  elif ((status != 0)); then
    # A shell cannot tell `exit 139` from death by signal 11.
    ((status > 128)) && signal=$(kill -l "$status" 2>/dev/null)
    verdict=RE cause=" (${signal:+SIG$signal or }exit status $status)"
  fi
  [[ -n $memory_limit ]] && memory="$(((peak + 1023) / 1024)) MB  " memory=${memory/#0/?}
  report $verdict "${seconds}s  $memory$name$cause" || { explain "$input" "$expected"; return 1; }
}

judge_stored() {
  local problem=$1 name file
  find_cases "$problem" "${filters[@]:-$problem}"
  ((${#cases[@]})) || report BAD "testdata/$problem has no cases"
  for name in "${cases[@]}"; do
    for file in "testdata/$problem/$name".{in,out}; do
      [[ -f $root/$file && -r $root/$file ]] ||
        report BAD "$file is missing or unreadable" || continue 2
    done
    if ! load_expected "$root/$file"; then
      report BAD "$file holds NUL bytes (UTF-16 needs a byte-order mark) or is past 1 MiB"
    elif [[ -z $text ]]; then
      report BAD "$file is empty"
    else
      judge "$problem/$name" "$root/${file%.out}.in" "$text" || show_rerun "$problem/$name"
    fi
  done
}

# Stores the generated input, with answer $2, as case $1 or the first free variant of that name.
save_case() {
  local name=$1 copy=1 stem=$root/testdata/$1
  while [[ -e $stem.in || -e $stem.out ]]; do
    copy=$((copy + 1)) name=$1_$copy stem=$root/testdata/$name
  done
  (set -C && cat "$scratch/input" >"$stem.in" && echo "$2" >"$stem.out") || return
  echo "     saved: testdata/$name.in and .out"
  show_rerun "$name"
}

# Each line from the problem's generator is an input, a space and the answer.
judge_generated() {
  local problem=$1 count=0 line name
  local generator=(--quiet --manifest-path "$root/$problem/Cargo.toml" --example "${problem}_cases")
  contain '' cargo build "${generator[@]}" || report BAD "cannot build ${problem}_cases" || return
  while ((count < stress)) && read -r -u 3 line && [[ $line == *' '* ]]; do
    printf -v name '%s/stress_%s_%04d' "$problem" "$seed" $((count += 1))
    echo "${line% *}" >"$scratch/input"
    judge "$name" "$scratch/input" "${line##* }" || { save_case "$name" "${line##* }"; return 1; }
  done 3< <(exec cargo run "${generator[@]}" -- "$stress" "$seed")
  ((count == stress)) || report BAD "${problem}_cases gave $count of $stress cases"
}

# Sets `program`: the user's command, or a lone copy of main.rs compiled as a judge would.
prepare_program() {
  program=("${own_command[@]:-$scratch/solution}")
  ((${#own_command[@]})) && return
  cp "$root/$1/src/main.rs" "$scratch" 2>/dev/null || report BAD "no $1/src/main.rs" || return
  contain '' "${RUSTC:-rustc}" -O -o "${program[0]}" "$scratch/main.rs" ||
    report BAD "cannot compile $1/src/main.rs"
}

run_suite() {
  if contain '' env TMPDIR="$scratch" "${@:2}"; then report AC "$1"; else report BAD "$1"; fi
}

main() {
  local problem
  parse_arguments "$@"
  select_problems
  scratch=$(mktemp -d "${TMPDIR:-/tmp}/run_tests.XXXXXX") || exit 2
  trap clean_up EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM
  [[ -z $memory_limit ]] || find_meter
  set -m
  watchdog &>/dev/null &
  set +m
  [[ -z $stress ]] || echo "seed ${seed:=$((RANDOM * 32768 + RANDOM))}"
  ((${#problems[@]})) || report BAD 'testdata has no problems'
  for problem in "${problems[@]}"; do
    prepare_program "$problem" || continue
    if [[ -n $stress ]]; then judge_generated "$problem" || break; else judge_stored "$problem"; fi
  done
  if [[ -n $all ]]; then
    run_suite 'the Rust tests' cargo test --quiet --workspace --manifest-path "$root/Cargo.toml"
    run_suite "the harness's tests" "$BASH" "$root/.ci/harness_tests.sh"
  fi
  echo "$passed passed, $failed failed"
  ((failed == 0))
} </dev/null

main "$@"
