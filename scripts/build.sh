# shellcheck shell=bash
# Builds the presets of CMakePresets.json. Sourced by ./play and ./check.

cores() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

configure() {
  local folder=${root:?}/build/$1 options=(--log-level=WARNING)
  offer_window_package
  # CMake refuses a cache that was made before the checkout was moved or copied.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || options+=(--fresh)
  cmake -S "$root" --preset "$1" "${options[@]}" >/dev/null
}

# Takes a preset, and then targets if not all are wanted.
build() {
  local preset=$1 folder=${root:?}/build/$1
  shift
  echo "Building $folder"
  mkdir -p "$folder"
  {
    # Two builds in one folder would spoil each other's files.
    if command -v flock >/dev/null; then flock 9; fi
    configure "$preset"
    ninja -C "$folder" -j "$(cores)" "$@"
  } 9>"$folder/build.lock"
}
