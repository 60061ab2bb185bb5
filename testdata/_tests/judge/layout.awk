# Prints each way in which the sections of run_tests.sh differ from what they say of themselves.
# It reads the script twice: first for the home of each name, and then for its uses.
# It finds the usual forms of assignment, and is no parser.

function complain(text) {
  print "line " FNR ": " text
}

function require_above(name, its_section) {
  if (rank[its_section] > rank[section]) complain(name " stands below " section)
}

# Fills `found` with the names that end the matches of a pattern.
function find(pattern, text, found,    name) {
  split("", found)
  while (match(text, pattern)) {
    name = substr(text, RSTART, RLENGTH)
    text = substr(text, RSTART + RLENGTH)
    sub(/(\[.*\])?[+]?=$/, "", name)
    sub(/^.*[^A-Za-z_]/, "", name)
    found[name] = 1
  }
}

function without_quotes(text) {
  gsub(/'[^']*'|"[^"]*"/, "", text)
  return text
}

function note_locals(text,    found, name) {
  text = without_quotes(text)
  find(" " WORD, text, found)
  for (name in found) {
    is_local[name] = 1
    if (name in owner) complain("a local hides " name)
  }
}

function note_writes(text,    found, name) {
  find(ASSIGNMENT "|(^ *for|printf -v|read -r( -a)?) " WORD, text, found)
  for (name in found) {
    if (name in is_local || name ~ /^(REPLY|IFS|_)$/) continue
    if (!(name in owner) || owner[name] != section) complain(section " may not write " name)
  }
}

function note_reads(pattern, text,    found, name) {
  find(pattern, text, found)
  for (name in found) {
    if (!(name in owner) || owner[name] == section) continue
    used[section " " name] = 1
    require_above(name, owner[name])
  }
}

function note_calls(pattern, text,    found, name) {
  find(pattern, text, found)
  for (name in found) {
    if (!(name in home) || home[name] == section || name == "main") continue # as in main.rs
    used[section " " home[name]] = 1
    require_above(name, home[name])
  }
}

BEGIN {
  WORD = "[A-Za-z_]+"
  ASSIGNMENT = "(^|[|&)]) *" WORD "(\\[[^ ]*\\])?[+]?="
  owner["caller_environment"] = "Start" # it cannot be declared before it is filled
}

/^# +[0-9]+[.] / {
  $1 = ""
  listed[$0] = 1
}

/^# ---- / {
  section = $4
  sub(/:/, "", section)
  rank[section] = $3 + 0
  gsub(/^# ----|:| -+$/, "")
  if (NR == FNR && !($0 in listed)) complain("the list at the top lacks" $0)
  headed[$0] = 1
  next
}

NR == FNR {
  name = $0
  if (sub(/\(\) [{(]$/, "", name)) home[name] = section
  if ($0 ~ "^" WORD "=" && sub(/=.*/, "", name)) {
    if (name in owner) complain(name " is declared twice")
    owner[name] = section
  }
  next
}

/^# (Calls|Takes): / { in_header = 1 }
/^# Owns:/ { in_header = 0 }
in_header {
  gsub(/^# [A-Za-z]+:|nothing$/, "")
  find(WORD, $0, found)
  for (name in found) stated[section " " name] = 1
  next
}

/^[a-z_]+\(\) [{(]$/ {
  in_function = 1
  split("", is_local)
}
/^[})]/ { in_function = 0 }

in_function && !/^ *#/ {
  sub(/ # .*/, "")
  if ($1 == "local") note_locals($0)
  else note_writes($0)
  note_reads("[$][{]?[#!]?" WORD, $0)
  if (match($0, /\(\(.*\)\)/)) note_reads(WORD, substr($0, RSTART, RLENGTH))
  note_calls("[$][(]" WORD, $0)
  note_calls(WORD, without_quotes($0))
}

END {
  for (entry in listed) if (!(entry in headed)) print "there is no section" entry
  for (entry in used) if (!(entry in stated)) print "used but not stated: " entry
  for (entry in stated) if (!(entry in used)) print "stated but not used: " entry
}
