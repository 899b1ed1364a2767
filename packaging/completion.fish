# `emberdeep --complete WORDS` lists what may follow WORDS. Flags are offered only after a dash, and
# files where nothing else fits.
function __emberdeep_next
    set -l typed (commandline -opc)
    set -l game $typed[1]
    set -e typed[1]
    set -l wanted '^[^-].*'
    string match -q -- '-*' (commandline -ct); and set wanted '^-.*'
    $game --complete $typed 2>/dev/null | string match -r -- $wanted
end

complete -c emberdeep -f -a '(__emberdeep_next)'
complete -c emberdeep -F -n 'not __emberdeep_next >/dev/null'
