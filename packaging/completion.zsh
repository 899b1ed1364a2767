#compdef emberdeep
# `emberdeep --complete WORDS` lists what may follow WORDS. Flags are offered only after a dash, and
# files where nothing else fits.
local -a next=(${(f)"$($words[1] --complete "${(@)words[2,CURRENT-1]}" 2>/dev/null)"})
[[ $PREFIX == -* ]] || next=(${next:#-*})
compadd -a next || _files
