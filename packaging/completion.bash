# shellcheck shell=bash
# `emberdeep --complete WORDS` lists the subcommands, flags or values that may follow WORDS.
# This script adds the few values that the list lacks. If nothing fits, bash offers files.
_emberdeep() {
  local typed=("${COMP_WORDS[@]:1:COMP_CWORD-1}") words
  words=$("$1" --complete "${typed[@]}" 2>/dev/null)
  [[ $words == *--help* ]] && words+=" -h"
  case "${typed[*]}" in
    simulate*--class) words+=" all" ;;
    *--kit) words+=" 1 2" ;;
    *--vow) words=$(echo {0..10}) ;;
    *--depth) words=$(echo {1..12}) ;;
    map*--route)
      words="none $("$1" content list 2>/dev/null | sed -n '/^routes /,/^[a-z]/s/^  //p')"
      ;;
    # These take a path, so their flags are offered only after a dash.
    replay* | "save "* | "content export"* | "content check"* | "mod install"*)
      [[ $2 == -* ]] || words=
      ;;
  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _emberdeep emberdeep
