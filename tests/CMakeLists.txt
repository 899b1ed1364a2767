find_package(GTest REQUIRED)

# Tests run briefly and compile slowly, so they are not optimised.
add_compile_options(-O0)
add_compile_definitions(EMBERDEEP_SOURCE="${PROJECT_SOURCE_DIR}")

if(CMAKE_CXX_FLAGS MATCHES "sanitize=address")
  add_compile_definitions(EMBERDEEP_SANITIZED)
endif()

# Makes the program test_FOLDER from tests/FOLDER, linked to the given modules.
function(emberdeep_tests folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp")
  if(NOT files)
    return()
  endif()
  add_executable(test_${folder} ${files})
  list(TRANSFORM ARGN PREPEND emberdeep_)
  target_include_directories(test_${folder} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(test_${folder} PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  add_test(NAME ${folder} COMMAND test_${folder} --gtest_brief=1)
endfunction()

# The same, for tests that run the real binary.
function(emberdeep_binary_tests folder)
  emberdeep_tests(${folder} ${ARGN})
  if(TARGET test_${folder})
    add_dependencies(test_${folder} emberdeep)
    target_compile_definitions(test_${folder} PRIVATE EMBERDEEP_BINARY="$<TARGET_FILE:emberdeep>")
  endif()
endfunction()

emberdeep_tests(base base)
emberdeep_tests(codec codec)
emberdeep_tests(spatial spatial)
emberdeep_tests(content content assets)
emberdeep_tests(music music assets)
emberdeep_tests(mapgen mapgen assets)
emberdeep_tests(game game assets)
emberdeep_tests(pilot pilot game assets)
emberdeep_tests(ui cells game assets)
emberdeep_binary_tests(terminal terminal)
emberdeep_binary_tests(reader base)
emberdeep_binary_tests(app codec)

emberdeep_binary_tests(release pilot game assets window platform)
emberdeep_binary_tests(rough app)
# This one runs for long, and is quick to compile.
target_compile_options(test_rough PRIVATE -O1)

# The slowest start first, so that no core idles at the end.
set_tests_properties(rough ui pilot app PROPERTIES COST 1000)

emberdeep_tests(simulate simulate assets)
emberdeep_tests(host host platform)
emberdeep_tests(play play agent)
emberdeep_tests(store run platform assets)
# Lets bad_disk_test.cpp fail any of these calls.
target_link_options(test_store PRIVATE
  LINKER:--wrap=write,--wrap=fsync,--wrap=close,--wrap=rename,--wrap=mkdir)
add_subdirectory(fuzz)

if(TARGET SDL3::SDL3)
  find_package(X11 REQUIRED)
  emberdeep_binary_tests(window window content assets)
  target_link_libraries(test_window PRIVATE X11::X11)
  # SDL would otherwise talk to the desktop of whoever runs the tests.
  set_tests_properties(window PROPERTIES ENVIRONMENT
                       "DBUS_SESSION_BUS_ADDRESS=disabled:;DBUS_SYSTEM_BUS_ADDRESS=disabled:")
  set_source_files_properties(window/x_client.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

  # Only ./check windows builds and runs this, since it needs the zip and Wine.
  file(GLOB files CONFIGURE_DEPENDS windows/*.cpp)
  add_executable(test_windows EXCLUDE_FROM_ALL ${files} window/x_client.cpp)
  add_dependencies(test_windows emberdeep)
  target_include_directories(test_windows PRIVATE .)
  target_compile_definitions(test_windows PRIVATE EMBERDEEP_BINARY="$<TARGET_FILE:emberdeep>")
  target_link_libraries(test_windows PRIVATE emberdeep_codec X11::X11 GTest::gmock GTest::gtest_main)
else()
  add_test(NAME window COMMAND "${CMAKE_COMMAND}" -E echo "This build has no window")
  set_tests_properties(window PROPERTIES SKIP_REGULAR_EXPRESSION "no window")
endif()
