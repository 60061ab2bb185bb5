# --memory: its verdict, and the meter that it rests on.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

# A stand-in for GNU `time`, which reports a command's size times the factor. To it a `dd` that
# fills its buffer takes just that, the least that a real one can. Any other command takes 5121 KiB.
add_meter() {
  local name=$1 factor=$2
  add_tool "$name" '[ "$1" = -f ] || exit
    buffer=$(echo "$* " | sed -n "/ dd .*count=1 /s/.* bs=\([0-9]*\).*/\1/p")
    size=5121
    [ -z "$buffer" ] || size=$((buffer / 1024))
    echo "$2" | sed "s/%M/$((size * '"$factor"'))/" >"$4"; shift 4; "$@"'
}

test_memory_limit() {
  can_measure_memory || return
  verdict 'AC .* [1-9][0-9]* MB ' 'echo 15' --memory 200
  verdict MLE 'dd if=/dev/zero of=/dev/null bs=50000000 count=1; echo 15' --memory 30 --time 30
  check lacks 'column|expected'
  verdict 'RE .*status 3' 'echo 15; exit 3' --memory 200
  verdict 'TLE .* \? MB ' 'sleep 30' --memory 200 --time 0.2
}

test_a_program_is_stopped_at_the_memory_limit() {
  local ps
  can_measure_memory || return
  verdict 'MLE .* [2-5][0-9] MB  toy/one$' "$hoard" --memory 20 --time 20
  # The limit is on the largest process, and not on their sum.
  verdict AC "$hoard & $hoard & sleep 0.5; echo 15" --memory 70 --time 20
  for ps in 'exit 1' 'echo usage: ps -x'; do
    add_tool ps "$ps"
    PATH=$PWD/bin:$PATH verdict 'TLE .* \? MB ' "$hoard" --memory 20 --time 0.3
  done
}

test_memory_is_shown_rounded_up() {
  add_meter time 1
  PATH=$PWD/bin:$PATH verdict 'MLE .* 6 MB ' 'echo 15' --memory 5
}

# GNU `time` leaves its report open to the program as descriptor 3.
test_memory_is_not_read_from_the_programs_words() {
  local words
  can_measure_memory || return
  for words in 99 '42\n' '08\n' 'maximum result\n' '999999 maximum resident\n' peak_KiB=99; do
    verdict 'AC .* [1-9][0-9]? MB  toy/one$' "printf '$words' >&3; echo 15" --memory 64
  done
  verdict 'AC .* [1-9][0-9]? MB  toy/one$' 'seq 999000 999999 >/dev/fd/3; echo 15' --memory 64
  verdict 'TLE .* \? MB ' 'echo 42 >&3; sleep 30' --memory 64 --time 0.2
}

test_memory_by_bsd_time() {
  local five_mebibytes
  add_tool gtime 'exit 1'
  for five_mebibytes in 5242880 5120; do # as macOS and FreeBSD count
    add_tool time '[ "$1" = -l ] || exit
      echo " '$five_mebibytes'  maximum resident set size" >"$3"; shift 3; "$@"'
    PATH=$PWD/bin:$PATH verdict 'AC .* 5 MB ' 'echo 15' --memory 5
    PATH=$PWD/bin:$PATH verdict MLE 'echo 15' --memory 4
  done
  add_tool time 'exit 1'
  PATH=$PWD/bin:$PATH expect 2 'cannot measure memory' --memory 5
}

test_memory_by_gtime() {
  add_tool time 'exit 1'
  add_meter gtime 1
  PATH=$PWD/bin:$PATH verdict 'AC .* 6 MB ' 'echo 15' --memory 6
}

test_a_meter_that_overstates_is_passed_over() {
  local factor
  for factor in 4 4096; do # fourfold, in KiB and in bytes
    add_meter time $factor
    add_tool gtime 'exit 1'
    PATH=$PWD/bin:$PATH expect 2 'install GNU time' --memory 64 toy -- echo 15
    add_meter gtime 1
    PATH=$PWD/bin:$PATH verdict 'AC .* 6 MB ' 'echo 15' --memory 64
  done
}

test_a_meter_is_used_without_dd() {
  can_measure_memory || return
  use_bare_path
  ln -s "$(type -P time)" "$(type -P true)" bin
  expect 0 '^AC .* [1-9][0-9]* MB ' --memory 64 toy -- echo 15
  check lacks dd
}
