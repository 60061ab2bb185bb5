# The ways of macOS, Git Bash and bare systems, acted out on Linux.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# Makes later runs use the C functions on stdin in place of the system's.
preload() {
  if [[ $OSTYPE != linux-gnu* ]] || ! type -P cc >/dev/null; then
    skip 'this needs Linux and a C compiler'
    return 1
  fi
  check cc -shared -fPIC -D_GNU_SOURCE -x c -o "$work/quirk.so" -
  judge=(env "LD_PRELOAD=$work/quirk.so" "${judge[@]}")
}

ignore_letter_case() {
  preload <<'C'
#include <dirent.h>
#include <fcntl.h>
#include <libgen.h>
#include <string.h>
#include <sys/stat.h>

/* Finds a file by any spelling of its own name. */
int stat(const char *path, struct stat *found) {
  if (fstatat(AT_FDCWD, path, found, 0) == 0) return 0;
  const char *name = basename(strdupa(path));
  DIR *folder = opendir(dirname(strdupa(path)));
  if (!folder) return -1;
  struct dirent *entry = readdir(folder);
  while (entry && strcasecmp(entry->d_name, name)) entry = readdir(folder);
  int result = entry ? fstatat(dirfd(folder), entry->d_name, found, 0) : -1;
  closedir(folder);
  return result;
}
C
}

test_a_disk_that_ignores_letter_case() {
  ignore_letter_case || return
  mkdir "$tree/testdata/other"
  expect 2 "unknown problem 'Other'" toy Other -- echo 15
}

test_a_complaint_about_setpgid_changes_nothing() {
  preload <<'C' || return
#include <errno.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Makes the group, but tells the child that it failed. */
int setpgid(pid_t process, pid_t group) {
  int result = syscall(SYS_setpgid, process, group);
  errno = EPERM;
  return process == getpid() ? -1 : result;
}
C
  verdict 'AC +[0-9]+\.[0-9]{3}s  toy/one$' 'echo 15'
  verdict TLE 'sleep 30' --time 0.1
  echo 'fn main() { let unused = 0; println!("15") }' >"$tree/toy/src/main.rs"
  expect 0 'unused variable'
  check lacks setpgid
}

test_a_system_without_dev_fd() {
  preload <<'C' || return
#include <errno.h>
#include <linux/fcntl.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

int open(const char *path, int flags, int mode) {
  if (strncmp(path, "/dev/fd/", 8)) return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
  errno = ENOENT;
  return -1;
}
C
  expect 1 '^RE' toy -- cat /dev/fd/0
  verdict AC 'sleep 0.2; echo 15'
  check lacks /dev/fd
  verdict TLE 'sleep 30' --time 0.1
  has_python || return
  add_stuck_tool stuck
  kill_and_read_to_the_end --time 60 toy -- stuck
}

test_a_grep_that_strips_carriage_returns() {
  add_tool grep "cat \"\${3:--}\" | tr -d '\r' | '$(type -P grep)' \"\$1\" \"\$2\""
  printf '5 3\r\n' >"$data/one.in"
  output=$(PATH=$PWD/bin:$PATH "${judge[@]}" toy -- true)
  check matches 'saved with CRLF'
  echo 'R' >"$data/one.in"
  verdict WA true
  check lacks 'is saved'
}

needed_tools=(awk cat cmp cp cut dirname find grep head mkdir mktemp mv od rm sed sleep sort tail)
needed_tools+=(tr wc yes)

# Leaves later runs no other tools, which also shows that the judge needs no others.
use_bare_path() {
  local tool
  for tool in "${needed_tools[@]}" echo; do
    ln -s "$(type -P "$tool")" bin
  done
  judge=(env -u RUSTC "PATH=$PWD/bin" "${judge[@]}")
}

test_a_missing_tool_is_named() {
  local tool
  use_bare_path
  expect 1 '^WA' toy -- echo 16
  check lacks 'not found'
  for tool in "${needed_tools[@]}"; do
    mv "bin/$tool" .
    expect 2 "^error: the judge needs '$tool'" toy -- echo 16
    expect 2 "^error: the judge needs '$tool'" --tolerance 1e-6 toy -- echo 16
    mv "$tool" bin
  done
  add_pair one '\0377\03761\00005\0'
  expect 1 "^BAD .* needs 'iconv'" toy -- echo 15
}

# The run must stop, and say nothing but that the tool is missing.
misses() {
  local tool=$1 arguments=("${@:2}")
  expect 2 "^error: the judge needs '$tool'" "${arguments[@]}"
  check [ "$(grep -vc '^seed ' <<<"$output")" = 1 ]
}

test_a_missing_rust_tool_stops_only_a_run_that_needs_it() {
  local launcher=("${judge[@]}")
  use_bare_path
  expect 1 '^BAD  no toy/src/main.rs$' toy
  expect 1 '^BAD  cannot build toy_cases$' --stress 1 toy -- cat
  touch mine.rs "$tree"/toy/{Cargo.toml,src/main.rs}
  misses rustc toy
  misses rustc toy -- mine.rs
  misses cargo --stress 1 toy -- cat
  misses cargo --all toy -- echo 15
  expect 0 '^1 passed' toy -- echo 15
  expect 0 '^1 passed' --stress 1 --generator echo --reference cat toy -- cat
  judge=(env RUSTC=$'absent\e[2J' "${launcher[@]}")
  misses '.*absent.*' toy
  check lacks $'\e'
}

test_another_shell_is_told_that_the_judge_needs_bash() {
  if ! type -P dash >/dev/null; then
    skip 'this needs dash'
    return
  fi
  judge=(dash "$tree/run_tests.sh")
  expect 2 '^error: the judge needs bash' toy -- echo 15
  check [ "$(wc -l <<<"$output")" -eq 1 ]
}
