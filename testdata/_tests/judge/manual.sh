# Every `console` block of the four READMEs prints what it shows.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154 # run.sh shares its variables with this file

print_console_blocks() {
  local page=$1
  awk '/^```/ { inside = ($0 == "```console"); next } inside' "$page"
}

# The step that the manual asks of those whose Cargo is older than 1.75.
list_member_for_old_cargo() {
  local crate=$1 manifest
  [[ $(cargo --version) == 'cargo 1.7'[0-4].* ]] || return 0
  manifest=$(sed "s/^members = \[/&\"$crate\", /" Cargo.toml)
  echo "$manifest" >Cargo.toml
}

# Prints each command of a transcript on stdin, followed by what it prints now. What follows
# `cat FILE` is a file for the reader to create, so it is written to FILE.
replay() {
  local line file=''
  while IFS='' read -r line; do
    case $line in
      '$ cat '*)
        printf '%s\n' "$line"
        file=${line#'$ cat '}
        ;;
      '$ '*)
        printf '%s\n' "$line"
        file=''
        [[ $line != '$ cargo new '* ]] || list_member_for_old_cargo "${line##* }"
        "$BASH" -c "${line#'$ '}" 2>&1 </dev/null
        ;;
      *) [[ -z $file ]] || printf '%s\n' "$line" | tee -a "$file" ;;
    esac
  done
}

hide_times() {
  sed 's/ [0-9]*\.[0-9]\{3\}s / TIME /'
}

test_manual() {
  local page
  cp -R "$root"/testdata/{bored_game,message_passing} "$tree/testdata"
  cd "$tree" || exit
  # Whoever has followed the manual has the crate that it creates.
  rm -rf largest
  sed 's/"largest",\{0,1\}//' "$root/Cargo.toml" >Cargo.toml
  for page in {.,bored_game,message_passing,testdata}/README.md; do
    if grep -q python3 "$root/$page" && ! has_python; then
      continue
    fi
    print_console_blocks "$root/$page" | hide_times >"$work/shown"
    check [ -s "$work/shown" ]
    replay <"$work/shown" | hide_times >"$work/printed"
    output=$(echo "$page" && diff "$work/shown" "$work/printed")
    check [ $? = 0 ]
  done
}
