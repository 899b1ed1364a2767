cmake_minimum_required(VERSION 3.25)
project(Emberdeep VERSION 0.1.0 LANGUAGES CXX)

option(EMBERDEEP_TESTS "Build the tests" OFF)
option(EMBERDEEP_BENCH "Build the benchmarks" OFF)
option(EMBERDEEP_STRICT "Treat warnings as errors" OFF)

include(cmake/Sdl3.cmake)  # First, so that a fetched SDL is not built with our warnings.
include(cmake/Compiler.cmake)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)

find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_path(utfcpp_folder utf8cpp/utf8.h REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)

# A module may include what it USES, and what those use in turn. Anything else fails the build.
# So does a system's header or library, unless the module is NATIVE.
emberdeep_module(base LIBRARIES fmt::fmt PkgConfig::utf8proc)
target_include_directories(emberdeep_base SYSTEM PRIVATE "${utfcpp_folder}")
emberdeep_module(codec USES base LIBRARIES nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
emberdeep_module(assets USES codec)
emberdeep_module(model USES base)
emberdeep_module(spatial USES model)
emberdeep_module(protocol USES model)
emberdeep_module(content USES model codec)
emberdeep_module(mapgen USES spatial content)
emberdeep_module(game USES mapgen protocol)
emberdeep_module(host USES base)
emberdeep_module(store USES game host LIBRARIES ZLIB::ZLIB)
emberdeep_module(pilot USES protocol spatial)
emberdeep_module(narration USES protocol)
emberdeep_module(ui USES pilot narration assets)
emberdeep_module(cells USES ui)
emberdeep_module(terminal NATIVE USES cells LIBRARIES PkgConfig::ncursesw)
emberdeep_module(reader USES ui)
emberdeep_module(sprites USES model codec)
emberdeep_module(run USES store narration sprites assets)
emberdeep_module(agent USES run pilot)
emberdeep_module(play USES run ui)
emberdeep_module(platform NATIVE USES play reader terminal LIBRARIES Threads::Threads)
if(TARGET SDL3::SDL3)
  include(cmake/Window.cmake)
else()
  add_library(emberdeep_window INTERFACE)
  set_target_properties(emberdeep_window PROPERTIES EMBERDEEP_ALLOWED window)
endif()
emberdeep_module(app NATIVE USES agent platform sprites window
                     LIBRARIES CLI11::CLI11 Threads::Threads)

# The macros of <term.h> must not leak into the other files of a batch.
set_source_files_properties(src/terminal/terminfo.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

emberdeep_embed(assets "${PROJECT_SOURCE_DIR}/data")

set_property(TARGET emberdeep_run emberdeep_app APPEND
             PROPERTY COMPILE_DEFINITIONS EMBERDEEP_VERSION="${PROJECT_VERSION}")

add_executable(emberdeep src/main.cpp)
target_link_libraries(emberdeep PRIVATE emberdeep_app)

include(cmake/Install.cmake)

if(EMBERDEEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(EMBERDEEP_BENCH)
  add_subdirectory(bench)
endif()
