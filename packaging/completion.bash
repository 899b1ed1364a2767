# shellcheck shell=bash
# The game lists what may come next. If it lists nothing, a file is wanted.
_emberdeep() {
  local words
  words=$("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _emberdeep emberdeep
