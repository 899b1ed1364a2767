# The game lists what may come next.
complete -c emberdeep -a '(emberdeep --complete (commandline -opc)[2..] 2>/dev/null)'
