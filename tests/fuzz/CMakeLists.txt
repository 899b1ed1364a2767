# Every build compiles the targets, so that they cannot rot. Only the sanitize build can run them.
add_library(fuzz_readers OBJECT driver.cpp readers.cpp)
target_include_directories(fuzz_readers PRIVATE ..)
target_link_libraries(fuzz_readers PUBLIC emberdeep_app)
if(NOT CMAKE_CXX_FLAGS MATCHES "sanitize-coverage")
  return()
endif()

add_executable(fuzz)
target_link_libraries(fuzz PRIVATE fuzz_readers)
target_link_options(fuzz PRIVATE -fsanitize=fuzzer)

# A short, seeded run of each reader, from nothing but its samples.
set(corpus "${CMAKE_CURRENT_BINARY_DIR}/corpus")
add_test(NAME fuzz_reset COMMAND "${CMAKE_COMMAND}" -E rm -rf "${corpus}")
set_tests_properties(fuzz_reset PROPERTIES FIXTURES_SETUP corpus)
set(readers save recording content scenario request)
set(runs 1000 100 60 2000 5000)
foreach(reader count IN ZIP_LISTS readers runs)
  add_test(NAME fuzz_${reader} COMMAND fuzz --reader=${reader} "${corpus}/${reader}" -seed=1
                                       -runs=${count} -max_len=200000 -timeout=60)
  set_tests_properties(fuzz_${reader} PROPERTIES FIXTURES_REQUIRED corpus)
endforeach()
