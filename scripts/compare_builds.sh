#!/usr/bin/env bash
# Has the bot play every class under every rule set in two builds of the game, and fails unless
# they print the same bytes. Each observation holds a hash of the whole state.
set -euo pipefail

if (($# != 2)); then
  echo "usage: $0 BINARY BINARY" >&2
  exit 2
fi
first=$1
second=$2
requests=2000
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export EMBERDEEP_HOME=$scratch/home

fail() {
  echo "$*" >&2
  exit 1
}

ids() {
  "$first" content list --json | sed -n "s/.*\"$1\":\[\([^]]*\)\].*/\1/p" | tr '",' '  ' | grep .
}

compare_run() {
  local first_pid states
  "$first" agent "$@" <"$scratch/requests" >"$scratch/first" &
  first_pid=$!
  "$second" agent "$@" <"$scratch/requests" >"$scratch/second" || fail "$second failed: agent $*"
  wait "$first_pid" || fail "$first failed: agent $*"

  cmp "$scratch/first" "$scratch/second" || fail "The builds differ: agent $*"
  # Two builds that refused every request would agree too.
  states=$(grep -o '"hash":"[0-9a-f]*"' "$scratch/first" | sort -u | wc -l) || true
  ((states > 10)) || fail "The bot did not play: agent $*"
  echo "The same $states states: agent $*"
}

for ((i = 0; i < requests; i++)); do echo '{"do":"bot"}'; done >"$scratch/requests"
classes=$(ids classes)
rule_sets=$(ids rules)
seed=0
for rules in $rule_sets; do
  for class in $classes; do
    compare_run --seed $((++seed)) --class "$class" --rules "$rules"
  done
done
