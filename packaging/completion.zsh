#compdef emberdeep
# `emberdeep --complete WORDS` lists the subcommands, flags or values that may follow WORDS.
# This script adds the few values that the list lacks. If nothing fits, it offers files.
local -a typed=("${(@)words[2,CURRENT-1]}")
local -a next=(${(f)"$($words[1] --complete "${typed[@]}" 2>/dev/null)"})
(($next[(Ie)--help])) && next+=(-h)
case "${typed[*]}" in
  simulate*--class) next+=(all) ;;
  *--kit) next+=(1 2) ;;
  *--vow) next=({0..10}) ;;
  *--depth) next=({1..12}) ;;
  map*--route)
    next=(none $($words[1] content list 2>/dev/null | sed -n '/^routes /,/^[a-z]/s/^  //p'))
    ;;
  # These take a path, so their flags are offered only after a dash.
  replay* | "save "* | "content export"* | "content check"* | "mod install"*)
    [[ $PREFIX == -* ]] || next=()
    ;;
esac
compadd -a next || _files
