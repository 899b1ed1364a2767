# shellcheck shell=bash
# `emberdeep --complete WORDS` lists what may follow WORDS. Flags are offered only after a dash, so
# that bash offers files where nothing else fits.
_emberdeep() {
  local word
  COMPREPLY=()
  # A mod's name is a stranger's text, so it must not pass through compgen, which would expand it.
  while IFS= read -r word; do
    [[ $word == "$2"* && ($2 == -* || $word != -*) ]] && COMPREPLY+=("$(printf %q "$word")")
  done < <("$1" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" 2>/dev/null)
}
complete -o default -F _emberdeep emberdeep
