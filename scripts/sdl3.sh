# shellcheck shell=bash
# Provides SDL3, which Debian 12 lacks and neither port has a package of. Sourced by build.sh.

# Takes a system (linux, windows or web), and then options for CMake. Every preset for that system
# shares the result, in build/sdl3/SYSTEM.
build_sdl3() {
  local prefix=${root:?}/build/sdl3/$1
  shift
  local options=(-DCMAKE_BUILD_TYPE=Release "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG"
    -DCMAKE_INSTALL_LIBDIR=lib -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_CCACHE=ON
    -DSDL_{CAMERA,DIALOG,EXAMPLES,GPU,HAPTIC,POWER,SENSOR,TEST_LIBRARY,VULKAN}"=OFF" "$@")
  mkdir -p "$prefix"
  (
    take_lock
    grep -qsxF -e "${options[*]}" "$prefix/options" && exit
    fetch_source sdl3 || exit
    echo "Building SDL3, which is done only once"
    rm -rf "$prefix/work"
    if ! {
      cmake -G Ninja -S "$root/build/sources/sdl3" -B "$prefix/work" "${options[@]}" &&
        ninja -C "$prefix/work" -j "$(cores)" && cmake --install "$prefix/work" --prefix "$prefix"
    } >"$prefix/log" 2>&1; then
      tail -n 20 "$prefix/log" >&2
      echo "SDL3 did not build. All that was printed is in $prefix/log." >&2
      exit 1
    fi
    rm -rf "$prefix/work"
    echo "${options[*]}" >"$prefix/options"
  ) 9>"$prefix/lock"
}

has_apt_package() {
  apt-cache show "$1" 2>/dev/null | grep '^Filename:' >/dev/null
}

# Takes the system's SDL3 where it has one, and otherwise builds it. Should neither work, the game
# is still built, and cmake/Libraries.cmake says that it has no window.
provide_linux_sdl3() {
  [[ ${EMBERDEEP_WINDOW:-} == off ]] && return
  local package
  package=$(missing_packages window)
  [[ -z $package ]] && return
  if [[ ! -e ${root:?}/build/sdl3/linux/options && -z ${EMBERDEEP_SKIP_PACKAGES:-} ]]; then
    if [[ $(package_manager) != apt-get ]]; then
      echo "The quickest way to a window is this system's SDL3 package: $package" >&2
    elif has_apt_package "$package" && install_with_apt "$package" >&2; then
      return
    fi
  fi
  # SDL leaves out, for good, each display and sound system whose headers it does not find.
  (install_packages sdl3) || return 0
  # SDL opens these libraries as it runs, so the game starts without them. The list is spelled out
  # so that a package made here does not depend on what else is installed here.
  build_sdl3 linux -DCMAKE_POSITION_INDEPENDENT_CODE=ON \
    -DSDL_{JACK,KMSDRM,LIBURING,OSS,PIPEWIRE,SNDIO,HIDAPI_LIBUSB,X11_XTEST}=OFF || true
}
