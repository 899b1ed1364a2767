# `emberdeep --complete WORDS` lists the subcommands, flags or values that may follow WORDS.
# This script adds the few values that the list lacks. If nothing fits, it offers files.
function __emberdeep_next
    set -l typed (commandline -opc)
    set -l game $typed[1]
    set -e typed[1]
    set -l next ($game --complete $typed 2>/dev/null)
    contains -- --help $next; and set -a next -h
    switch "$typed"
        case 'simulate*--class'
            set -a next all
        case '*--kit'
            set -a next 1 2
        case '*--vow'
            set next (seq 0 10)
        case '*--depth'
            set next (seq 1 12)
        case 'map*--route'
            set next none ($game content list 2>/dev/null |
                sed -n '/^routes /,/^[a-z]/s/^  //p' | string split ' ')
        # These take a path, so their flags are offered only after a dash.
        case 'replay*' 'save *' 'content export*' 'content check*' 'mod install*'
            string match -q -- '-*' (commandline -ct); or set next
    end
    string join \n -- $next
end

complete -c emberdeep -f -a '(__emberdeep_next)'
complete -c emberdeep -F -n 'not count (__emberdeep_next) >/dev/null'
