#compdef emberdeep
# The game lists what may come next. If nothing fits, a file is wanted.
compadd -- ${(f)"$($words[1] --complete "${(@)words[2,CURRENT-1]}" 2>/dev/null)"} || _files
