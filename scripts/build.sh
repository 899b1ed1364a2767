# shellcheck shell=bash
# Builds the presets of CMakePresets.json. Sourced by ./play and ./check.
# shellcheck source=scripts/lock.sh
source "${root:?}/scripts/lock.sh"
# shellcheck source=scripts/sources.sh
source "${root:?}/scripts/sources.sh"
# shellcheck source=scripts/sdl3.sh
source "$root/scripts/sdl3.sh"

cores() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# Puts Emscripten, with its Node.js and Python, on the PATH. Debian's is too old for C++20.
use_emscripten() {
  local prefix=$root/build/emscripten
  install_from_conda "$prefix" emscripten=4.0.9
  [[ $PATH == "$prefix/bin:"* ]] || export PATH=$prefix/bin:$PATH
  export EMSCRIPTEN=$prefix/lib/emscripten-4.0.9
  # Its first run writes its settings, and does nothing else.
  [[ -e $EMSCRIPTEN/.emscripten ]] || CONDA_PREFIX=$prefix emcc --version >/dev/null
  # The package asks for a Binaryen that is too old for it, so a newer one is kept apart.
  install_from_conda "$root/build/binaryen" binaryen=121
  export EM_BINARYEN_ROOT=$root/build/binaryen
}

# Takes a preset, and provides the compiler and libraries that no system package gives it.
prepare() {
  local library
  case $1 in
    web)
      use_emscripten
      build_sdl3 web --toolchain "$EMSCRIPTEN/cmake/Modules/Platform/Emscripten.cmake"
      ;;
    windows)
      # Debian's copy of SDL lacks Direct3D's compiled shaders. OpenGL or software draws instead.
      build_sdl3 windows --toolchain "$root/cmake/Mingw.cmake" -DSDL_RENDER_D3D{,11,12}=OFF
      ;;
    *)
      provide_linux_sdl3
      return
      ;;
  esac
  for library in freetype zlib utf8proc; do fetch_source "$library"; done
}

# Takes a preset, and then any options for CMake, which it remembers.
configure() {
  local folder=$root/build/$1 options=(--log-level=WARNING "${@:2}")
  prepare "$1"
  # CMake refuses a cache that was made before the checkout was moved or copied.
  grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" || options+=(--fresh)
  cmake -S "$root" --preset "$1" "${options[@]}" >/dev/null
}

# Takes a preset, and then targets if not all are wanted.
build() {
  local preset=$1 folder=$root/build/$1
  shift
  echo "Building $folder"
  mkdir -p "$folder"
  {
    # Two builds in one folder would spoil each other's files.
    take_lock
    configure "$preset"
    # Compilers use much memory, and are a little quicker when glibc gives it in huge pages.
    GLIBC_TUNABLES=glibc.malloc.hugetlb=1 ninja -C "$folder" -j "$(cores)" "$@"
  } 9>"$folder/build.lock"
}
