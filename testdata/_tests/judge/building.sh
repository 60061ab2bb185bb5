# A solution is built and started as a judge would, wherever the workspace is.
# shellcheck shell=bash
# shellcheck disable=SC2016 # the programs under test expand their own variables
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

test_build() {
  expect 1 'no toy/src/main.rs'
  echo 'fn main() { println!("15") }' >"$tree/toy/src/main.rs"
  expect 0 '^1 passed, 0 failed$'
  RUSTC=false expect 1 'cannot compile toy/src/main.rs'
  touch "$tree/toy/src/helper.rs"
  echo 'mod helper;' >>"$tree/toy/src/main.rs"
  expect 1 'cannot compile toy/src/main.rs'
}

test_a_failed_build_says_how_the_file_was_compiled() {
  echo 'mod util; fn main() {}' | tee mine.rs >"$tree/toy/src/main.rs"
  touch util.rs
  expect 1 '^BAD  cannot compile mine.rs$' toy -- mine.rs
  output=$(sed -n '/^BAD/{n;p;}' <<<"$output")
  check matches '^ +the file was compiled alone, .* edition 2021$'
  expect 1 'compiled alone, .* edition 2015$' toy
  # The next problem has no file, so nothing of it was compiled.
  printf '[package]\nedition = "2018"\n' >"$tree/toy/Cargo.toml"
  mkdir "$tree/testdata/unsolved"
  expect 1 'compiled alone, .* edition 2018$'
  check [ "$(grep -c 'compiled alone' <<<"$output")" = 1 ]
}

test_errors_and_panics_name_the_source() {
  echo 'fn main() { absent() }' >"$tree/toy/src/main.rs"
  expect 1 '--> toy/src/main.rs:1:13$'
  echo 'fn main() { panic!() }' >"$tree/toy/src/main.rs"
  expect 1 'panicked at.* toy/src/main.rs:1:13'
}

test_arithmetic_wraps_as_on_a_real_judge() {
  echo 'fn main() { println!("{}", "255".parse::<u8>().unwrap() + 16) }' >mine.rs
  expect 0 '^1 passed' toy -- mine.rs
}

test_edition() {
  local setting
  # `try_from` needs no import from the 2021 edition on.
  echo 'fn main() { println!("{}", u8::try_from(15).unwrap()) }' >"$tree/toy/src/main.rs"
  expect 1 'cannot compile'
  for setting in 'edition = "2021"' "edition='2021' # 2015" 'edition.workspace = true' \
    'edition = { workspace = true }'; do
    printf '[package]\r\n%s\r\n' "$setting" >"$tree/toy/Cargo.toml"
    expect 0 '^1 passed'
  done
  for setting in 'edition = "2018"' '# edition = "2021"' $'[package.metadata]\nedition = "2021"'; do
    printf '[package]\n%s\n' "$setting" >"$tree/toy/Cargo.toml"
    expect 1 'no function or associated item named `try_from`|E0599'
  done
}

test_a_rust_file_is_compiled_under_any_name() {
  local file
  mkdir 'n=5' 'my work'
  for file in mine.rs ./mine.rs '1 b.c-d.rs' -o.rs std.rs n=5.rs 정답.rs 'my work/main.rs' \
    ../caller/mine.rs LOUD.RS "$PWD/mine.rs" n=5/mine.rs; do
    echo 'fn main() { println!("15"); panic!() }' >"$file"
    expect 1 '^RE .*toy/one' toy -- "$file"
    check grep -qF " ${file#n=5/}:1:29" <<<"$output"
  done
  echo 'fn main() { absent() }' >mine.rs
  expect 1 '^BAD  cannot compile mine.rs$' toy -- mine.rs
  check matches '--> mine.rs:1:13$'
  is_linux 'a file name that is not UTF-8' || return
  mv mine.rs $'\xff\e.rs'
  expect 1 '--> \\xff\\x1b.rs:1:13$' toy -- $'\xff\e.rs'
}

test_a_rust_file_is_judged_alone_and_in_place_of_main_rs() {
  echo 'fn main() { println!("15") }' | tee "$tree/toy/src/main.rs" >helper.rs
  echo 'fn main() { println!("16") }' >mine.rs
  expect 1 'actual:   16$' toy -- mine.rs
  rerun
  check matches 'actual:   16$'
  expect 0 '^1 passed' --stress 1 --generator echo --reference 'echo 16' toy -- mine.rs
  echo 'mod helper;' >>mine.rs
  expect 1 '^BAD  cannot compile mine.rs$' toy -- mine.rs
}

test_a_rust_file_gets_the_edition_of_the_crate_or_2021() {
  echo 'fn main() { println!("{}", u8::try_from(15).unwrap()) }' >mine.rs
  expect 0 '^1 passed' toy -- mine.rs
  printf '[package]\nedition = "2018"\n' >"$tree/toy/Cargo.toml"
  expect 1 E0599 toy -- mine.rs
  echo '[package]' >"$tree/toy/Cargo.toml"
  expect 1 E0599 toy -- mine.rs
}

test_a_rust_file_runs_as_a_command_only_if_it_is_one() {
  add_tool script.rs 'echo 15'
  expect 0 '^1 passed' toy -- bin/script.rs
  echo 'no Rust' >script.rs
  PATH=$PWD/bin:$PATH expect 0 '^1 passed' toy -- script.rs
  printf '%s\n' '#!/bin/false' 'fn main() { println!("15") }' >mine.rs
  expect 0 '^1 passed' toy -- ./mine.rs
  # On a Windows drive every file has its run bit.
  printf '%s\n' '#![allow(unused)]' 'fn main() { println!("15") }' >mine.rs
  chmod +x mine.rs
  expect 0 '^1 passed' toy -- ./mine.rs
  is_linux 'an ELF binary' || return
  rustc mine.rs -o binary.rs
  expect 0 '^1 passed' toy -- ./binary.rs
}

test_the_short_solutions_pass_as_they_are_submitted() {
  local problem
  for problem in bored_game message_passing; do
    mkdir "$tree/testdata/$problem"
    cp "$root/testdata/$problem"/sample_1.* "$tree/testdata/$problem"
    expect 0 '^1 passed' $problem -- "$tree/$problem/examples/${problem}_short.rs"
  done
}

test_your_own_solution_in_place_of_ours() {
  local problem
  cat >mine.rs <<'RUST'
#![allow(non_snake_case)]
pub(crate) const FIRST: usize = 0;
mod reference {
    pub fn first(words: &[&str]) -> u64 {
        unsafe { words.get_unchecked(crate::FIRST) }.parse().unwrap()
    }
}
fn main() {
    let Text = std::io::read_to_string(std::io::stdin()).unwrap();
    println!("{}", reference::first(&Text.split(' ').collect::<Vec<_>>()));
}
RUST
  for problem in bored_game message_passing; do
    cp mine.rs "$tree/$problem/src/main.rs"
    output=$(cd "$tree" && echo '15 3' | cargo run --quiet -p $problem 2>&1)
    check [ "$output" = 15 ]
    mkdir "$tree/testdata/$problem"
    echo '15 3' >"$tree/testdata/$problem/1.in"
    echo 15 >"$tree/testdata/$problem/1.out"
    expect 0 '^1 passed' $problem
    expect 1 "^WA .*$problem/stress" --stress 5 $problem
  done
}

test_stack() {
  can_measure_memory || return
  if [[ $(ulimit -H -s) != unlimited ]]; then
    skip 'this needs an unlimited stack'
    return
  fi
  verdict AC '[ "$(ulimit -s)" = 262144 ] && echo 15'
  verdict AC '[ "$(ulimit -s)" = 524288 ] && echo 15' --memory 512
  verdict AC '[ "$(ulimit -s)" = 4194304 ] && echo 15' --memory 999999
  judge=(sh -c 'ulimit -S -s 8192; ulimit -H -s 65532; exec "$@"' - "${judge[@]}")
  verdict AC '[ "$(ulimit -s)" = 65532 ] && echo 15' --memory 512
}

test_through_links() {
  ln -s "../../${tree##*/}/run_tests.sh" bin/relative
  ln -s "$PWD/bin/relative" judge
  judge=("$BASH" judge)
  verdict AC 'echo 15'
  # A link with cases beside it judges those.
  mkdir testdata
  cp -R "$data" testdata/mine
  expect 0 '^AC .*mine/one' -- echo 15
}

test_relative_temporary_folder() {
  echo 'cd / && [ -d "$TMPDIR" ]' >"$tree/testdata/_tests/judge/run.sh"
  add_tool cargo true
  TMPDIR='../temp files' PATH=$PWD/bin:$PATH expect 0 '^3 passed' --all toy -- echo 15
}

test_read_only_checkout() {
  obey_permissions || return
  judge=(env -u CARGO_TARGET_DIR "${judge[@]}")
  mkdir "$tree/testdata/bored_game"
  chmod -R a-w "$tree"
  verdict AC 'echo 15'
  expect 1 '^1 passed, 1 failed$' --stress 5 --seed 7 bored_game -- echo 1
  check matches 'not saved: .* --seed 7$'
  chmod -R u+w "$tree"
}
