#!/usr/bin/env bash
# Unpacks each package far from the checkout, and plays it as a user who is not root.
set -euo pipefail

if (($# != 2)); then
  echo "usage: $0 TARBALL DEB" >&2
  exit 2
fi
tarball=$(readlink -f "$1")
deb=$(readlink -f "$2")
checkout=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")
scratch=$(mktemp -d)
chmod 777 "$scratch"
cd "$scratch"

as_player=(env -i PATH=/usr/bin:/bin LANG=C.UTF-8 SHELL=/bin/sh HOME="$scratch/home")
((EUID != 0)) || as_player=(setpriv --reuid=65534 --regid=65534 --clear-groups "${as_player[@]}")
terminal=("${as_player[@]}" tmux -S "$scratch/tmux")

clean_up() {
  "${terminal[@]}" kill-server 2>/dev/null || true
  jobs -p | xargs -r kill 2>/dev/null || true
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "$*" >&2
  exit 1
}

eventually() {
  for _ in {1..300}; do
    "$@" >/dev/null 2>&1 && return
    sleep 0.1
  done
  fail "This never came true: $*"
}

terminal_shows() {
  "${terminal[@]}" capture-pane -p | grep -F "$1"
}

check_files() {
  local file
  for file in man/man6/emberdeep.6 applications/emberdeep.desktop \
    icons/hicolor/scalable/apps/emberdeep.svg bash-completion/completions/emberdeep \
    doc/emberdeep/{LICENSE,licenses/{DejaVu,Lato}.txt,docs/playing.md}; do
    [[ -s $1/share/$file ]] || fail "$1 lacks share/$file"
  done
  if ldd "$1/bin/emberdeep" | grep -F -e "$checkout" -e "not found"; then
    fail "$1/bin/emberdeep needs a library that it does not carry"
  fi
}

check_terminal() {
  "${terminal[@]}" new-session -d -x 80 -y 24 "$1" --class fighter --seed 1
  eventually terminal_shows "turn 0"
  "${terminal[@]}" send-keys .
  eventually terminal_shows "turn 1"
  "${terminal[@]}" send-keys q
  eventually no_terminal
}

no_terminal() {
  ! "${terminal[@]}" has-session
}

# Continues the terminal's run, and takes one more turn. ALSA is told to play into a file.
check_window() {
  local window player
  cat >home/.asoundrc <<END
pcm.!default { type file slave.pcm null file "| tr -d '\\\\000' >$scratch/home/heard" }
END
  "${as_player[@]}" DISPLAY="$DISPLAY" SDL_AUDIO_DRIVER=alsa DBUS_SESSION_BUS_ADDRESS=disabled: \
    DBUS_SYSTEM_BUS_ADDRESS=disabled: "$1" --window --continue &
  player=$!
  eventually xdotool search --onlyvisible --name Emberdeep
  window=$(xdotool search --onlyvisible --name Emberdeep)
  xdotool windowfocus --sync "$window" key period F7
  eventually test -s home/heard
  xdotool key q
  wait "$player" || fail "$1 failed in the window"
  grep -qE '"turns": ?2\b' home/.local/share/emberdeep/saves/*.json ||
    fail "$1 did not save the turn that was taken in the window"
}

mkdir "tar ball" deb
tar -xzf "$tarball" -C "tar ball" --strip-components=1
dpkg-deb --extract "$deb" deb
dpkg-deb --field "$deb" Depends | grep -q libtinfo || fail "$deb names no dependencies"
# These are opened as the game runs, so only the package's own list can bring them.
needs=$(dpkg-deb --field "$deb" Depends)
if [[ ${EMBERDEEP_WINDOW:-} == required && $needs != *libsdl3* ]]; then
  for library in libx11-6 libxext6 libasound2; do
    [[ $needs == *$library* ]] || fail "$deb does not need $library"
  done
fi

Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>display 2>/dev/null &
eventually test -s display
export DISPLAY
DISPLAY=:$(<display)

for prefix in "$scratch/tar ball" "$scratch/deb/usr"; do
  rm -rf home
  check_files "$prefix"
  check_terminal "$prefix/bin/emberdeep"
  echo "${prefix#"$scratch/"}: plays in the terminal"
  if [[ ${EMBERDEEP_WINDOW:-} == required ]] || grep -q SDL_VIDEO_DRIVER "$prefix/bin/emberdeep" ||
    ldd "$prefix/bin/emberdeep" | grep -q SDL3; then
    check_window "$prefix/bin/emberdeep"
    echo "${prefix#"$scratch/"}: plays in the window, with sound"
  else
    echo "Left out: the window, since this build has no SDL3."
  fi
done
