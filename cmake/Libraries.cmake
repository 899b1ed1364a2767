# Finds the libraries that the game uses. Afterwards each has the same target on every system, and
# SDL3::SDL3 exists unless there is to be no window.
if(CMAKE_CROSSCOMPILING)
  include("${CMAKE_CURRENT_LIST_DIR}/PortLibraries.cmake")
else()
  find_package(fmt REQUIRED)
  find_package(tl-expected REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(tomlplusplus REQUIRED)
  
  find_package(ZLIB REQUIRED)
  find_package(PkgConfig REQUIRED)
  find_path(utfcpp_headers utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
  pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
  add_library(utf8proc::utf8proc ALIAS PkgConfig::utf8proc)
  pkg_check_modules(minizip REQUIRED IMPORTED_TARGET minizip)
  add_library(minizip::minizip ALIAS PkgConfig::minizip)
endif()
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
endif()
if(SKBUILD)  # The Python package has no command line, terminal or window.
  return()
elseif(NOT CMAKE_CROSSCOMPILING)
  find_package(CLI11 REQUIRED)
  pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
endif()

set(EMBERDEEP_WINDOW "$ENV{EMBERDEEP_WINDOW}")
if(NOT EMBERDEEP_WINDOW MATCHES "^(|off|required)$")
  message(FATAL_ERROR "EMBERDEEP_WINDOW must be off, required or empty.")
endif()
if(CMAKE_CROSSCOMPILING)
  set(EMBERDEEP_WINDOW required)
elseif(EMBERDEEP_WINDOW STREQUAL "off")
  return()
endif()

# scripts/sdl3.sh builds SDL there, unless the system has its own.
find_package(SDL3 3.2 CONFIG QUIET PATHS "${PROJECT_SOURCE_DIR}/build/sdl3/${EMBERDEEP_SYSTEM}"
             NO_CMAKE_FIND_ROOT_PATH ${sdl3_search})
if(NOT TARGET SDL3::SDL3)
  set(severity WARNING)
  if(EMBERDEEP_WINDOW STREQUAL "required")
    set(severity FATAL_ERROR)
  endif()
  message(${severity} "SDL3 was not found and could not be built, so this build has no window. "
          "To get one, install SDL3's development package, delete the folder build/release, and "
          "run ./play again.")
elseif(NOT CMAKE_CROSSCOMPILING)
  find_package(Freetype REQUIRED)
endif()
