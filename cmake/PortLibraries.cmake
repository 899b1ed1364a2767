# The libraries for Windows and the browser, where no system package will do.
set(sdl3_search NO_DEFAULT_PATH)

# Those that are all headers serve any target, so this machine's own are used. They are linked into
# a folder of their own, since the rest of /usr/include must stay out of sight.
set(headers "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${headers}")
function(borrow_headers target header)
  string(REGEX REPLACE "/.*" "" folder "${header}")
  find_path(found "${header}" REQUIRED PATHS /usr/include /usr/local/include /opt/homebrew/include
            NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  file(CREATE_LINK "${found}/${folder}" "${headers}/${folder}" SYMBOLIC)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE "${headers}")
endfunction()
borrow_headers(fmt::fmt fmt/format.h)
borrow_headers(tl::expected tl/expected.hpp)
borrow_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
borrow_headers(tomlplusplus::tomlplusplus toml++/toml.h)
borrow_headers(CLI11::CLI11 CLI/CLI.hpp)
borrow_headers(utf8cpp::utf8cpp utf8cpp/utf8.h)
set(utfcpp_headers "${headers}/utf8cpp")
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

# The rest are C, and scripts/sources.sh has fetched them.
set(sources "${PROJECT_SOURCE_DIR}/build/sources")
enable_language(C)
block()
  set(CMAKE_UNITY_BUILD OFF)
  set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
  set(SKIP_INSTALL_ALL ON)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  set(CMAKE_WARN_DEPRECATED OFF CACHE BOOL "")

  foreach(unused IN ITEMS BROTLI BZIP2 HARFBUZZ PNG ZLIB)
    set(FT_DISABLE_${unused} ON CACHE BOOL "")
  endforeach()
  add_subdirectory("${sources}/freetype" freetype EXCLUDE_FROM_ALL SYSTEM)

  add_library(utf8proc STATIC "${sources}/utf8proc/utf8proc.c")
  target_include_directories(utf8proc SYSTEM PUBLIC "${sources}/utf8proc")
  target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)

  # zlib's own build makes a shared library too, which neither port can use.
  file(GLOB zlib_files "${sources}/zlib/*.c")
  list(FILTER zlib_files EXCLUDE REGEX "/gz[a-z]+\\.c$")
  add_library(zlib STATIC ${zlib_files})
  target_include_directories(zlib SYSTEM PUBLIC "${sources}/zlib")
  target_compile_options(zlib PRIVATE -w)
  # minizip comes with zlib. It is given archives in memory, so it needs no large files.
  set(minizip_folder "${sources}/zlib/contrib/minizip")
  add_library(minizip STATIC "${minizip_folder}/ioapi.c" "${minizip_folder}/unzip.c"
                             "${minizip_folder}/zip.c")
  target_include_directories(minizip SYSTEM PUBLIC "${minizip_folder}")
  target_compile_definitions(minizip PRIVATE IOAPI_NO_64 NOCRYPT)
  target_compile_options(minizip PRIVATE -w)
  target_link_libraries(minizip PUBLIC zlib)
  # FreeType's own copy of zlib has the same names, so it must use this one.
  target_compile_definitions(freetype PRIVATE FT_CONFIG_OPTION_SYSTEM_ZLIB)
  target_link_libraries(freetype PRIVATE zlib)
endblock()
add_library(Freetype::Freetype ALIAS freetype)
add_library(utf8proc::utf8proc ALIAS utf8proc)
add_library(ZLIB::ZLIB ALIAS zlib)
add_library(minizip::minizip ALIAS minizip)
