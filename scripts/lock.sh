# shellcheck shell=bash
# Lets scripts that run at once take turns. Sourced by packages.sh and build.sh.

# Waits until no other script holds the file that is open as descriptor 9. The lock lasts until that
# is closed. A system without flock goes on at once.
take_lock() {
  if command -v flock >/dev/null; then flock 9; fi
}
