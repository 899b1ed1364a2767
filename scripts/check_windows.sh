#!/usr/bin/env bash
# Unpacks the zip in an awkward place, looks at what is in it, and runs the tests on it under Wine.
set -euo pipefail

if (($# != 1)); then
  echo "usage: $0 ZIP" >&2
  exit 2
fi
zip=$(readlink -f "$1")
build=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")/build
scratch=$(mktemp -d)
export LC_ALL=C.UTF-8 WINEPREFIX=$scratch/wine WINEDEBUG=-all
# Wine would otherwise offer to download .NET and a browser, and add itself to the desktop's menus.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe="

clean_up() {
  wineserver -k 2>/dev/null || true
  wineserver -w
  jobs -p | xargs -r kill 2>/dev/null || true
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  echo "$*" >&2
  exit 1
}

# Takes a program, and the kind that Windows must take it for.
check_program() {
  local headers system='KERNEL32|msvcrt|ADVAPI32|GDI32|IMM32|ole32|OLEAUT32|SETUPAPI|SHELL32|USER32'
  headers=$(x86_64-w64-mingw32-objdump -p "$1")
  grep -qE "^Subsystem.*\(Windows $2\)" <<<"$headers" || fail "$1 is not a $2 program"
  if grep 'DLL Name' <<<"$headers" | grep -viE " ($system|VERSION|WINMM)\.dll$"; then
    fail "$1 needs a DLL that Windows does not have"
  fi
}

mkdir "$scratch/Zoë's 火 games"
cd "$scratch/Zoë's 火 games"
cmake -E tar xf "$zip"
cd emberdeep-*
for file in README.txt LICENSE.txt licenses/{DejaVu,Lato,SDL3,libraries}.txt docs/playing.md; do
  [[ -s $file ]] || fail "The zip lacks $file"
done
check_program emberdeep.exe GUI
check_program emberdeep.com CUI
[[ -n $(wrestool --list --type=group_icon emberdeep.exe) ]] || fail "emberdeep.exe has no icon"

mkfifo "$scratch/display"
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$scratch/display" 2>/dev/null &
read -r display <"$scratch/display"
export DISPLAY=:$display
mkdir "$WINEPREFIX"
# Kept running, Wine starts each program in a fraction of a second.
wineserver --persistent
wine wineboot --init >/dev/null 2>&1

wine "$build/windows/tests/host/test_host.exe" --gtest_brief=1 | cat
EMBERDEEP_UNPACKED=$PWD "$build/check/tests/test_windows"
