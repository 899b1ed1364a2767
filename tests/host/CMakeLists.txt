# Builds the tests of Storage for Windows, to be run under Wine. On Linux they are built as the
# other tests are. GoogleTest has no package for Windows, but Debian ships its source.
set(googletest /usr/src/googletest)
add_library(googletest STATIC EXCLUDE_FROM_ALL
  ${googletest}/googletest/src/gtest-all.cc ${googletest}/googletest/src/gtest_main.cc
  ${googletest}/googlemock/src/gmock-all.cc)
target_include_directories(googletest SYSTEM
  PUBLIC ${googletest}/googletest/include ${googletest}/googlemock/include
  PRIVATE ${googletest}/googletest ${googletest}/googlemock)
target_compile_options(googletest PUBLIC -O0 PRIVATE -w)
set_target_properties(googletest PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

add_executable(test_host EXCLUDE_FROM_ALL storage_test.cpp)
target_include_directories(test_host PRIVATE ..)
target_link_libraries(test_host PRIVATE emberdeep_platform googletest)
