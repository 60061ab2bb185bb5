# A run writes only to a name that it has claimed, whatever other runs do at the same time.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_claiming_parts_two_runs_with_one_seed() {
  before_writing in cp ': >ready; until [ -e go ]; do sleep 0.02; done'
  start_job "${judge[@]}" --reference cat "${failing_on_two[@]}"
  "${judge[@]}" --reference 'echo boom >&2; echo cut' "${failing_on_two[@]}" >/dev/null
  : >go
  wait_for_job
  check matches '^ +saved: .*_0001.in and .out$'
  check has_new_files stress_1_0001.{in,out} stress_1_0001_2.{in,out}.doubted
  check [ "$(cat "$data"/stress_1_0001{.out,_2.out.doubted})" = $'2\ncut' ]
}

test_claiming_takes_the_next_name_if_it_loses_at_the_last_moment() {
  local race stem
  preload <<'C' || return
#include <linux/fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Writes the file $THEIRS just before the file $OURS is opened. */
int open(const char *path, int flags, int mode) {
  if (strcmp(path, getenv("OURS")) == 0) {
    int theirs = syscall(SYS_openat, AT_FDCWD, getenv("THEIRS"), O_WRONLY | O_CREAT, 0644);
    write(theirs, "theirs\n", 7);
    close(theirs);
  }
  return syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}
C
  stem=$(cd -P "$data" && pwd)/stress_1_0001
  for race in in.doubted:in.doubted out.doubted:out.doubted in.doubted:out; do
    OURS=$stem.${race%:*} THEIRS=$stem.${race#*:} expect 1 '^ +saved: .*_0001_2.in and .out$' \
      --reference cat "${failing_on_two[@]}"
    check has_new_files "stress_1_0001.${race#*:}" stress_1_0001_2.{in,out}
    check [ "$(cat "$stem.${race#*:}")" = theirs ]
    rm "$stem"*
  done
}

test_claiming_sees_a_name_in_another_letter_case() {
  local file
  ignore_letter_case || return
  for file in Stress_1_0001.{in,out}.doubted; do
    echo mine >"$data/$file"
    expect 1 '^ +saved: .*_0001_2.in and .out$' --reference cat "${failing_on_two[@]}"
    check has_new_files "$file" stress_1_0001_2.{in,out}
    rm "$data"/[Ss]tress_*
  done
}
