# Finds or fetches SDL3. Afterwards the target SDL3::SDL3 exists, unless there is to be no window.
set(EMBERDEEP_WINDOW "$ENV{EMBERDEEP_WINDOW}")
if(NOT EMBERDEEP_WINDOW MATCHES "^(|off|required)$")
  message(FATAL_ERROR "EMBERDEEP_WINDOW must be off, required or empty.")
endif()

set(EMBERDEEP_SDL3_URL
    "https://github.com/libsdl-org/SDL/releases/download/release-3.2.28/SDL3-3.2.28.tar.gz"
    CACHE STRING "SDL3's source, for when it is found nowhere else")
set(EMBERDEEP_SDL3_SHA256 1330671214d146f8aeb1ed399fc3e081873cdb38b5189d1f8bb6ab15bbc04211
    CACHE STRING "The digest of that file")
# All presets share it.
set(sdl3_folder "${PROJECT_SOURCE_DIR}/build/sdl3")

function(sdl3_from_conda)
  set(prefix "${sdl3_folder}/conda")
  find_program(conda NAMES micromamba mamba conda NO_CACHE)
  if(conda AND NOT EXISTS "${prefix}/installed")
    file(REMOVE_RECURSE "${prefix}")
    # SDL loads its other dependencies as it runs, and the system's own match its drivers.
    execute_process(
      COMMAND "${conda}" create --yes --quiet --prefix "${prefix}" --override-channels
              --channel conda-forge --no-deps sdl3 libiconv
      TIMEOUT 180 RESULT_VARIABLE status)
    if(status EQUAL 0)
      file(TOUCH "${prefix}/installed")
    endif()
  endif()
  if(EXISTS "${prefix}/installed")
    find_package(SDL3 3.2 CONFIG QUIET PATHS "${prefix}" NO_DEFAULT_PATH)
  endif()
endfunction()

function(sdl3_from_source)
  # Without these headers SDL could open no window.
  find_path(x11_headers X11/extensions/Xext.h NO_CACHE)
  if(NOT x11_headers AND NOT APPLE)
    return()
  endif()
  # FetchContent's own download would end the build if it failed.
  set(archive "${sdl3_folder}/${EMBERDEEP_SDL3_SHA256}.tar.gz")
  if(NOT EXISTS "${archive}")
    file(DOWNLOAD "${EMBERDEEP_SDL3_URL}" "${archive}.part" TLS_VERIFY ON INACTIVITY_TIMEOUT 5
         TIMEOUT 45 STATUS ignored)
    if(EXISTS "${archive}.part")
      file(SHA256 "${archive}.part" digest)
    endif()
    if(NOT digest STREQUAL EMBERDEEP_SDL3_SHA256)
      file(REMOVE "${archive}.part")
      return()
    endif()
    file(RENAME "${archive}.part" "${archive}")
  endif()

  include(FetchContent)
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
  set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -O2")
  foreach(unused IN ITEMS CAMERA GPU HAPTIC HIDAPI JOYSTICK SENSOR TEST_LIBRARY)
    set(SDL_${unused} OFF CACHE BOOL "")
  endforeach()
  FetchContent_Declare(SDL3 URL "${archive}" SYSTEM)
  FetchContent_MakeAvailable(SDL3)
endfunction()

if(EMBERDEEP_WINDOW STREQUAL "off")
  return()
endif()

find_package(SDL3 3.2 CONFIG QUIET)
if(NOT TARGET SDL3::SDL3)
  file(LOCK "${sdl3_folder}" DIRECTORY GUARD FILE)
  sdl3_from_conda()
endif()
if(NOT TARGET SDL3::SDL3)
  sdl3_from_source()
endif()
if(NOT TARGET SDL3::SDL3)
  set(severity WARNING)
  if(EMBERDEEP_WINDOW STREQUAL "required")
    set(severity FATAL_ERROR)
  endif()
  message(${severity} "SDL3 was not found and could not be fetched, so this build has no window. "
          "To get one, install SDL3's development package or micromamba, delete the folder "
          "build/release, and run ./play again.")
endif()
