#!/usr/bin/env bash
# A local judge for the cases under testdata/, whose README is the manual.
#
# The sections, and the job of each:
#
#   1. Start      shed the caller's shell options, and keep its environment
#   2. Text       make any bytes safe to show
#   3. Errors     give up, and say why
#   4. Folders    find the workspace, and make a temporary folder
#   5. Files      read, copy and measure files with few processes
#   6. Arguments  turn the command line into settings
#   7. Processes  start, watch and end every process, however the run ends
#   8. Find       pair the files of a problem into cases
#   9. Choose     resolve the names and paths that were given
#  10. Build      compile a lone Rust file, as an online judge does
#  11. Run        run the program on one input, and measure it
#  12. Compare    hold an output against the answer
#  13. Report     count and print verdicts and warnings
#  14. Explain    show the cause of a failure
#  15. Judge      take one case from its run to its verdict
#  16. Stored     judge the cases under testdata/
#  17. Helpers    make cases with --generator and --reference
#  18. Doubt      ask whether a generator or reference hid a crash
#  19. Keep       store a generated failure, whole and once
#  20. Stress     judge generated cases up to the first failure
#  21. Main       set up, and judge each problem
#
# A section is like a file. It opens with the sections that it calls, then the variables that it
# takes to read, all from above it, and then those that it owns and alone writes. Every other
# variable is a local, except REPLY. There a function leaves its result when printing it would cost
# a process, and the caller takes it before the next call.
#
# The script keeps to bash 3.2 and BSD tools, as on macOS. There `set -u` rejects an empty array,
# so it stays off. No constant is `readonly`, or `become` could not restore a caller's namesake.

# ---- 1. Start: shed the caller's shell options, and keep its environment -------------------------

# Calls: nothing
# Takes: nothing
# Owns:  caller_environment

if [ -z "${BASH_VERSION-}" ]; then # in words that any shell knows
  echo 'error: the judge needs bash; run it as ./run_tests.sh or bash run_tests.sh' >&2
  exit 2
fi

# Options come in through `bash -e`, SHELLOPTS and BASHOPTS, and change what plain lines mean.
set +o allexport +o errexit +o keyword +o noclobber +o noglob +o nounset +o onecmd +o xtrace
set +o monitor +o pipefail +o verbose
shopt -u dotglob expand_aliases failglob nocaseglob nocasematch xpg_echo
shopt -s nullglob
export -n SHELLOPTS BASHOPTS
true >&2 || exec 2>/dev/null # a closed stderr could not be passed on

# Sets `caller_environment` to NAME=VALUE entries. It gathers them in `$_` and `$@`, because a
# named variable, even that one, could overwrite one of the caller's before it is saved.
remember_environment() {
  for _ in $(compgen -e); do
    set -- "$@" "$_=${!_}"
  done
  caller_environment=("$@")
}

remember_environment
set +o posix    # only now, as this unsets the caller's POSIXLY_CORRECT
export LC_ALL=C # every tool sees bytes, whatever their encoding

# ---- 2. Text: make any bytes safe to show --------------------------------------------------------

# Calls: nothing
# Takes: nothing
# Owns:

ESCAPING_TOOLS=(awk od tr)

print_hex() {
  od -A n -v -t x1 | tr -d ' \n'
}

# Whether stdin holds any byte but newlines. It stops reading at the first.
has_text() {
  [[ -n $(tr -d '\n' 2>/dev/null | head -c 1 | print_hex) ]]
}

# Copies stdin for a terminal, up to `width` characters a line. Visible UTF-8 stays as it is, and
# any other byte is escaped. It works on hex digits, because some awks end a line at a NUL.
escape() {
  local width=$1
  print_hex | awk -v width="$width" '
    BEGIN {
      for (code = 10; code < 256; code++) byte[sprintf("%02x", code)] = sprintf("%c", code)
      short["09"] = "\\t"
      short["0d"] = "\\r"
      utf8 = "^(0a|[2-7].|[cd].[89ab].|e.[89ab].[89ab].|f[0-4][89ab].[89ab].[89ab].)"
      # DEL, overlong forms, C1 controls, odd spaces, direction marks and the byte-order mark.
      # `is_plain` must accept none of these.
      unseen = "^(7f|c[01]|e0[89]|f08|c2[89]|c2a[0d]|e2808|e280a[89a-f]|e281a|efbbbf)"
    }
    {
      for (from = 1; (rest = substr($0, from, 8)) != ""; from += digits) {
        first = substr(rest, 1, 2)
        digits = 2
        shown = (first in short) ? short[first] : "\\x" first
        if (rest !~ unseen && match(rest, utf8)) {
          digits = RLENGTH
          shown = ""
          for (at = 1; at < digits; at += 2) shown = shown byte[substr(rest, at, 2)]
        }
        column = (shown == "\n") ? 0 : column + 1
        if (column <= width) printf "%s", shown
        if (column == width + 1) printf "..."
      }
    }
    END { if (column > 0) print "" }'
}

# Whether a line is ASCII and letters of UTF-8, all of which `escape` would leave as they are.
is_plain() {
  local line=$1 next=$'[\x80-\xbf]' start=$'[\xc3-\xdf]|\xe0[\xa0-\xbf]|[\xe1\xe3-\xed][\x80-\xbf]'
  local pattern="^([[:print:]]|($start)$next)*\$"
  [[ $line =~ $pattern ]]
}

escape_line() {
  local text=$1
  printf %s "${text//$'\n'/\\n}" | escape 1000
}

# Prints the first few items, and a count of the rest that outlasts any cut of their line.
escape_list() {
  local shown=$1 items=("${@:2}") list rest=''
  printf -v list '%s, ' "${items[@]:0:shown}"
  ((${#items[@]} <= shown)) || rest=" and $((${#items[@]} - shown)) more"
  printf '%s%s\n' "$(escape_line "${list%, }")" "$rest"
}

# ---- 3. Errors: give up, and say why -------------------------------------------------------------

# Calls: Text
# Takes: ESCAPING_TOOLS
# Owns:  nothing

# A missing tool would otherwise pass for a full disk, or for a fault of the program.
require_tools() {
  local tools=("$@") tool
  for tool in "${tools[@]}"; do
    type -P -- "$tool" >/dev/null && continue
    # Not `stop`, which needs tools itself.
    printf "error: the judge needs '%q', which is not on the PATH\n" "$tool" >&2
    exit 2
  done
}

# Ends the run when nothing more can be judged.
stop() {
  local cause=$1
  require_tools "${ESCAPING_TOOLS[@]}"
  printf 'error: %s\n' "$(escape_line "$cause")" >&2
  exit 2
}

misuse() {
  local cause=$1
  stop "$cause (see --help)"
}

# Fails with a reason in REPLY, for a fault that spoils one verdict and not the run.
fail_with() {
  local reason=$1
  REPLY=$reason
  return 1
}

# ---- 4. Folders: find the workspace, and make a temporary folder ---------------------------------

# Calls: Errors
# Takes: nothing
# Owns:

root=''             # holds testdata/ and the crates
temporary_folder='' # the system's
scratch=''          # this run's own, inside that one

# Sets `root`, the folder of this script. A link to it is followed unless it has its own testdata.
find_root() {
  local script=$0 target
  root=$(dirname -- "$script")
  while [[ -L $script && ! -d $root/testdata ]]; do
    target=$(readlink -- "$script")
    [[ $target == /* ]] || target=$root/$target
    script=$target
    root=$(dirname -- "$script")
  done
  root=$(CDPATH='' cd -P -- "$root" && pwd)
}

cannot_write() {
  stop "cannot write to the temporary folder '$temporary_folder'; free some space or set TMPDIR"
}

# Sets `scratch` to a private folder, by a path that holds wherever a tool may `cd`.
make_scratch() {
  temporary_folder=${TMPDIR:-/tmp}
  [[ $temporary_folder == /* ]] || temporary_folder=$PWD/$temporary_folder
  scratch=$(
    trap '' HUP INT QUIT TERM # or the folder might be made and its name lost
    mktemp -d "$temporary_folder/run_tests.XXXXXX" 2>/dev/null
  ) || cannot_write
}

# A process that was just killed may still create one last file.
remove_scratch() {
  rm -rf "$scratch" || rm -rf "$scratch"
}

# ---- 5. Files: read, copy and measure files with few processes -----------------------------------

# Calls: Text, Folders
# Takes: nothing
# Owns:

MEBIBYTE=1048576

is_readable() {
  local file=$1
  [[ -f $file && -r $file ]]
}

is_larger() {
  local file=$1 bytes=$2
  [[ -n $(find "$file" -size "+${bytes}c") ]]
}

# Sets REPLY to a file's bytes. No $(...) stands inside arithmetic, where a Ctrl-C that empties it
# would be a syntax error.
find_size() {
  local file=$1
  REPLY=$(wc -c <"$file")
  REPLY=$((REPLY)) # drops BSD's padding
}

has_nul() {
  local file=$1
  tr -cd '\0' <"$file" 2>/dev/null | has_text
}

has_line_break() {
  local file=$1
  [[ $(wc -l <"$file") -gt 0 ]]
}

# Sets REPLY to a file's bytes up to the 4096th or a NUL, and succeeds if that is all of them.
# It needs no process, and processes are most of what a small case costs.
read_if_small() {
  local file=$1
  REPLY=''
  # Not `! read <file`, which succeeds when the file cannot be opened.
  if IFS='' read -r -d '' -n 4096 REPLY; then
    return 1
  fi <"$file"
}

copy_file() {
  local source=$1 copy=$2
  if read_if_small "$source"; then
    printf %s "$REPLY"
  else
    cat <"$source"
  fi 2>/dev/null >"$copy" || cannot_write
}

# Whether two files hold the same bytes. Small ones need no process.
are_identical() {
  local first=$1 second=$2 first_text
  if read_if_small "$first" && first_text=$REPLY && read_if_small "$second"; then
    [[ $first_text == "$REPLY" ]]
  else
    cmp -s "$first" "$second"
  fi
}

# ---- 6. Arguments: turn the command line into settings -------------------------------------------

# Calls: Errors, Files
# Takes: nothing
# Owns:

UNSIGNED_DECIMAL='([0-9]+([.][0-9]*)?|[.][0-9]+)([eE][-+]?[0-9]+)?'
DECIMAL="^[-+]?$UNSIGNED_DECIMAL\$"
RUST_FILE='\.[rR][sS]$'

# Awk functions that take a decimal apart, since each awk reads `01e-3` or `1e999` in its own way.
AWK_READ_DECIMAL='
  # Writes the word as digits * 10 ^ power, where the digits are like -0.125.
  function parse(word, number,    parts, digits, point) {
    split(word, parts, /[eE]/)
    digits = parts[1]
    sub(/^[-+]/, "", digits)
    point = index(digits ".", ".")
    sub(/[.]/, "", digits)
    sub(/^0+/, "", parts[2]) # BusyBox reads 010 as 8, though not after a sign
    match(digits, /[1-9](.*[1-9])?/)
    number["digits"] = RSTART ? (word ~ /^-/ ? "-0." : "0.") substr(digits, RSTART, RLENGTH) : "0"
    number["power"] = RSTART ? point - RSTART + parts[2] : 0
  }
  function max(a, b) { return a > b ? a : b }
  function abs(a) { return max(a, -a) }
  function value(number, shift,    power) {
    power = number["power"] - shift
    if (abs(power) > 300) power = power > 0 ? 300 : -300
    return (number["digits"] "e" power) + 0
  }'

time_limit=2.000 # always with three decimals
memory_limit=''
tolerance=''
fail_fast=''
stress='' # how many cases to generate
seed=''
generator=''
reference=''
with_suites=''
selection=()     # the problems, cases and paths, as typed
own_command=()   # the words after --
own_source=''    # the Rust file, if that is all that they are
late_options=()  # the judge's own options among them
rerun_options=() # the options that decide a verdict, as typed

USAGE="Usage: ./run_tests.sh [OPTIONS] [PROBLEM[/CASE]...] [-- COMMAND...]
Judges each problem's src/main.rs, or COMMAND on one problem, against the cases
under testdata/PROBLEM/. CASE is a case, a sub-folder or a quoted glob. A path
to any of them, or to a main.rs, works too. COMMAND runs in your current folder.
If it is just one .rs file, that file is compiled alone and judged.

  --time SECONDS  wall-clock limit per case (default 2; fractions allowed)
  --memory MB     show peak resident memory, and fail above this many MiB
  --tolerance E   let decimals be off by an absolute or relative error of E < 1
  --fail-fast     stop at the first failure
  --stress N      judge N generated cases instead, and save the first failure
  --seed S        repeat the --stress run that printed this seed
  --generator CMD for --stress: a shell command that is given a number and
                  prints one input; the default is the crate's own generator
  --reference CMD with --generator: reads that input and prints its answer
  --all           also run the Rust tests and the tests of this script
  --help          show this page

The number goes at the end of the generator's command. There tee or rm would
take it for a file, and only the last part of a pipeline would get it. So put
such a command in a function:
  --generator 'set -o pipefail; f() { sh gen.sh \"\$1\" | tee last.txt; }; f'

Examples:
  ./run_tests.sh 'bored_game/sample_*'
  ./run_tests.sh --time 1 --memory 512 message_passing -- mine.rs
  ./run_tests.sh --stress 200 bored_game -- python3 mine.py
  ./run_tests.sh --stress 200 --generator 'python3 gen.py' \\
    --reference 'python3 brute.py' my_problem -- ./mine

Exit status: 0 all passed, 1 something failed, 2 misuse or no way to judge.
The manual is testdata/README.md."

require() {
  local option=$1 value=$2 pattern="^($3)\$" description=$4
  [[ $value =~ $pattern ]] || misuse "$option needs $description, not '$value'"
}

# From 1 up, a tolerance would pass 0 for every number.
require_tolerance() {
  local value=$1 description='a number below 1, such as 1e-6'
  require --tolerance "$value" "$UNSIGNED_DECIMAL" "$description"
  require_tools awk
  awk -v word="$value" "$AWK_READ_DECIMAL"'
    BEGIN { parse(word, allowed); exit (value(allowed, 0) >= 1) }' ||
    misuse "--tolerance needs $description, not '$value'"
}

# Whether the tool is a word of the last command in some shell code. Any word counts, since those
# before it may be a wrapper such as `nice`. It goes by the text, and runs none of it.
last_command_names() {
  local code=$1 tool=$2 separator=$'[;|&\n]' blank=$'([ \t]|\\\\\n)' quoting=$'\\\\`"\''
  # shellcheck disable=SC2016 # the backticks are part of a pattern
  local quoted='\\.|`[^`]*`|"(\\.|[^\\"])*"'"|'[^']*'"
  local bracketed='[(]([^()]|[(][^()]*[)])*[)]' redirection='[<>]&?|&>|>[|]'
  local word="($quoted|$bracketed|$redirection|[^[:space:];|&()$quoting])+"
  # Each quote is taken whole from the start on, so a separator inside one parts no commands.
  local earlier_commands="($quoted|[^$quoting])*$separator"
  local name="[$quoting]?($word/)?${tool}[$quoting]?" # as in rm, \rm, "rm" and /bin/rm
  local rest="($blank|$redirection)($blank|$word)*"
  local pattern="^($earlier_commands)?$blank*($word$blank+)*$name($rest)?\$"
  [[ $code =~ $pattern ]]
}

# The number goes at the end of the command, where these tools would destroy a file of that name.
require_harmless_generator() {
  local advice tool
  advice="put the command in a function, with \"\$1\" where the number belongs, as in "
  advice+="--generator 'set -o pipefail; f() { ./gen \"\$1\" | tee last.txt; }; f'"
  for tool in tee rm; do
    if last_command_names "$generator" "$tool"; then
      misuse "the generator's number may go to $tool, as the name of a file; $advice"
    fi
  done
}

# It goes by the help page, so that there is no second list to keep up.
is_option() {
  local word=$1
  [[ $word == --* && $word != *' '* && $USAGE == *$'\n'"  $word "* ]]
}

require_command() {
  local name=$1 compiled='\.(c|cc|cpp|cxx|C|cs|d|go|hs|java|kt|pas|scala|swift|zig)$' cause
  type -P -- "$name" >/dev/null && return
  if [[ -z $name ]]; then
    cause='no command follows --'
  elif is_option "$name" || [[ -f $name && $name =~ $RUST_FILE && -n ${late_options[0]} ]]; then
    cause="${late_options[0]} goes before --"
  elif [[ -d $name ]]; then
    cause='it is a folder'
  elif [[ ! -e $name && ($name == */* || $name =~ $RUST_FILE) ]]; then
    cause='there is no such file'
  elif [[ ! -e $name ]]; then
    cause='it is not on the PATH'
  elif ! is_readable "$name"; then
    cause='it cannot be read'
  elif [[ $name =~ $RUST_FILE ]]; then
    cause='a Rust file must stand alone after --, '
    cause+='and a script needs a #! line, chmod +x and ./ before it'
  elif [[ $name =~ $compiled ]]; then
    cause='compile it first, and give the program; only Rust files are compiled for you'
  elif [[ -x $name ]]; then
    cause="it is not on the PATH; write ./$name, or put its interpreter before it if it is a script"
  else
    cause='it is not executable; put its interpreter before it, '
    cause+='or use chmod +x if it has a #! line or is a compiled program'
  fi
  if [[ ! -e $name && $name == *' '* ]]; then
    cause+="; a pipeline goes as bash -o pipefail -c 'A | B', "
    cause+='but a command and its arguments go without quotes'
  fi
  stop "cannot run '$name': $cause"
}

# Whether a name is that of a script or an ELF binary. The run bit alone does not tell, since on a
# Windows drive every file has it. Nor does `#!`, since a Rust file may start with `#![`.
is_program() {
  local name=$1 mark=$'^(#! */|\x7fELF)' file
  file=$(type -P -- "$name") || file=$name
  [[ -x $file ]] && is_readable "$file" || return
  read_if_small "$file"
  [[ $REPLY =~ $mark ]]
}

take_command() {
  local name=$1 word
  own_command=("$@")
  for word in "${own_command[@]}"; do
    is_option "$word" && late_options+=("$word")
  done
  if [[ $# == 1 && $name =~ $RUST_FILE ]] && is_readable "$name" && ! is_program "$name"; then
    own_source=$name
  else
    require_command "$name"
  fi
}

# Sets the variables above. `10#` keeps a leading zero from meaning octal.
parse_arguments() {
  local positive=('0*[1-9][0-9]{0,8}' 'a whole number from 1 to 999999999')
  local duration='0*[1-9][0-9]{0,5}(\.[0-9]*)?|0*\.0{0,2}[1-9][0-9]*'
  local shell_command=('[[:space:]]*[^[:space:]-].*' 'a shell command')
  local word value
  while (($#)); do
    word=$1
    value=$2
    shift
    case $word in
      --time)
        require "$word" "$value" "$duration" 'seconds from 0.001 to 999999'
        printf -v time_limit %.3f "$value"
        rerun_options+=("$word" "$value")
        shift
        ;;
      --memory)
        require "$word" "$value" "${positive[@]}"
        memory_limit=$((10#$value))
        rerun_options+=("$word" "$value")
        shift
        ;;
      --tolerance)
        require_tolerance "$value"
        tolerance=$value
        rerun_options+=("$word" "$value")
        shift
        ;;
      --stress)
        require "$word" "$value" "${positive[@]}"
        stress=$((10#$value))
        shift
        ;;
      --seed)
        require "$word" "$value" '[0-9]{1,18}' 'up to 18 digits'
        seed=$((10#$value))
        shift
        ;;
      --generator)
        require "$word" "$value" "${shell_command[@]}"
        generator=$value
        require_harmless_generator
        shift
        ;;
      --reference)
        require "$word" "$value" "${shell_command[@]}"
        reference=$value
        shift
        ;;
      --fail-fast) fail_fast=yes ;;
      --all) with_suites=yes ;;
      --help | -h)
        echo "$USAGE"
        exit
        ;;
      --)
        take_command "$@"
        break
        ;;
      -*) misuse "unknown option '$word'" ;;
      *) selection+=("${word%/}") ;;
    esac
  done
  [[ -z $seed || -n $stress ]] || misuse '--seed needs --stress'
  [[ -z $generator || -n $reference ]] || misuse '--generator needs --reference'
  [[ -z $reference || -n $generator ]] || misuse '--reference needs --generator'
  [[ -z $generator || -n $stress ]] || misuse '--generator needs --stress'
  seed=${seed:-$((RANDOM * 32768 + RANDOM))}
}

# ---- 7. Processes: start, watch and end every process, however the run ends ----------------------

# These take part in a run:
#
#   script    starts the rest, and lists what is running in a file called the news
#   groups    one for each case and background tool, so that a signal reaches all that it forks
#   watchdog  reads the news, enforces the limits, and cleans up if the script is killed outright
#   witness   an idle `cat` in the script's own group, which dies of every Ctrl-C
#   lookout   an idle `tail` that reports the script's end; its own group lets it outlive a `killpg`
#
# The script and its foreground tools hold descriptors 5 and 6, the pipes to the lookout and the
# witness. Those two wait until theirs closes, so no group may hold either, nor may the watchdog.
# Descriptor 7 reads the news and 9 writes it. The watchdog and the lookout inherit both, and a
# group has them until `become`. The watchdog reads through its own stdin, because every new group
# shares the offset of 7. Descriptor 8 holds the real stderr while a shell's own is hidden.

# Calls: Folders, Files
# Takes: caller_environment, scratch, MEBIBYTE, time_limit, memory_limit
# Owns:

STDERR_KEPT=40000 # the bytes at its end that outlast a flood
groups=()         # those that may be signalled, each at its own id; the watchdog keeps its own copy
running_case=()   # in the watchdog only: GROUP, RUN and BYTES from the news
partial_news=''   # in a reader of the news: a line whose end has yet to come
watchdog_group=''
witness=''

# Every signal goes through here, to the script or a process (ID) or group (-ID) that it started.
# The check keeps out 0 and -1, which to `kill` mean the caller's group and everything.
send() {
  local signal=$1 target=$2
  case ${target#-} in
    '' | 0* | 1 | *[!0-9]*) return 1 ;;
  esac
  kill "-$signal" -- "$target" 2>/dev/null
}

# Kills a leader, which may have moved out of its group, and the group. The id may then pass to a
# stranger, so it leaves `groups`, and an id that is not there gets no signal.
kill_group() {
  local id=$1
  [[ -n ${groups[id]} ]] || return 0
  send KILL "$id"
  send KILL "-$id"
  unset "groups[$id]"
}

kill_groups() {
  local id
  for id in "${groups[@]}"; do
    kill_group "$id"
  done
}

# Replaces this subshell by the command "$@", in the caller's environment. As locals, the caller's
# variables hide the script's own, which is why the parameters can have no name here.
become() {
  # Every group is a background job, which `stty tostop` would stop as it writes to the terminal.
  [[ ! -t 1 && ! -t 2 ]] || trap '' TTOU
  export -n LC_ALL # `unset` in a subshell is reported to crash Homebrew's bash
  local -x "${caller_environment[@]}" 2>/dev/null
  exec 7<&- 9>&- # in the same `exec` as the command, bash 3.2 would leave it a copy of each
  exec -- "$@"
}

# The news is the file $scratch/news, which grows a line at a time:
#
#   start GROUP                 a tool, which may take as long as the script lives
#   start GROUP RUN BYTES       a case, with its files $scratch/run.RUN.* and its limit on output
#   end GROUP                   the group is gone
#   gone                        the script itself has ended (see `start_lookout`)
#
# Each new group waits for its own line, so that nothing runs unknown to the watchdog, whenever the
# script is killed.
open_news() {
  exec 9>>"$scratch/news" || cannot_write
  exec 7<"$scratch/news" || cannot_write
  echo 2>/dev/null >&9 || cannot_write # proves that the folder takes data
}

# Sets REPLY to the next line of the news on stdin, or fails until all of it is there. Even a single
# write may be seen in two parts, if it crosses a page of the file.
read_news_line() {
  if ! IFS='' read -r REPLY; then
    partial_news+=$REPLY
    return 1
  fi
  REPLY=$partial_news$REPLY
  partial_news=''
}

# `tail` passes its input on to the news only when that input ends.
fork_lookout() {
  set -m
  tail -c 4 <&0 >&9 6>&- & # the four bytes of `gone`; without <&0, a job here would read /dev/null
}

# To `kill -0`, a killed script lives until it is reaped, and its caller may first wait for every
# group to close stdout and stderr. But the lookout says `gone`, and so starts the clean-up, as soon
# as the script is dead and any foreground tool that it was waiting for has ended. No newline goes
# with that word, since one could complete a line that holds only half an id.
start_lookout() {
  exec 5> >(fork_lookout) || return # a bash that needs /dev/fd and lacks it goes without
  (printf gone >&5) # only a fork makes bash 3.2 close its copy of 5, which a group would inherit
} 2>/dev/null

# For a reader of the news, as far as it has read.
script_lives() {
  [[ $partial_news != *gone ]] && kill -0 "$$" 2>/dev/null
}

# Runs in a new group. The wait is a busy one, as the script's line follows the fork at once.
once_announced() {
  local command=("$@") line=''
  while [[ $line != start* ]]; do
    script_lives || exit
    read_news_line <&7 && line=$REPLY
  done
  "${command[@]}"
}

# Starts a command in the background as a new process group, and sets REPLY to its id.
fork_group() {
  local command=("$@")
  set -m # job control is the one portable way to make a group
  # On macOS the new shell may complain of `setpgid` though the group is made. So it starts with
  # no stderr, and only the command gets the real one back.
  exec 8>&2 2>/dev/null # a redirected block would leave the group a hidden copy of stderr
  "${command[@]}" 2>&8 5>&- 6>&- 8>&- &
  REPLY=$!
  exec 2>&8 8>&-
  set +m
}

# Forks a group that waits for `announce`, and sets REPLY to its id.
start_group() {
  local command=("$@")
  heed_lost_interrupt
  fork_group once_announced "${command[@]}"
  groups[REPLY]=$REPLY
}

# Lets a group run. `limits` is "RUN BYTES" for a case.
announce() {
  local id=$1 limits=$2
  echo "start $id $limits" 2>/dev/null >&9
}

# Waits for a group's leader and sets REPLY to its status, then kills what is left of the group.
end_group() {
  local id=$1
  wait "$id"
  REPLY=$?
  send KILL "-$id"
  unset "groups[$id]"
  echo "end $id" >&9
} 2>/dev/null # hides bash's own "Killed" and "Segmentation fault"

stop_group() {
  local id=$1
  kill_group "$id"
  echo "end $id" >&9
  wait "$id"
} 2>/dev/null

# Runs a command that ends in `become`: without limits, but never beyond the life of the script.
run_group() {
  local command=("$@")
  start_group "${command[@]}"
  announce "$REPLY" || cannot_write
  end_group "$REPLY" || cannot_write
  return "$REPLY"
}

# Catches up with the news on stdin. Updates `groups` and `running_case`.
read_news() {
  local news=() id
  while read_news_line; do
    # shellcheck disable=SC2206 # only words and numbers, and `read <<<` would need a temporary file
    news=($REPLY)
    running_case=()
    case ${news[0]} in
      start) groups[news[1]]=${news[1]} ;;
      end) unset "groups[${news[1]}]" ;;
    esac
    [[ -z ${news[2]} ]] || running_case=("${news[@]:1}")
  done
  for id in "${groups[@]}"; do # a script that was killed announces no end
    kill -0 -- "-$id" || kill -0 "$id" || unset "groups[$id]"
  done
}

# The watchdog asks just before each signal, since a case may end while it is being measured.
still_runs() {
  local group=$1
  read_news
  [[ -n ${groups[group]} ]]
}

# Cuts a flood on stderr down to its end. The pause keeps last words from falling into the cut.
cap_stderr() {
  local file=$1 group=$2
  is_larger "$file" "$MEBIBYTE" || return
  still_runs "$group" && send STOP "-$group" || return
  # One byte more than is shown, from which `print_end` knows that the start was cut off.
  tail -c $((STDERR_KEPT + 1)) "$file" >"$file.end"
  cat "$file.end" >"$file"
  still_runs "$group" && send CONT "-$group"
}

# Whether `cap_stderr` has cut the file. Its size cannot tell, since it grows again after the cut,
# so the `.end` file that `cap_stderr` leaves must stay as the sign.
was_capped() {
  local file=$1
  [[ -e $file.end ]]
}

# Kills a group once its largest process is past the memory limit, and leaves that size in a file,
# since `meter` dies with the group. The leader is left out: it is the meter itself.
cap_memory() {
  local file=$1 group=$2 largest
  largest=$(ps -A -o pgid= -o pid= -o rss= | awk -v group="$group" '
    $1 == group && $2 != group && $3 ~ /^[0-9]+$/ && $3 > most { most = $3 }
    END { print most }')
  ((largest > memory_limit * 1024)) || return 0
  echo "$largest" >"$file"
  still_runs "$group" && kill_group "$group"
}

enforce_limits() {
  local group=$1 stem=$scratch/run.$2 most_bytes=$3
  if [[ -z $(jobs -pr) ]] || is_larger "$stem.stdout" "$most_bytes"; then
    still_runs "$group" && kill_group "$group"
  else
    cap_stderr "$stem.stderr" "$group"
    [[ -z $memory_limit ]] || cap_memory "$stem.peak" "$group"
  fi
}

# The watchdog's timer is a `sleep`, its only job: bash 3.2 has no clock finer than a second.
stop_timer() {
  send KILL "$(jobs -pr)"
  wait
}

watchdog() {
  local timed_run=''
  exec &>/dev/null
  trap '' HUP # a subshell that the terminal hangs up on passes the signal to every job
  while script_lives; do
    sleep 0.02
    read_news
    if [[ ${running_case[1]} != "$timed_run" ]]; then
      timed_run=${running_case[1]}
      stop_timer
      if [[ -n $timed_run ]]; then
        sleep "$time_limit" &
      fi
    elif [[ -n $timed_run ]]; then
      enforce_limits "${running_case[@]}"
    fi
  done
  read_news
  kill_groups
  stop_timer
  remove_scratch
}

# Bash drops a Ctrl-C that comes just as a foreground command ends, so it takes a witness to tell.
start_witness() {
  set -m # or bash 3.2 and 5.3 would start it with INT ignored
  if exec 6> >(exec cat >/dev/null) && kill -0 "$!"; then
    witness=$!
  else
    witness=$$ # a bash that needs /dev/fd and lacks it goes without
  fi
  set +m
} 2>/dev/null

heed_lost_interrupt() {
  kill -0 "$witness" 2>/dev/null || die_of INT 130
}

# The watchdog goes last, so that it finishes the job if the script is killed halfway.
clean_up() {
  local id ids IFS=$' \t\n' # a trap that interrupts `IFS='' read` would keep that IFS
  trap '' HUP INT PIPE QUIT TERM
  [[ -n $scratch ]] || return 0
  exec 6>&- # ends the witness
  # The signal may have come between a fork and its entry. Without -r, ended jobs are listed too.
  for id in $(jobs -pr); do
    groups[id]=$id
  done
  ids=("${groups[@]}")
  for id in "${ids[@]}"; do
    [[ $id == "$watchdog_group" ]] || kill_group "$id"
  done
  remove_scratch
  kill_groups
  ((${#ids[@]} == 0)) || wait "${ids[@]}"
  [[ ! -e $scratch ]] || remove_scratch
} 2>/dev/null

# A calling shell leaves its loop only if the script dies of the signal, and does not just exit.
die_of() {
  local signal=$1 exit_status=$2
  clean_up
  trap - EXIT "$signal"
  send "$signal" "$$"
  exit "$exit_status"
}

# Makes the temporary folder and starts the watchdog. Neither outlives the run, however it ends.
set_up() {
  trap clean_up EXIT
  trap 'die_of HUP 129' HUP
  trap 'die_of INT 130' INT
  trap 'exit 131' QUIT
  trap 'exit 143' TERM
  start_witness
  make_scratch
  open_news
  fork_group watchdog <"$scratch/news"
  watchdog_group=$REPLY
  # It comes last, since until the watchdog runs, SIGKILL would leave the folder behind.
  start_lookout
}

# ---- 8. Find: pair the files of a problem into cases ---------------------------------------------

# Calls: Folders
# Takes: root, scratch
# Owns:

INPUT_EXTENSION='\.[iI][nN](\.[tT][xX][tT])?'
ANSWER_EXTENSION='\.([oO][uU][tT]|[aA][nN][sS])(\.[tT][xX][tT])?'
CASE_FILE="^(.+)($INPUT_EXTENSION|$ANSWER_EXTENSION)\$" # captures the stem, then the extension

DOUBTED=.doubted # ends both names of a pair in doubt, which makes it no case

known_problems=()

# The listing of one problem. Its paths are below testdata/.
listed_problem=''
search_status=0 # not 0 if some folder could not be searched
spellings=()    # each extension of an input or answer that occurs in it
case_names=()   # in order
case_inputs=()  # their input files, where those exist
case_answers=() # their answer files, likewise
case_aliases=() # out/a for the case in/a, where the answer stands apart
case_rivals=()  # their further inputs and answers, as indices of `rival_files` between spaces
rival_files=()
other_files=() # every file that is no part of a case

# Sets `known_problems` to the folders of testdata/, apart from that of the project's own tests.
list_problems() {
  local folder
  for folder in "$root"/testdata/*/; do
    folder=${folder%/}
    [[ $folder == */_tests ]] || known_problems+=("${folder##*/}")
  done
}

# It goes by the listing, since on a disk that ignores letter case `-d` would accept any spelling.
is_problem() {
  local name=$1 problem
  for problem in "${known_problems[@]}"; do
    [[ $problem != "$name" ]] || return 0
  done
  return 1
}

# Whether a stem has a file whose extension matches the pattern. A glob would read the whole folder
# for each stem, which takes quadratic time.
has_file() {
  local stem=$1 pattern="^$2\$" extension file
  for extension in "${spellings[@]}"; do
    file=$stem$extension
    [[ (-e $file || -L $file) && ! -d $file && $extension =~ $pattern ]] && return
  done
  return 1
}

# Whether a file is one that its package does not judge. If so, REPLY is the folder that decides it.
# A folder `secret` marks the data of a Kattis package, and info.toml a problem of Library Checker.
is_set_aside() {
  local file=$1 folder parent
  folder=${file%/*}
  while [[ $folder == */* ]]; do
    REPLY=$folder
    parent=${folder%/*}
    case ${folder##*/} in
      invalid_input | invalid_answer | invalid_output | valid_output) [[ -d $parent/secret ]] ;;
      invalid_inputs | invalid_answers | invalid_outputs | valid_outputs) [[ -d $parent/secret ]] ;;
      bad | testing_tool_test) [[ -d $parent/secret ]] ;;
      sample | secret) [[ $file == *.out && -f ${file%.out}.ans && -d $parent/secret ]] ;;
      gen) [[ -f $parent/info.toml ]] ;;
      *.files) has_file "${folder%.files}" "$INPUT_EXTENSION" ;;
      *) false ;;
    esac && return
    folder=$parent
  done
  return 1
}

# Whether an answer is a package's own, and so no oversight if it is empty. Library Checker's are
# in out/, and those of Kattis are the .ans files below secret/ and sample/.
may_be_empty() {
  local answer_file=$1 folder=${1%/*} parent
  [[ $folder == */out && -f $root/testdata/${folder%/*}/info.toml ]] && return
  [[ $answer_file =~ $CASE_FILE && ${BASH_REMATCH[2]} == .[aA]* ]] || return
  while [[ $folder == */* ]]; do
    parent=${folder%/*}
    case ${folder##*/} in
      secret | sample) [[ -d $root/testdata/$parent/secret ]] && return ;;
    esac
    folder=$parent
  done
  return 1
}

# Sets REPLY to the case that an answer's stem belongs to. That is the stem itself, but
# out/a belongs to in/a when only that has an input, as in Library Checker.
name_answer() {
  local stem=$1 input_stem
  REPLY=$stem
  [[ ${stem%/*} == */out ]] || return 0
  input_stem=${stem%/out/*}/in/${stem##*/}
  if ! has_file "$stem" "$INPUT_EXTENSION" && has_file "$input_stem" "$INPUT_EXTENSION"; then
    REPLY=$input_stem
  fi
}

# Sets REPLY to the stem that a lone file's partner should have. That is its own, unless the file
# is in one of two folders side by side, and the name is free in the other.
find_partner_stem() {
  local stem=$1 own_folder=$2 other_folder=$3 folder partner
  REPLY=$stem
  folder=${stem%/*}
  partner=${folder%/*}/$other_folder/${stem##*/}
  [[ $folder == */"$own_folder" && -d $root/testdata/${partner%/*} ]] || return 0
  has_file "$root/testdata/$partner" "($INPUT_EXTENSION|$ANSWER_EXTENSION)" || REPLY=$partner
}

# Prints a NUL-ended record ORDER:CHOICE:EXTENSION:PLACE:NAME for a path below testdata/.
#   ORDER   1 for a sample, 2 for any other case, 3 for a file that is no part of a case
#   CHOICE  ranks files that compete for one role, such as x.out and x.ans
#   PLACE   `out` for an answer that stands apart from its input
describe_file() {
  local file=$1 name=$1 order=3 choice=3 extension='' place='' stem
  if ! is_set_aside "$file" && [[ $file =~ $CASE_FILE ]]; then
    stem=${BASH_REMATCH[1]}
    extension=${BASH_REMATCH[2]}
    name=$stem
    if [[ $extension != .[iI]* ]]; then
      name_answer "$stem"
      name=$REPLY
    fi
    [[ $name == "$stem" ]] || place=out
    order=2
    [[ $name != */[sS][aA][mM][pP][lL][eE]* ]] || order=1
    case $extension in
      .in | .out) choice=1 ;;
      .[!aA]*) choice=2 ;;
    esac
  fi
  printf '%s:%s:%s:%s:%s\0' "$order" "$choice" "$extension" "$place" "$name"
}

print_files() (
  local problem=$1
  cd "$root/testdata" && find -L "./$problem" -name '.*' -prune -o ! -type d -print0
)

# Sets `spellings` for a file of NUL-ended paths.
find_spellings() {
  local paths=$1 list=$scratch/spellings
  tr '\n\0' '?\n' <"$paths" | sed -n -E "s/$CASE_FILE/\\2/p" | sort -u >"$list" || cannot_write
  read -r -d '' -a spellings <"$list"
}

describe_files() (
  local file
  cd "$root/testdata" || exit
  while IFS='' read -r -d '' file; do
    describe_file "${file#./}"
  done
)

# Enters one record of `describe_file` into the listing.
add_file() {
  local record=${1#?:?:} last=$((${#case_names[@]} - 1)) extension place name stem file
  extension=${record%%:*}
  record=${record#*:}
  place=${record%%:*}
  name=${record#*:}
  stem=$name
  [[ -z $place ]] || stem=${name%/in/*}/$place/${name##*/}
  file=$stem$extension
  if [[ -z $extension ]]; then
    other_files+=("$file")
    return
  fi
  if ((last < 0)) || [[ $name != "${case_names[last]}" ]]; then
    last=$((last + 1))
    case_names[last]=$name
  fi
  [[ -z $place ]] || case_aliases[last]=$stem
  if [[ $extension == .[iI]* && -z ${case_inputs[last]} ]]; then
    case_inputs[last]=$file
  elif [[ $extension == .[oOaA]* && -z ${case_answers[last]} ]]; then
    case_answers[last]=$file
  else
    case_rivals[last]+=" ${#rival_files[@]}"
    rival_files+=("$file")
  fi
}

# Lists a problem, unless it is the last one listed. Fails if some folder could not be searched.
list_cases() {
  local problem=$1 record
  [[ $problem != "$listed_problem" ]] || return "$search_status"
  listed_problem=$problem
  case_names=()
  case_inputs=()
  case_answers=()
  case_aliases=()
  case_rivals=()
  rival_files=()
  other_files=()
  print_files "$problem" >"$scratch/files"
  search_status=$?
  find_spellings "$scratch/files"
  # Natural order ties 1 with 01, so a plain sort first brings each case's files together.
  describe_files <"$scratch/files" | sort -z -t : -k 5 -k 2,2 |
    sort -z -t : -k 1,1 -k 5 -s -V >"$scratch/sorted" || cannot_write
  while IFS='' read -r -d '' record; do
    add_file "$record"
  done <"$scratch/sorted"
  return "$search_status"
}

# Like `is_set_aside`, for any file or folder that exists below testdata/.
is_set_aside_path() {
  local path=$1
  list_cases "${path%%/*}"
  REPLY=$(cd "$root/testdata" && [[ -e $path ]] && is_set_aside "$path/" && echo "$REPLY")
}

# ---- 9. Choose: resolve the names and paths that were given --------------------------------------

# Calls: Errors, Find
# Takes: root, stress, generator, selection, own_command, CASE_FILE, DOUBTED, known_problems,
#        case_names, case_aliases
# Owns:

# These sets are strings, in which each name stands between two `//`. Bash 3.2 has no hash table,
# and searches one string far faster than it loops over an array. NAME/. is the case NAME alone:
# no glob, and no folder of that name.
learned_problems='' # those whose cases are in `known_names`
known_names=''      # NAME/. for each of their cases
chosen_names=''     # what the arguments chose: problems, folders, globs and cases

chosen_globs=()
chosen_problems=()
chosen_cases=()

PROGRAM_HINT='; a program goes after --'
skipped=()      # the arguments that name nothing to judge, as a shell's glob may bring along
skipped_hint='' # what the warning about them ends with
refusal=()      # the arguments of `refuse` for the last one, in case nothing else is named

has_name() {
  local set=$1 name=$2
  [[ $set == *"//$name//"* ]]
}

# Whether a set has the name, or anything below it.
has_branch() {
  local set=$1 name=$2
  [[ $set == *"//$name/"* ]]
}

learn_names() {
  local problem=$1 name
  has_name "$learned_problems" "$problem" && return
  learned_problems+=//$problem//
  list_cases "$problem"
  for name in "${case_names[@]}" "${case_aliases[@]}"; do
    known_names+=//$name/.//
  done
}

may_be_glob() {
  local name=$1
  [[ $name == *[\*\?\[\(\\]* ]]
}

matches_glob() {
  local name=$1 glob=$2
  # shellcheck disable=SC2053 # the right sides are the user's glob
  [[ $name == $glob || $name == $glob/* ]]
}

is_glob_of_cases() {
  local glob=$1 name
  may_be_glob "$glob" && [[ $glob != */. ]] || return
  list_cases "${glob%%/*}"
  for name in "${case_names[@]}" "${case_aliases[@]}"; do
    matches_glob "$name" "$glob" && return
  done
  return 1
}

# Chooses PROBLEM or PROBLEM/CASE, and fails if there is no such thing.
choose_name() {
  local name=$1 problem=${1%%/*}
  is_problem "$problem" || return
  if [[ $name == */* ]]; then
    learn_names "$problem"
    if is_glob_of_cases "$name"; then
      chosen_globs+=("$name")
    else
      has_branch "$known_names" "$name" || return
    fi
    [[ -z $stress ]] || misuse "--stress takes a problem, not the case '${name%/.}'"
  fi
  chosen_names+=//$name//
}

choose_every_problem() {
  local problem
  for problem in "${known_problems[@]}"; do
    chosen_names+=//$problem//
  done
}

# Whether a shell could have completed the path. It stops at the dot, where NAME.in and .out part.
is_there() {
  local path=$1 endings=()
  [[ $path != *. ]] || endings=("$path"*)
  [[ -e $path || -L $path || ${#endings[@]} != 0 ]]
}

# Whether a link makes a path, or its folder, the very one that a name stands for in testdata/.
is_stored_as() {
  local path=$1 stored=$root/testdata/$2
  [[ $path -ef $stored || ${path%/*} -ef ${stored%/*} ]]
}

is_crate_path() {
  local path=$1 problem=${1%%/*}
  [[ $path == "$problem" || $path == "$problem/src" || $path == "$problem/src/main.rs" ]]
}

# Sets REPLY to the name for a path below the root, outside testdata/. There a crate and its
# main.rs stand for their problem, and no other file may pass for a stored namesake.
name_crate_path() {
  local path=$1 problem=${1%%/*}
  is_problem "$problem" || return
  REPLY=$path
  is_there "$root/$path" || return 0
  if is_crate_path "$path"; then
    REPLY=$problem
  else
    is_stored_as "$root/$path" "$path"
  fi
}

# Sets REPLY to the name for an absolute path, which is its part below testdata/, or fails.
name_absolute_path() {
  local path=$1 below=''
  until [[ $path/ -ef $root/testdata || ($path/ -ef $root && -n $below) ]]; do
    case $path in
      '') return 1 ;;
      */..) path=$(cd -- "$path" 2>/dev/null && pwd) ;;
      */ | */.) path=${path%/*} ;;
      *)
        below=${path##*/}${below:+/$below}
        path=${path%/*}
        ;;
    esac
  done
  REPLY=$below
  [[ $path/ -ef $root/testdata ]] || name_crate_path "$below"
}

# Sets REPLY to the name for any path, or fails. A relative one starts from the caller's folder if
# it can. It starts from the root only if it cannot be meant for something of the caller's.
name_path() {
  local path=$1 first=${1%%/*}
  if [[ -z $first ]]; then
    name_absolute_path "$path"
    return
  elif is_there "$first"; then
    name_absolute_path "$PWD/$path" && return
    is_problem "$first" || return
    ! is_there "$path" || is_stored_as "$PWD/$path" "$path" || return
  fi
  name_absolute_path "$root/$path" || REPLY=$path
}

# An argument that chooses nothing is a typing error, and must not look like a pass.
refuse() {
  local word=$1 cause=$2
  if [[ -f $word && ! $word =~ $CASE_FILE ]] || type -P -- "$word" >/dev/null; then
    ((${#own_command[@]})) || cause+=$PROGRAM_HINT
  fi
  misuse "$cause"
}

# Leaves an argument out. It is named in a warning, or refused if nothing else is chosen.
skip() {
  local path=$1 stored=$root/testdata/$2 cause=$3
  skipped+=("$path")
  if [[ -f $stored ]]; then
    ((${#own_command[@]})) || skipped_hint=$PROGRAM_HINT
  fi
  refusal=("$stored" "$cause")
}

# Whether a name is that of a file in testdata/ which cannot belong to a case. One that could is not
# to be skipped: it may be in a locked folder, or misspelt on a disk that ignores letter case.
is_other_file() {
  local name=$1
  [[ -f $root/testdata/$name ]] || return
  [[ $name != */* || $name == */.* || ! $name =~ $CASE_FILE ]]
}

# Sets REPLY to the pair in doubt that a name would choose if it were a case, or fails.
find_pair_in_doubt() {
  local name=${1%"$DOUBTED"} stem
  is_problem "${name%%/*}" || return
  for REPLY in "$name" "${name%.}" "${name%.in}" "${name%.out}"; do
    stem=$root/testdata/$REPLY
    [[ -f $stem.in$DOUBTED && -f $stem.out$DOUBTED ]] && return
  done
  return 1
}

choose_path() {
  local path=$1 name problem cause
  name_path "$path" ||
    refuse "$path" "unknown problem '$path': that is no path below $root/testdata"
  name=$REPLY
  problem=${name%%/*}
  if [[ -z $name ]]; then
    choose_every_problem
  elif [[ $name =~ $CASE_FILE ]] && choose_name "${BASH_REMATCH[1]}/."; then
    return
  elif choose_name "$name" || choose_name "${name%.}/."; then
    return
  elif [[ $root/testdata/$name -ef $root/$name ]] && is_crate_path "$name" &&
    choose_name "$problem"; then
    return # the problem's folder is a link to its crate
  elif find_pair_in_doubt "$name"; then
    cause="'$path' is a pair in doubt; if it is right and the new names are free, make it a case "
    cause+="by taking $DOUBTED off the names of testdata/$REPLY.in$DOUBTED and .out$DOUBTED"
    # A file is skipped, as a shell's glob may have added it. A name was typed, so it is refused.
    is_other_file "$name" || stop "$cause"
    skip "$path" "$REPLY" "$cause"
  elif is_other_file "$name"; then
    skip "$path" "$name" "'$path' is no case"
  elif [[ $problem == _tests ]]; then
    cause="unknown problem '_tests': testdata/_tests holds the project's own tests"
    [[ $name == _tests ]] || misuse "$cause"
    skip "$path" "$name" "$cause"
  elif ! is_problem "$problem"; then
    refuse "$path" "unknown problem '$problem': there is no folder testdata/$problem"
  elif is_set_aside_path "$name"; then
    cause="'$path' is set aside, as its package does not judge it"
    cause+="; only if the pairs are your own, rename testdata/$REPLY to have it judged"
    skip "$path" "$name" "$cause"
  else
    refuse "$path" "no case matches '$path'"
  fi
}

is_inside_testdata() {
  name_absolute_path "$PWD" && [[ $PWD -ef $root/testdata/$REPLY ]]
}

# A case's file is always taken as a path, and inside testdata/ so is a folder.
is_surely_path() {
  local word=$1
  [[ -f $word && $word =~ $CASE_FILE ]] || { [[ -d $word && $word != */. ]] && is_inside_testdata; }
}

choose_argument() {
  local word=$1
  if is_surely_path "$word" || ! choose_name "$word"; then
    choose_path "$word"
  fi
}

# Resolves each argument once, and sets `chosen_problems`.
choose_problems() {
  local word problem
  ((${#selection[@]})) || choose_every_problem
  for word in "${selection[@]}"; do
    choose_argument "$word"
  done
  [[ -n $chosen_names || ${#skipped[@]} == 0 ]] || refuse "${refusal[@]}"
  for problem in "${known_problems[@]}"; do
    has_branch "$chosen_names" "$problem" && chosen_problems+=("$problem")
  done
  ((${#chosen_problems[@]} != 1)) || return 0
  ((${#own_command[@]} == 0)) || misuse '-- needs exactly one problem'
  [[ -z $generator ]] || misuse '--generator needs exactly one problem'
}

is_chosen() {
  local name=$1 branch=$1/. glob
  for glob in "${chosen_globs[@]}"; do
    matches_glob "$name" "$glob" && return
  done
  until has_name "$chosen_names" "$branch"; do
    [[ $branch == */* ]] || return
    branch=${branch%/*}
  done
}

# Sets `chosen_cases` to indices of the listed cases. Fails if there is none.
choose_cases() {
  local index alias
  chosen_cases=()
  for index in "${!case_names[@]}"; do
    alias=${case_aliases[index]}
    if is_chosen "${case_names[index]}" || { [[ -n $alias ]] && is_chosen "$alias"; }; then
      chosen_cases+=("$index")
    fi
  done
  ((${#chosen_cases[@]}))
}

# Whether the whole run is one case, which was asked for by more than its problem's name.
is_named_alone() {
  ((${#chosen_problems[@]} == 1 && ${#chosen_cases[@]} == 1)) &&
    ! has_name "$chosen_names" "${chosen_problems[0]}"
}

# Sets REPLY to the argument that chooses a case and no other.
find_exact_argument() {
  local name=$1
  REPLY=$name
  if may_be_glob "$name" || [[ -e $root/testdata/$name || -d $name ]]; then
    REPLY+=/.
  fi
  [[ $name != -* ]] || REPLY=$root/testdata/$REPLY # or it would read as an option
}

# ---- 10. Build: compile a lone Rust file, as an online judge does --------------------------------

# Calls: Text, Errors, Folders, Files, Processes
# Takes: root, scratch, own_command, own_source
# Owns:

program=()        # the command that is judged
source_edition='' # the Rust edition of its build, or empty if nothing is compiled
cargo=()

# Prints what follows a dotted key in a Cargo.toml, without spaces and quotes, as in `=2021`.
print_setting() {
  local manifest=$1 key=$2
  [[ -f $manifest ]] || return 0
  tr -d " \t\r\"'" <"$manifest" | awk -v key="$key" '
    { sub(/#.*/, "") }
    /^\[/ { table = substr($0, 2, length($0) - 2) "." }
    index(table $0, key) == 1 { print substr(table $0, length(key) + 1) }'
}

# Prints the edition of a problem's crate, if it states one.
print_edition() {
  local problem=$1 setting
  setting=$(print_setting "$root/$problem/Cargo.toml" package.edition)
  if [[ $setting == *workspace* ]]; then
    setting=$(print_setting "$root/Cargo.toml" workspace.package.edition)
  fi
  echo "${setting#=}"
}

# Compiles a copy of a file, so that it cannot lean on the files beside it. Errors and panics
# call it by the label.
compile() {
  local source=$1 label=$2 edition=$3 copies=$scratch/copies rustc=${RUSTC:-rustc}
  local name folder options
  require_tools "$rustc"
  label=$(escape_line "$label")
  name=${label##*/}
  folder=${label%"$name"}
  [[ $folder != *=* ]] || folder='' # rustc cannot map a path to such a one
  options=(-O -o "$scratch/solution" --remap-path-prefix "$copies=$folder")
  [[ -z $edition ]] || options+=(--edition "$edition")
  [[ $name == main.rs ]] || options+=(--crate-name main) # not every file's name suits a crate
  mkdir -p "$copies" || cannot_write
  copy_file "$source" "$copies/$name"
  # An interrupted linker leaves its files in TMPDIR.
  run_group become env TMPDIR="$scratch" "$rustc" "${options[@]}" "$copies/$name"
}

# Sets `program`, or fails with the reason in REPLY.
prepare_program() {
  local problem=$1 label=$1/src/main.rs source=$root/$1/src/main.rs edition
  source_edition=''
  if ((${#own_command[@]})) && [[ -z $own_source ]]; then
    program=("${own_command[@]}")
    return 0
  fi
  program=("$scratch/solution")
  edition=$(print_edition "$problem")
  if [[ -n $own_source ]]; then
    label=$own_source
    source=$own_source
    [[ -f $root/$problem/Cargo.toml ]] || edition=2021
  fi
  is_readable "$source" || fail_with "no $label" || return
  source_edition=${edition:-2015} # the default of rustc
  compile "$source" "$label" "$edition" || fail_with "cannot compile $label"
}

# Sets `cargo` to a command that also works in a read-only checkout.
find_cargo() {
  local target=$root/target
  cargo=(cargo)
  [[ -e $target ]] || target=$root
  if [[ -z $CARGO_TARGET_DIR && ! -w $target ]]; then
    cargo=(env "CARGO_TARGET_DIR=$scratch/target" cargo)
  fi
}

# ---- 11. Run: run the program on one input, and measure it ---------------------------------------

# Calls: Errors, Folders, Files, Processes
# Takes: scratch, MEBIBYTE, memory_limit, program
# Owns:

stack_size='' # in KiB
meter=()      # a `time` command that writes to a file, with --memory
meter_unit=1  # its count for one KiB
run_count=0

# The last run.
run_stem='' # of its files .stdin, .stdout and .stderr
run_status=''
run_seconds=''
run_peak='' # in KiB, or 0 if unknown

# Sets `stack_size` to the memory limit or 256 MiB, as far as the system allows. It stops at
# 4 GiB, because each new thread reserves as much and fails to start if the machine has less.
find_stack_size() {
  local most
  stack_size=$((${memory_limit:-256} * 1024))
  for most in $((4 * MEBIBYTE)) "$(ulimit -H -s)"; do
    if [[ $most != unlimited ]] && ((stack_size > most)); then
      stack_size=$most
    fi
  done
}

# Like `become`, for the program and for whatever computes its answers.
become_with_stack() {
  ulimit -S -s "$stack_size" 2>/dev/null
  become "$@"
}

# Sets REPLY to the KiB in the last report of `meter`, or to 0 if it was killed first. GNU `time`
# leaves the report open to the program, so only the last figure with a label counts.
read_peak() {
  REPLY=$(awk '
    /peak_KiB=[1-9][0-9]*$/ { sub(/.*=/, ""); peak = $0 }
    /^ *[1-9][0-9]* +maximum resident/ { peak = $1 }
    END { print peak }' "$scratch/peak")
  REPLY=$((REPLY / meter_unit))
}

# Whether `meter` shows 64 MiB or more for a buffer of 16. BusyBox 1.35 counts fourfold, as it takes
# KiB for pages. Without `dd` the figure is small, and the meter passes.
meter_overstates() {
  "${meter[@]}" dd if=/dev/zero of=/dev/null count=1 bs=$((16 * MEBIBYTE)) 2>/dev/null
  read_peak
  ((REPLY >= 64 * 1024))
}

find_meter() {
  local style
  for style in 'time -f peak_KiB=%M' 'gtime -f peak_KiB=%M' 'time -l'; do
    read -r -a meter <<<"$style"
    meter+=(-o "$scratch/peak")
    meter_unit=1
    "${meter[@]}" true 2>/dev/null || continue
    read_peak
    # macOS counts bytes and the others KiB. `true` takes far over 100 KB and far under 100 MB.
    ((REPLY < 100000)) || meter_unit=1024
    ((REPLY == 0)) || meter_overstates || return 0
  done
  misuse '--memory: this system cannot measure memory; install GNU time'
}

# Output goes to files, since a stray process could hold a pipe open. stderr is appended to, so
# that it goes on from wherever `cap_stderr` cuts it.
become_program() {
  exec <"$run_stem.stdin" >"$run_stem.stdout" 2>>"$run_stem.stderr" || exit
  become_with_stack "${meter[@]}" "${program[@]}"
}

# Gives a run new files, since a stray process may still write to the last ones.
# Those are emptied at once but removed in batches, since `rm` costs a process.
begin_run() {
  local stream
  if ((run_count % 100 == 0)); then
    rm -f "$scratch"/run.*
  else
    for stream in stdin stdout stderr; do
      : >"$run_stem.$stream"
    done
  fi
  run_count=$((run_count + 1))
  run_stem=$scratch/run.$run_count
}

# A program can lock or remove the file that is its stdout. Words that say so then stand in for
# its output, so that no later step takes it for an empty one.
replace_lost_output() {
  is_readable "$run_stem.stdout" && return
  rm -rf "$run_stem.stdout"
  echo '(an output that cannot be read)' >"$run_stem.stdout" || cannot_write
}

# Runs `program` on a copy of the input, so that it cannot write to the original through its stdin.
run_program() {
  local input=$1 most_bytes=$2 TIMEFORMAT=%3R
  begin_run
  copy_file "$input" "$run_stem.stdin"
  start_group become_program
  {
    time {
      announce "$REPLY" "$run_count $most_bytes" && end_group "$REPLY"
    }
  } 2>"$run_stem.clock" || cannot_write
  run_status=$REPLY
  read -r run_seconds 2>/dev/null <"$run_stem.clock" || cannot_write
  # Bash 5.3 rounds up without carrying, and so prints 1.9996 as `1.:00`.
  [[ $run_seconds != *.:00 ]] || run_seconds=$((${run_seconds%.*} + 1)).000
  replace_lost_output
  run_peak=0
  if [[ -s $run_stem.peak ]]; then # left by `cap_memory`
    read -r run_peak <"$run_stem.peak"
  elif [[ -n $memory_limit ]]; then
    read_peak
    run_peak=$REPLY
  fi
}

# ---- 12. Compare: hold an output against the answer ----------------------------------------------

# Calls: Text, Errors, Folders, Files
# Takes: DECIMAL, AWK_READ_DECIMAL, scratch, MEBIBYTE, tolerance
# Owns:

EMPTY_ANSWER='is empty' # the one fault that a caller may forgive: the answer is still prepared

# The prepared answer.
expected_file='' # holds its text, decoded if need be
output_limit=''  # the bytes that a program may print

# The last comparison. Unless the files were identical, it leaves their tidy copies in
# $scratch/expected and $scratch/actual.
difference=''     # empty, or where those part: the line and an offset in each, counted from 1
flooded=''        # whether the output is past its limit
expected_bytes='' # of each copy, before its padding
actual_bytes=''

# The awk function is_close(expected, actual), for two words. Only decimals can be close, although
# awks also read `nan`, `0x10` and `1.5x` as numbers.
AWK_IS_CLOSE='
  # A short cut that only accepts, by a margin wider than any rounding. It leaves out numbers that
  # could overflow, and a leading zero: BusyBox reads 010 as 8. Calls to max and abs would be slow.
  function is_plainly_close(expected, actual,    plain, target, error) {
    plain = "^-?(0|[1-9][0-9]*)([.][0-9]*)?([eE][-+]?[0-9][0-9]?)?$"
    if (length(expected) + length(actual) > 100 || expected !~ plain || actual !~ plain) return 0
    target = expected + 0
    error = (actual - target) / (target > 1 || target < -1 ? target : 1)
    return (error < 0 ? -error : error) <= tolerance - 1e-15
  }
  function is_close(expected, actual,    wanted, given, shift, target, error) {
    if (expected "" == actual "" || is_plainly_close(expected, actual)) return 1
    if (expected !~ decimal || actual !~ decimal) return 0
    parse(expected, wanted)
    parse(actual, given)
    # So fine a tolerance is beyond floating point, and asks for the same value.
    if (tolerance < 1e-15)
      return wanted["digits"] == given["digits"] && wanted["power"] == given["power"]
    shift = max(0, wanted["power"] - 1) # keeps the relative error, and rules out overflow
    target = value(wanted, shift)
    error = abs(value(given, shift) - target) / max(1, abs(target))
    return error <= tolerance + 4e-16 * (1 + tolerance) # rounding must not fail an error of just E
  }'

# Drops a byte-order mark, the CR of each CRLF, and trailing spaces. `s/ *$//` would take quadratic
# time on a long run of spaces. The rule that stands for it is slow too, so it is the last resort.
tidy() {
  sed -e $'1s/^\xef\xbb\xbf//' -e $'s/\r$//' -e 's/ $//' \
    -e '/ $/s/^\(.*[^ ]\) *$/\1/' -e '/ $/s/.*//'
}

# Makes a file the prepared answer, or fails with what is wrong with it in REPLY. A blank line is an
# answer, since a program that crashes or stays silent leaves not even that.
prepare_answer() {
  local file=$1 is_small='' growth=4
  expected_file=$file
  output_limit=$MEBIBYTE
  is_readable "$file" || fail_with 'cannot be read' || return
  read_if_small "$file" && is_small=yes
  if [[ $REPLY == $'\xff\xfe'* || $REPLY == $'\xfe\xff'* ]]; then
    type -P iconv >/dev/null || fail_with "is UTF-16, which needs 'iconv' on the PATH" || return
    expected_file=$scratch/decoded
    iconv -f UTF-16 -t UTF-8 <"$file" >"$expected_file" 2>/dev/null || expected_file=$file
  elif [[ -n $is_small && $REPLY == *[[:alnum:]]* ]]; then
    return 0 # the usual answer: small, and plainly not empty
  fi
  find_size "$expected_file"
  [[ -z $tolerance ]] || growth=16 # a right program may print far more decimals than the answer
  ((growth * REPLY < output_limit)) || output_limit=$((growth * REPLY))
  if has_nul "$expected_file"; then
    fail_with 'holds NUL bytes (UTF-16 needs a byte-order mark)'
  elif ! has_line_break "$expected_file" && ! tidy <"$expected_file" 2>/dev/null | has_text; then
    fail_with "$EMPTY_ANSWER"
  fi
}

# Writes a tidy copy of a file's first bytes, then blank lines up to a fixed length. Two copies of
# one length are equal just when the files differ in nothing that counts. Sets REPLY to the size
# without those lines.
write_padded() {
  local source=$1 bytes=$2 copy=$3 padding
  head -c "$bytes" "$source" | tidy >"$copy" || cannot_write
  find_size "$copy"
  padding=$((bytes + 2 - REPLY)) # BSD sed adds a newline, and BSD head refuses 0
  yes '' 2>/dev/null | head -c "$padding" >>"$copy" || cannot_write
}

# Puts each word on a line, with the space or tab after it. Some awks end a line at a NUL.
write_words() {
  local file=$1
  tr '\0' '\1' <"$file" | sed $'s/[ \t]/&\\\n/g' >"$file.words" || cannot_write
}

# Prints where the tidy files first differ by more than the tolerance, in the form of `difference`.
print_distant_word() {
  local -x folder=$scratch # `awk -v` would read its backslashes as escapes
  write_words "$scratch/expected"
  write_words "$scratch/actual"
  awk -v tolerance="$tolerance" -v decimal="$DECIMAL" -v expected_bytes="$expected_bytes" \
    -v actual_bytes="$actual_bytes" "$AWK_READ_DECIMAL$AWK_IS_CLOSE"'
    function differ() {
      printf "%.0f %.0f %.0f\n", line, expected_at, actual_at
      exit
    }
    BEGIN {
      parse(tolerance, allowed)
      tolerance = value(allowed, 0)
      expected_words = ENVIRON["folder"] "/expected.words"
      actual_words = ENVIRON["folder"] "/actual.words"
      line = expected_at = actual_at = 1
      # Each turn takes a word and the gap after it, up to where only padding is left.
      # The state is in plain variables, since arrays and calls are slow.
      while (expected_at <= expected_bytes || actual_at <= actual_bytes) {
        # Past its end, a file goes on in blank lines.
        if ((getline expected <expected_words) <= 0) expected = ""
        if ((getline actual <actual_words) <= 0) actual = ""
        expected_length = length(expected) - (expected ~ /[ \t]$/)
        actual_length = length(actual) - (actual ~ /[ \t]$/)
        if (!is_close(substr(expected, 1, expected_length), substr(actual, 1, actual_length)))
          differ()
        expected_at += expected_length
        actual_at += actual_length
        gap = substr(expected, expected_length + 1)
        if (gap != substr(actual, actual_length + 1)) differ()
        expected_at++
        actual_at++
        if (gap == "") line++
      }
    }' || cannot_write
}

# Sets `difference`, unless the tidy copies match.
find_difference() {
  local message distant_word pattern='([0-9]+), line ([0-9]+)$' # "... differ: char 12, line 3"
  message=$(cmp "$scratch/expected" "$scratch/actual") && return
  [[ $message =~ $pattern ]] || cannot_write
  difference="${BASH_REMATCH[2]} ${BASH_REMATCH[1]} ${BASH_REMATCH[1]}"
  [[ -n $tolerance ]] || return 0
  distant_word=$(print_distant_word) || exit
  if [[ -n $distant_word ]] || ! has_nul "$scratch/actual"; then # a NUL may have passed for a \1
    difference=$distant_word
  fi
}

# Holds an output against the prepared answer.
compare() {
  local output=$1 bytes
  difference=''
  flooded=''
  are_identical "$expected_file" "$output" && return # settles almost every right output
  find_size "$output"
  bytes=$REPLY
  if ((bytes > output_limit)); then
    flooded=yes
    bytes=$output_limit
  fi
  find_size "$expected_file"
  ((bytes > REPLY)) || bytes=$REPLY
  write_padded "$expected_file" "$bytes" "$scratch/expected"
  expected_bytes=$REPLY
  write_padded "$output" "$bytes" "$scratch/actual"
  actual_bytes=$REPLY
  find_difference
}

# Whether the second file would pass as an output, were the first the answer. This may replace the
# last comparison, and make the first file the prepared answer.
answers_agree() {
  local file=$1 rival=$2
  are_identical "$file" "$rival" && return
  prepare_answer "$rival"
  copy_file "$expected_file" "$scratch/rival"
  prepare_answer "$file"
  compare "$scratch/rival"
  [[ -z $difference$flooded ]]
}

# ---- 13. Report: count and print verdicts and warnings -------------------------------------------

# Calls: Text
# Takes: fail_fast, late_options, skipped, skipped_hint
# Owns:

INDENT='     '
passed=0
failed=0
first_failure=''   # its verdict line, as printed
may_be_scrolled='' # whether that line may have left the screen
warnings=()
red=''
green=''
plain=''

choose_colours() {
  if [[ -t 1 && -z $NO_COLOR ]]; then
    red=$'\e[31m'
    green=$'\e[32m'
    plain=$'\e[0m'
  fi
}

# Prints a line under a verdict.
remark() {
  local text=$1
  echo "$INDENT$(escape_line "$text")"
}

# Has the summary repeat the first failure, as what follows it may fill the screen.
expect_scrolling() {
  ((failed == 0)) || may_be_scrolled=yes
}

# Counts a verdict and prints its line.
report() {
  local verdict=$1 line=$2 colour=$red
  if [[ $verdict == AC ]]; then
    passed=$((passed + 1))
    colour=$green
    expect_scrolling
  else
    failed=$((failed + 1))
  fi
  is_plain "$line" || line=$(escape_line "$line") # which costs more than all else in a small case
  printf -v line '%s%-3s%s  %s' "$colour" "$verdict" "$plain" "$line"
  [[ $verdict == AC ]] || first_failure=${first_failure:-$line}
  printf '%s\n' "$line"
}

may_go_on() {
  [[ -z $fail_fast ]] || ((failed == 0))
}

# Keeps a reason to doubt the passes for the end, where it is seen.
warn() {
  local text=$1
  warnings+=("warning: $(escape_line "$text")")
}

warn_of_late_options() {
  local option
  for option in "${late_options[@]}"; do
    warn "$option went to the program; as an option of the judge it goes before --"
  done
}

# Not through `warn`, which would cut the hint off a long line.
warn_of_skipped_arguments() {
  ((${#skipped[@]})) || return 0
  warnings+=("warning: named but skipped: $(escape_list 5 "${skipped[@]}")$skipped_hint")
}

show_summary() {
  [[ -z $may_be_scrolled ]] || echo "first failure: $first_failure"
  ((${#warnings[@]} == 0)) || printf '%s\n' "${warnings[@]}"
  echo "$passed passed, $failed failed"
}

# ---- 14. Explain: show the cause of a failure ----------------------------------------------------

# Calls: Text, Files, Processes, Choose, Report
# Takes: DECIMAL, scratch, tolerance, own_command, rerun_options, STDERR_KEPT, run_stem, difference,
#        expected_bytes, actual_bytes, INDENT
# Owns:

EXCERPT_WIDTH=80
CAUSE_WIDTH=200       # the name of a Java exception alone may reach column 70
BRIEF_STDERR_LINES=15 # enough for a Rust panic with a short backtrace
BRIEF_STDERR_BYTES=1200
bytes_left_out=0 # of the program's stderr, above the end that the last report showed

# Drops what remains of a UTF-8 character after a cut by bytes. Text that was not cut must not come
# here, since in Latin-1 the same bytes are whole characters.
drop_partial_character() {
  sed $'1s/^[\x80-\xbf]\\{1,3\\}//'
}

indent() {
  sed "s/^/$INDENT  /"
}

# Shows some lines of a file's first bytes. Given a line to start at, it also numbers them.
show_excerpt() {
  local title=$1 file=$2 bytes=$3 first=$4 width=${5:-$EXCERPT_WIDTH} lines=6
  ((bytes > 0)) || return 0
  is_named_alone && lines=40
  echo "$INDENT$title:"
  # Escaping is slow, so `cut` keeps just one character more than is shown, at four bytes each.
  head -c "$bytes" "$file" 2>/dev/null | tail -n "+${first:-1}" 2>/dev/null |
    head -n $((lines + 1)) | cut -b "1-$((4 * (width + 1)))" | escape "$width" |
    awk -v first="${first:-0}" -v lines="$lines" '
      BEGIN {
        numbered = "%" length(first + lines - 1) "d |%s\n"
        if (first > 1) print "..."
      }
      NR > lines { print "..."; next }
      first { printf numbered, first + NR - 1, ($0 == "" ? "" : " " $0); next }
      { print }' | indent
}

show_input() {
  local input=$1
  find_size "$input"
  if ((REPLY == 0)); then
    remark 'the input is empty'
  else
    show_excerpt input "$input" "$REPLY"
  fi
}

# A program that is right on a judge's files can fail on what an editor made of them.
show_input_encoding() {
  local input=$1 form=''
  case $(head -c 4 "$input" | print_hex) in
    fffe* | feff* | ??00??00 | 00??00??) form='as UTF-16' ;;
    efbbbf*) form='with a byte-order mark' ;;
  esac
  # Git Bash's `grep` strips each CR, so it is shown an R in its place.
  if [[ $form != *UTF-16 ]] && tr 'R\r' 'rR' <"$input" 2>/dev/null | grep -q 'R$'; then
    form="${form:+$form and }with CRLF line ends"
  fi
  [[ -z $form ]] || echo "${INDENT}the input is saved $form, and the program gets it unchanged"
}

# Prints the bytes of a file from an offset on. The first byte has offset 1.
print_from() {
  local file=$1 offset=$2
  tail -c "+$offset" "$file" 2>/dev/null
}

# Prints a line from its start up to an offset.
print_line_up_to() {
  local file=$1 offset=$2
  head -c "$offset" "$file" | tail -n 1
}

# Prints one side of a difference: from a little before the offset to the end of that line.
show_side() {
  local side=$1 offset=$2 bytes=$3 context=30 before ellipsis='' mend_start=cat text
  before=$(print_line_up_to "$scratch/$side" "$offset" | wc -c)
  before=$((before - 1))
  if ((before > context)); then
    before=$context
    ellipsis=...
    mend_start=drop_partial_character
  fi
  text=$(print_from "$scratch/$side" $((offset - before)) | head -c 400 |
    "$mend_start" | escape 70)
  text=${text%%$'\n'*}
  ((offset > bytes)) || text=${text:-(blank line)}
  printf '%s  %-9s %s\n' "$INDENT" "$side:" "$ellipsis${text:-(nothing)}"
}

# Prints the word at an offset, which begins at most `reach` bytes before it.
print_word() {
  local file=$1 offset=$2 reach=$3 text before after
  ((reach < offset)) || reach=$((offset - 1))
  text=$(print_from "$file" $((offset - reach)) | head -c 400 | tr '\0\t\n' '?  ')
  before=${text:0:reach}
  after=${text:reach}
  echo "${before##* }${after%% *}"
}

# Speaks of the tolerance if the difference lies between two decimals.
show_tolerance() {
  local expected_offset=$1 actual_offset=$2 reach=200 expected actual advice
  [[ -z $tolerance ]] || reach=0 # then the offsets are at the start of the words
  expected=$(print_word "$scratch/expected" "$expected_offset" "$reach")
  actual=$(print_word "$scratch/actual" "$actual_offset" "$reach")
  [[ $expected =~ $DECIMAL && $actual =~ $DECIMAL && $expected != "$actual" ]] || return 0
  if [[ -n $tolerance ]]; then
    remark "$actual is not within $tolerance of $expected"
  elif [[ $expected$actual == *[.eE]* ]]; then
    advice='only if the statement allows an error, give that error, as in --tolerance 1e-6'
    remark "decimals are compared as text; $advice"
  fi
}

has_several_lines() {
  local file=$1
  tail -n +2 "$file" 2>/dev/null | has_text
}

# Shows the output around a line, unless the difference has said it all.
show_surroundings() {
  local line=$1 first
  has_several_lines "$scratch/expected" || has_several_lines "$scratch/actual" || return 0
  first=$((line > 2 ? line - 2 : 1))
  show_excerpt output "$scratch/actual" "$actual_bytes" "$first"
  if is_named_alone; then
    show_excerpt answer "$scratch/expected" "$expected_bytes" "$first"
  fi
}

show_difference() {
  local line expected_offset actual_offset column ending=''
  [[ -n $difference ]] || return 0
  read -r line expected_offset actual_offset <<<"$difference"
  # Counts the bytes that begin a UTF-8 character.
  column=$(print_line_up_to "$scratch/expected" "$expected_offset" | tr -d '\200-\277' | wc -c)
  if ! print_from "$scratch/actual" "$actual_offset" | has_text; then
    ending=' the output stops early'
  elif ! print_from "$scratch/expected" "$expected_offset" | has_text; then
    ending=' the output goes on past the answer'
  fi
  echo "${INDENT}line $line, column $((column)):$ending"
  show_side expected "$expected_offset" "$expected_bytes"
  show_side actual "$actual_offset" "$actual_bytes"
  show_tolerance "$expected_offset" "$actual_offset"
  show_surroundings "$line"
}

# Prints a file's last lines, as far as they lie within its last bytes.
print_end() {
  local file=$1 lines=$2 bytes=$3 mend_start=cat
  is_larger "$file" "$bytes" && mend_start=drop_partial_character
  tail -c "$bytes" "$file" | head -c "$bytes" | "$mend_start" | tail -n "$lines"
}

# Shows the end of stderr, by default with room for a long backtrace. `with_start` adds its start:
# Python names the cause of a crash last, but Java, Rust and the address sanitizer name it first.
# Sets REPLY to the bytes above that end.
show_stderr() {
  local title=$1 file=$2 with_start=$3 lines=${4:-200} bytes=${5:-$STDERR_KEPT}
  local size end_size bytes_before_end start='' end
  local past_brief=$'^([^\n]*\n)'"{$BRIEF_STDERR_LINES}"
  REPLY=0
  [[ -s $file ]] || return 0
  find_size "$file"
  size=$REPLY
  end_size=$(print_end "$file" "$lines" "$bytes" | wc -c)
  bytes_before_end=$((size - end_size))
  if [[ -n $with_start ]]; then
    start=$(show_excerpt "start of $title" "$file" "$bytes_before_end" '' "$CAUSE_WIDTH")
    was_capped "$file" && start='' # asked last, as the watchdog may be late with its cut
  fi
  if [[ $start$'\n' == *$'...\n'* ]]; then # the dots by which an excerpt leaves something out
    echo "$start"
  elif [[ -n $start ]]; then # it all fits, and as one piece it needs no cut inside a line
    lines=$size
    bytes=$size
    bytes_before_end=0
  fi
  end=$(print_end "$file" "$lines" "$bytes" | escape "$bytes" | indent)
  printf '%s\n' "${INDENT}end of $title:" "$end"
  [[ ! $end =~ $past_brief ]] || expect_scrolling
  REPLY=$bytes_before_end
}

# Explains the last run. A program that was stopped before it printed needs no comparison.
explain() {
  local input=$1 verdict=$2 may_have_crashed=''
  show_input "$input"
  show_input_encoding "$input"
  if [[ $verdict == WA || -s $run_stem.stdout ]]; then
    show_difference
  fi
  if is_named_alone; then
    show_stderr stderr "$run_stem.stderr" with_start
  else
    # An empty stdout counts too, since Java ends with status 0 if a thread other than main dies.
    [[ $verdict == RE || ! -s $run_stem.stdout ]] && may_have_crashed=yes
    show_stderr stderr "$run_stem.stderr" "$may_have_crashed" \
      "$BRIEF_STDERR_LINES" "$BRIEF_STDERR_BYTES"
  fi
  bytes_left_out=$REPLY
}

# Prints the command that judges one case, with a space before each word.
print_rerun() {
  local name=$1 words
  find_exact_argument "$name"
  words=("$(dirname -- "$0")/${0##*/}" "${rerun_options[@]}" "$REPLY")
  [[ -x $0 ]] || words=(bash "${words[@]}")
  ((${#own_command[@]} == 0)) || words+=(-- "${own_command[@]}")
  printf ' %q' "${words[@]}"
}

show_rerun() {
  local name=$1
  if ! is_named_alone && ((bytes_left_out > 0)); then
    remark "the program's stderr is cut short; the rerun shows more"
  fi
  echo "${INDENT}rerun:$(print_rerun "$name")"
}

# ---- 15. Judge: take one case from its run to its verdict ----------------------------------------

# Calls: Run, Compare, Report
# Takes: MEBIBYTE, time_limit, memory_limit, run_stem, run_status, run_seconds, run_peak,
#        output_limit, difference, flooded
# Owns:  nothing

# Sets REPLY to the verdict on the last run and comparison. A space and a cause may follow it.
decide() {
  local signal=''
  if [[ -n $flooded ]]; then
    REPLY="OLE (past $((output_limit / MEBIBYTE)) MiB)"
  elif ((10#${run_seconds/./} > 10#${time_limit/./})); then
    REPLY=TLE
  elif ((run_peak > memory_limit * 1024)); then
    REPLY=MLE
  elif ((run_status != 0)); then
    # A shell cannot tell `exit 139` from death by signal 11.
    ((run_status <= 128)) || signal=$(kill -l "$run_status" 2>/dev/null)
    REPLY="RE (${signal:+SIG$signal or }exit status $run_status)"
  elif [[ -n $difference ]]; then
    REPLY=WA
  else
    REPLY=AC
  fi
}

# Judges one input against the prepared answer. Prints its line, and sets REPLY to the verdict.
judge() {
  local name=$1 input=$2 memory='' verdict cause
  run_program "$input" "$output_limit"
  compare "$run_stem.stdout"
  decide
  verdict=${REPLY%% *}
  cause=${REPLY#"$verdict"}
  if ((run_peak > 0)); then
    memory="$(((run_peak + 1023) / 1024)) MB  "
  elif [[ -n $memory_limit ]]; then
    memory='? MB  '
  fi
  report "$verdict" "${run_seconds}s  $memory$name$cause"
  REPLY=$verdict
}

# ---- 16. Stored: judge the cases under testdata/ -------------------------------------------------

# Calls: Text, Errors, Files, Find, Choose, Compare, Report, Explain, Judge
# Takes: root, INPUT_EXTENSION, search_status, case_names, case_inputs, case_answers, case_rivals,
#        rival_files, other_files, chosen_cases, EMPTY_ANSWER, INDENT
# Owns:

MOST_EXPLAINED=3
explained=0
unexplained='' # the first failure after those

# The files of the prepared case, below testdata/.
prepared_input=''
prepared_answer=''

# Names files below testdata/, on stderr, so that stdout holds only the verdicts and their causes.
note_other_files() {
  local files=("$@")
  ((${#files[@]})) || return 0
  printf 'note: not cases: %s\n' "$(escape_list 10 "${files[@]/#/testdata/}")" >&2
}

note_chosen_other_files() {
  local files=() file
  for file in "${other_files[@]}"; do
    is_chosen "$file" && files+=("$file")
  done
  note_other_files "${files[@]}"
}

note_inputs_outside_problems() {
  local files=("$root"/testdata/*.[iI][nN])
  note_other_files "${files[@]##*/}"
}

explain_stored() {
  local name=$1 input=$2 verdict=$3
  if ((explained < MOST_EXPLAINED)); then
    explained=$((explained + 1))
    explain "$input" "$verdict"
    show_rerun "$name"
  else
    unexplained=${unexplained:-$name}
  fi
}

point_to_unexplained() {
  [[ -n $unexplained ]] || return 0
  echo "${INDENT}only the first $MOST_EXPLAINED failures are explained; to see another, name it:"
  echo "$INDENT $(print_rerun "$unexplained")"
}

# Like `is_readable` for a file below testdata/, but it fails with the reason in REPLY.
check_readable() {
  local file=testdata/$1
  is_readable "$root/$file" || fail_with "$file is missing or unreadable"
}

# Fails with the reason in REPLY unless a case's further files agree with those in use.
# A leftover from `./a <1.in >1.out` would otherwise pass the program that wrote it.
check_rivals() {
  local index=$1 remedy='delete or rename the one that is not meant' other rival file agree
  for other in ${case_rivals[index]}; do
    rival=${rival_files[other]}
    file=$prepared_answer
    agree=answers_agree
    if [[ $rival =~ $INPUT_EXTENSION$ ]]; then
      file=$prepared_input
      agree=are_identical
    fi
    check_readable "$rival" || return
    "$agree" "$root/testdata/$file" "$root/testdata/$rival" ||
      fail_with "testdata/$file and testdata/$rival differ; $remedy" || return
  done
}

# Finds the files of a listed case and prepares its answer, or fails with the reason in REPLY.
prepare_case() {
  local index=$1
  prepared_input=${case_inputs[index]}
  prepared_answer=${case_answers[index]}
  if [[ -z $prepared_input ]]; then
    find_partner_stem "${case_names[index]}" out in
    prepared_input=$REPLY.in
  elif [[ -z $prepared_answer ]]; then
    find_partner_stem "${case_names[index]}" in out
    prepared_answer=$REPLY.out
  fi
  check_readable "$prepared_input" && check_readable "$prepared_answer" || return
  check_rivals "$index" || return
  prepare_answer "$root/testdata/$prepared_answer" && return
  [[ $REPLY == "$EMPTY_ANSWER" ]] && may_be_empty "$prepared_answer" && return
  fail_with "testdata/$prepared_answer $REPLY"
}

# If a fault is an empty answer, the remedy says how to give one on purpose.
advise_on_empty_answer() {
  local fault=$1 remedy=$2
  [[ $fault != *" $EMPTY_ANSWER" ]] || remark "if the answer really is empty, $remedy"
}

judge_listed_case() {
  local index=$1 name=${case_names[$1]} input fault
  if prepare_case "$index"; then
    input=$root/testdata/$prepared_input
    judge "$name" "$input"
    [[ $REPLY == AC ]] || explain_stored "$name" "$input" "$REPLY"
  else
    fault=$REPLY
    report BAD "$fault"
    advise_on_empty_answer "$fault" 'write a blank line'
  fi
}

judge_stored() {
  local problem=$1 index
  list_cases "$problem" || report BAD "testdata/$problem has a folder that cannot be searched"
  if ! choose_cases && ((search_status == 0)); then
    report BAD "testdata/$problem has no cases"
    remark 'a case is a file NAME.in, with NAME.out or NAME.ans beside it'
  fi
  note_chosen_other_files
  for index in "${chosen_cases[@]}"; do
    may_go_on || return
    judge_listed_case "$index"
  done
}

# ---- 17. Helpers: make cases with --generator and --reference ------------------------------------

# Calls: Files, Processes, Run, Compare, Report, Explain, Stored
# Takes: scratch, seed, generator, reference
# Owns:

MOST_SILENT_NUMBERS=10 # a generator that prints for none of its first ones is taken never to print

# The last generated pair is this stem's .in and .out, whichever kind of generator made it. The
# stderr of the helpers that wrote them is in .in.stderr and .out.stderr.
generated_stem=''

name_generated_files() {
  generated_stem=$scratch/generated
}

# Runs a shell command from one file to another, and keeps its stderr in OUTPUT.stderr.
# `run_group` leaves its exit status in REPLY.
become_helper() {
  local input=$1 output=$2 code=$3 errors=$2.stderr
  # stderr goes first, so that a failure to open the other two is shown.
  exec 2>"$errors" <"$input" >"$output" || exit
  # Opening it anew drops what bash says as it starts, such as a warning of a missing locale.
  printf -v code 'exec 2>|%q; %s' "$errors" "$code" # a BASH_ENV may have set noclobber
  become_with_stack "$BASH" -c "$code" bash
}

# Runs code on a copy of the generated input, so that it cannot write to the one that may be saved.
run_reference() {
  local code=$1 answer=$2
  copy_file "$generated_stem.in" "$scratch/reference.in"
  run_group become_helper "$scratch/reference.in" "$answer" "$code"
}

# These two speak of the last case, and show nothing if a crate's generator made it. They go right
# below the verdict, so that a long log pushes nothing else off the screen.
show_generator_stderr() {
  show_stderr "the generator's stderr" "$generated_stem.in.stderr" with_start
}

show_helpers_stderr() {
  show_generator_stderr
  show_stderr "the reference's stderr" "$generated_stem.out.stderr" with_start
}

show_origin() {
  local number=$1
  remark "case $number of --seed $seed: $generator $((seed + number))"
}

# Writes the input of a case to a file, or reports BAD and fails.
make_input() {
  local problem=$1 number=$2 input=$3
  if ! run_group become_helper /dev/null "$input" "$generator $((seed + number))"; then
    report BAD "$problem: the generator failed (exit status $REPLY)"
  elif ! is_readable "$input"; then
    report BAD "$problem: the generator's input cannot be read"
  else
    return 0
  fi
  show_stderr stderr "$input.stderr" with_start
  show_origin "$number"
  return 1
}

report_silent_generator() {
  local problem=$1 fault="printed nothing on stdout for its first $MOST_SILENT_NUMBERS numbers"
  report BAD "$problem: the generator $fault"
  show_stderr stderr "$generated_stem.in.stderr" with_start
  remark "if it writes to a file, print that: --generator 'f() { CMD \"\$1\" && cat FILE; }; f'"
}

# Reports BAD and fails, unless the generator prints for one of the numbers that follow the first.
try_later_numbers() {
  local problem=$1 trial=$scratch/trial.in number
  for ((number = 2; number <= MOST_SILENT_NUMBERS; number++)); do
    make_input "$problem" "$number" "$trial" || return
    [[ ! -s $trial ]] || return 0
  done
  report_silent_generator "$problem"
  return 1
}

# Writes and prepares the answer to the generated input, or reports BAD and fails.
make_answer() {
  local problem=$1 number=$2 answer=$generated_stem.out fault
  if ! run_reference "$reference" "$answer"; then
    fault="the reference failed (exit status $REPLY)"
  elif ! prepare_answer "$answer"; then
    fault="the reference's answer $REPLY"
  else
    return 0
  fi
  report BAD "$problem: $fault"
  show_helpers_stderr
  show_input "$generated_stem.in"
  advise_on_empty_answer "$fault" \
    "print a blank line on success: --reference 'set -o pipefail; CMD && echo'"
  show_origin "$number"
  return 1
}

# The supplier of cases for --generator and --reference.
make_case() {
  local problem=$1 number=$2 input=$generated_stem.in
  make_input "$problem" "$number" "$input" || return
  if [[ $number == 1 && ! -s $input ]]; then
    try_later_numbers "$problem" || return
  fi
  make_answer "$problem" "$number"
}

# ---- 18. Doubt: ask whether a generator or reference hid a crash ---------------------------------

# Calls: Errors, Folders, Report, Helpers
# Takes: scratch, generator, reference, generated_stem
# Owns:

SEVERAL_PARTS=$'[;|&(`\n]' # even inside quotes, which may hold code for `bash -c`

# Runs the reference again, and fails if a part of it does, with the status in REPLY. Statuses 1 and
# 141 do not count, since `grep` and `head` cause them. The trap lists every status, as pipefail
# alone misses the crash in `echo $(crash)` and in `crash | grep x`.
#
# `set -e` would end the run at a harmless status, before a later crash or a clean-up. A DEBUG trap
# would see more, but makes a shell loop over 20 times as slow and fires a user's own trap twice.
passes_second_run() {
  local statuses=$scratch/statuses list_statuses preamble status
  # shellcheck disable=SC2016 # the reference's shell expands it
  printf -v list_statuses 'printf "%%s\\n" "${PIPESTATUS[@]}" >>%q' "$statuses"
  printf -v preamble 'set -o pipefail -o errtrace; trap %q ERR' "$list_statuses"
  run_reference "$preamble; $reference" "$scratch/second.out"
  echo "$REPLY" >>"$statuses" || cannot_write
  status=$(grep -vxE '0|1|141' "$statuses" | head -n 1)
  [[ -z $status ]] || fail_with "$status"
}

# Looks for signs that the last generated pair comes from a hidden crash, and fails if there is
# none. This may run the reference again. It prints every sign, since a harmless one must not hide
# another.
look_for_doubts() {
  local reasons=() reason
  if [[ $generator =~ $SEVERAL_PARTS && -s $generated_stem.in.stderr ]]; then
    reasons+=('the generator has several parts and wrote to stderr, so one may have crashed')
  fi
  if [[ -s $generated_stem.out.stderr ]]; then
    reasons+=('the reference wrote to stderr, so it may have crashed')
  fi
  if [[ $reference =~ $SEVERAL_PARTS ]] && ! passes_second_run; then
    reasons+=("in a second run with pipefail, part of the reference failed (exit status $REPLY)")
  fi
  for reason in "${reasons[@]}"; do
    remark "in doubt: $reason"
  done
  ((${#reasons[@]}))
}

# ---- 19. Keep: store a generated failure, whole and once -----------------------------------------

# Calls: Files, Find, Compare, Report, Explain, Stored, Doubt
# Takes: root, seed, INPUT_EXTENSION, ANSWER_EXTENSION, DOUBTED, case_names, case_inputs, run_stem,
#        INDENT, prepared_answer, generated_stem
# Owns:

NAME_TAKEN=3 # the status of `copy_pair` if it should be tried with another name

# Whether a file holds the bytes of the generated pair's `in` or `out`.
equals_generated() {
  local file=$1 side=$2
  is_readable "$file" && are_identical "$generated_stem.$side" "$file"
}

# Prepares a stored case that has the generated input and sets REPLY to its name, or fails.
find_duplicate() {
  local problem=$1 index
  list_cases "$problem"
  for index in "${!case_inputs[@]}"; do
    if equals_generated "$root/testdata/${case_inputs[index]}" in && prepare_case "$index"; then
      REPLY=${case_names[index]}
      return 0
    fi
  done
  return 1
}

# Whether a stored answer disagrees with the generated one. Within a tolerance the two may agree,
# and yet only the stored one pass the output.
contradicts_reference() {
  local answer_file=$1 verdict=$2
  answers_agree "$generated_stem.out" "$answer_file" || return 0
  [[ $verdict == WA ]] && answers_agree "$answer_file" "$run_stem.stdout"
}

# Whether a stem has an input or an answer now; `has_file` knows only the spellings of the listing.
# Only `-e` sees another spelling of the stem, on a disk that ignores letter case.
has_case_file() {
  local stem=$1 pattern="^($INPUT_EXTENSION|$ANSWER_EXTENSION)\$" file
  for file in "$stem".*; do
    [[ ${file#"$stem"} =~ $pattern ]] && return
  done
  [[ -e $stem.in || -e $stem.out ]]
}

# Whether any file has this stem. As above, the glob alone would miss another spelling.
is_taken() {
  local stem=$1 namesakes=("$1".*)
  ((${#namesakes[@]})) || [[ -e $stem.in$DOUBTED || -e $stem.out$DOUBTED ]] || has_case_file "$stem"
}

# Sets REPLY to the name of a pair in doubt that equals the generated one and can become a case.
find_doubted_twin() {
  local problem=$1 file stem
  for file in "$root/testdata/$problem"/*".in$DOUBTED"; do
    stem=${file%".in$DOUBTED"}
    if equals_generated "$file" in && equals_generated "$stem.out$DOUBTED" out &&
      ! has_case_file "$stem"; then
      REPLY=$problem/${stem##*/}
      return 0
    fi
  done
  return 1
}

# Creates both files of a pair in doubt, empty, or fails and leaves neither. Under `noclobber`, only
# one of several runs can create a file. Another may have renamed its own since the first check.
claim_name() {
  local stem=$1
  ! is_taken "$stem" && true >"$stem.in$DOUBTED" || return
  ! has_case_file "$stem" && true >"$stem.out$DOUBTED" && return
  rm -f "$stem.in$DOUBTED"
  return 1
}

# Writes both files of a pair in doubt, or neither, and touches no file that it did not create.
copy_pair() (
  local stem=$1
  trap '' HUP INT QUIT TERM # or half a pair might be left
  set -o noclobber
  if claim_name "$stem"; then
    cp "$generated_stem.in" "$stem.in$DOUBTED" &&
      cp "$generated_stem.out" "$stem.out$DOUBTED" && exit
    rm -f "$stem.in$DOUBTED" "$stem.out$DOUBTED"
  elif is_taken "$stem"; then
    exit "$NAME_TAKEN"
  fi
  exit 1
) 2>/dev/null

# Stores the generated pair under the first free variant of a name, and sets REPLY to that, or
# fails. Every pair is stored as one in doubt, until `accept_pair` renames it.
store_pair() {
  local wanted=$1 name=$1 copy=1
  until copy_pair "$root/testdata/$name"; do
    (($? == NAME_TAKEN)) || return
    copy=$((copy + 1))
    name=${wanted}_$copy
  done
  REPLY=$name
}

# Fails if the new name is taken, which the status of `mv -n` does not tell on every system.
rename_file() {
  local old=$1 new=$2
  mv -n "$old" "$new" && [[ ! -e $old ]]
}

# Makes a pair in doubt a case, or fails and leaves both its names as they were.
accept_pair() (
  local stem=$1
  trap '' HUP INT QUIT TERM # or just one file might be renamed
  ! has_case_file "$stem" && rename_file "$stem.in$DOUBTED" "$stem.in" || exit
  rename_file "$stem.out$DOUBTED" "$stem.out" && exit
  rename_file "$stem.in" "$stem.in$DOUBTED"
  exit 1
) 2>/dev/null

# Shows a line to paste, which renames a doubted pair and reruns it. The line tests both names
# first, since `mv -n` alone might rename just one file, and so pair it with a stranger.
show_acceptance() {
  local name=$1 stem=testdata/$1 steps
  [[ . -ef $root ]] || stem=$root/$stem
  printf -v stem %q "$stem"
  steps="test ! -e $stem.in && test ! -e $stem.out"
  steps+=" && mv -n $stem.in$DOUBTED $stem.in && mv -n $stem.out$DOUBTED $stem.out"
  remark 'if the pair is right, paste this line to rename both files and rerun the case:'
  echo "$INDENT  $steps;$(print_rerun "$name")"
}

# The pair is on disk before the second run, which has no time limit and may end in a Ctrl-C.
save_generated() {
  local problem=$1 wanted=$2 name
  if ! find_doubted_twin "$problem" && ! store_pair "$wanted"; then
    look_for_doubts
    remark "not saved: the disk is full or the folder is not writable; repeat with --seed $seed"
    return
  fi
  name=$REPLY
  if ! look_for_doubts; then
    if accept_pair "$root/testdata/$name"; then
      remark "saved: testdata/$name.in and .out"
      show_rerun "$name"
      return
    fi
    remark 'not renamed: a new name is taken or the folder is not writable'
  fi
  remark "saved: testdata/$name.in$DOUBTED and .out$DOUBTED"
  show_acceptance "$name"
}

keep_failure() {
  local problem=$1 name=$2 verdict=$3 stored_name answer_file
  if ! find_duplicate "$problem"; then
    save_generated "$problem" "$name"
    return
  fi
  stored_name=$REPLY
  answer_file=testdata/$prepared_answer
  if contradicts_reference "$root/$answer_file" "$verdict"; then
    look_for_doubts # a hidden crash may be why
    remark "not saved: the stored answer and the reference's differ; see $answer_file"
  else
    remark "stored already: $stored_name"
    show_rerun "$stored_name"
  fi
}

# ---- 20. Stress: judge generated cases up to the first failure -----------------------------------

# Calls: Errors, Folders, Files, Processes, Run, Compare, Report, Explain, Judge, Helpers, Keep
# Takes: root, scratch, stress, seed, cargo, generated_stem
# Owns:

FEWEST_SUSPECT_CASES=10 # fewer may well have equal inputs or answers by chance
caught=''               # whether a generated case has failed, which ends the stress run

# Writes a generator's line as the pair $generated_stem.in and .out. Fails if it is no case.
write_generated() {
  local line=$1 stem=$generated_stem input_text answer_text
  if [[ $line == *' => '* ]]; then
    # In bash itself, these replacements would take quadratic time on a long line.
    stem=$stem awk '{
      gsub(/\\n/, "\n")
      arrow = index($0, " => ")
      print substr($0, 1, arrow - 1) >(ENVIRON["stem"] ".in")
      print substr($0, arrow + 4) >(ENVIRON["stem"] ".out")
    }' <<<"$line" || cannot_write
  else
    read -r line <<<"$line" # trims both ends
    [[ $line == *' '* ]] || return 1
    input_text=${line% *}
    answer_text=${line:${#input_text}+1}
    printf '%s\n' "$input_text" >"$stem.in" || cannot_write
    printf '%s\n' "$answer_text" >"$stem.out" || cannot_write
  fi
}

# Runs a crate's generator into a named pipe, and leaves its exit status in a file before the pipe
# closes. Then it lingers, or its id could pass to a stranger before the script kills the group.
serve_cases() {
  local pipe=$1 command=("${@:2}")
  exec 8>&2 2>/dev/null # hides bash's own "Aborted", while the generator gets the real stderr
  {
    echo unknown >"$scratch/generator.status"
    (become_with_stack "${command[@]}" 2>&8 8>&-)
    echo $? >"$scratch/generator.status"
  } >"$pipe"
  while kill -0 "$$"; do
    sleep 1
  done
}

# The supplier of cases for a crate's generator, whose lines are on stdin.
read_case() {
  local problem=$1 number=$2 line has_line=yes status=0
  if ! IFS='' read -r line; then # the last line needs no newline, unless it was cut short
    read -r status <"$scratch/generator.status" || cannot_write
    [[ -n $line ]] || has_line=''
  fi
  [[ $status == 0 ]] && write_generated "$line" && prepare_answer "$generated_stem.out" && return
  report BAD "${problem}_cases gave $((number - 1)) of $stress cases"
  if [[ $status != 0 ]]; then
    remark "it failed (exit status $status)"
    remark 'the generator runs ahead of the verdicts, so any stderr from it is above them'
  elif [[ -n $has_line ]]; then
    remark "its line $number is no case: '${line:0:200}'"
    remark "a line is 'INPUT ANSWER' with a one-word answer, or 'INPUT => ANSWER'"
  elif ((number == 1)); then
    remark 'it printed nothing on stdout'
  fi
  return 1
}

# Gives the likeliest reason, if any, why the generated cases prove little. `repeats` counts the
# inputs that equal the one before, and `varied` says whether any two answers differ. Only a single
# input is BAD: a single answer is also what a right program gets when its YES is rare.
report_weak_cases() {
  local problem=$1 cases=$2 repeats=$3 varied=$4 is_long_pass=''
  local advice='the generator should use its argument as its seed, and choose among more inputs'
  [[ -z $caught ]] && ((cases == stress && cases >= FEWEST_SUSPECT_CASES)) && is_long_pass=yes
  if [[ -n $is_long_pass ]] && ((repeats == cases - 1)); then
    report BAD "$problem: all $cases generated inputs were the same"
    show_generator_stderr
    remark "$advice"
  elif ((4 * repeats > cases + 1)); then # small inputs may repeat by chance
    warn "$repeats of $cases inputs for $problem repeated the one before; $advice"
  elif [[ -n $is_long_pass && -z $varied ]]; then
    advice='the reference does not read stdin, or the generator is too weak'
    warn "every answer for $problem was the same; usually $advice"
  fi
}

# Whether a generated input equals that of the case before. It keeps a copy for the next one.
repeats_previous() {
  local file=$1 number=$2
  ((number > 1)) && are_identical "$file" "$file.previous" && return
  copy_file "$file" "$file.previous"
  return 1
}

# Judges generated cases up to the first failure. Given the problem and a number, the supplier
# writes the pair $generated_stem.* and prepares the answer, or reports BAD and fails.
judge_generated() {
  local problem=$1 supplier=$2 input=$generated_stem.in answer=$generated_stem.out
  local number=0 repeats=0 varied='' name verdict
  while ((number < stress)) && [[ -z $caught ]] && "$supplier" "$problem" $((number + 1)); do
    number=$((number + 1))
    repeats_previous "$input" "$number" && repeats=$((repeats + 1))
    if ((number == 1)); then
      copy_file "$answer" "$answer.first"
    elif [[ -z $varied ]]; then
      answers_agree "$answer" "$answer.first" || varied=yes
    fi
    printf -v name '%s/stress_%s_%04d' "$problem" "$seed" "$number"
    judge "$name" "$input"
    verdict=$REPLY
    if [[ $verdict != AC ]]; then
      show_helpers_stderr
      explain "$input" "$verdict"
      keep_failure "$problem" "$name" "$verdict"
      caught=yes
    fi
  done
  report_weak_cases "$problem" "$number" "$repeats" "$varied"
}

judge_crate_generator() {
  local problem=$1 manifest=$root/$1/Cargo.toml source=$1/examples/$1_cases.rs
  local example=(--quiet --manifest-path "$manifest" --example "${problem}_cases")
  local pipe=$scratch/cases server
  [[ ! -f $manifest ]] || require_tools cargo
  if [[ ! -f $manifest ]] || ! run_group become "${cargo[@]}" build "${example[@]}"; then
    report BAD "cannot build ${problem}_cases"
    [[ -f $manifest && -f $root/$source ]] ||
      remark "--stress needs --generator with --reference, or a crate with $source"
    return
  fi
  require_tools mkfifo
  [[ -p $pipe ]] || mkfifo "$pipe" || cannot_write
  start_group serve_cases "$pipe" "${cargo[@]}" run "${example[@]}" -- "$stress" "$seed"
  server=$REPLY
  announce "$server" || cannot_write
  {
    judge_generated "$problem" read_case
    stop_group "$server" # while the pipe is open, or the generator might complain of it
  } <"$pipe"
}

# ---- 21. Main: set up, and judge each problem ----------------------------------------------------

# Calls: Errors, Folders, Arguments, Processes, Find, Choose, Build, Run, Report, Stored, Helpers,
#        Stress
# Takes: ESCAPING_TOOLS, root, scratch, memory_limit, stress, seed, generator, with_suites,
#        selection, chosen_problems, source_edition, cargo, failed, caught
# Owns:  nothing

judge_problem() {
  local problem=$1
  if ! prepare_program "$problem"; then
    report BAD "$REPLY"
    [[ -z $source_edition ]] ||
      remark "the file was compiled alone, with no other file or crate, on edition $source_edition"
  elif [[ -n $generator ]]; then
    judge_generated "$problem" make_case
  elif [[ -n $stress ]]; then
    judge_crate_generator "$problem"
  else
    judge_stored "$problem"
  fi
}

judge_suite() {
  local title=$1 command=("${@:2}")
  may_go_on || return
  echo "running $title" >&2
  if run_group become env TMPDIR="$scratch" "${command[@]}"; then
    report AC "$title"
  else
    report BAD "$title"
  fi
}

main() {
  local arguments=("$@") problem
  parse_arguments "${arguments[@]}"
  require_tools cat cmp cp cut dirname find grep head mkdir mktemp mv rm sed sleep sort tail wc yes
  require_tools "${ESCAPING_TOOLS[@]}"
  [[ -z $with_suites ]] || require_tools cargo
  choose_colours
  set_up
  find_root
  list_problems
  choose_problems
  find_cargo
  find_stack_size
  name_generated_files
  [[ -z $memory_limit ]] || find_meter

  [[ -z $stress ]] || echo "seed $seed"
  warn_of_late_options
  warn_of_skipped_arguments
  ((${#chosen_problems[@]})) || report BAD 'testdata has no problems'
  ((${#selection[@]})) || note_inputs_outside_problems
  for problem in "${chosen_problems[@]}"; do
    if may_go_on && [[ -z $caught ]]; then
      judge_problem "$problem"
    fi
  done
  if [[ -n $with_suites ]]; then
    judge_suite 'the Rust tests' \
      "${cargo[@]}" test --workspace --manifest-path "$root/Cargo.toml" -- --quiet
    judge_suite "the judge's tests" "$BASH" "$root/testdata/_tests/judge/run.sh"
  fi
  heed_lost_interrupt
  point_to_unexplained
  show_summary
  ((failed == 0))
} </dev/null

main "$@"
