# Every build compiles the targets, so that they cannot rot. Only the sanitize build can run them.
add_library(fuzz_readers OBJECT driver.cpp input_readers.cpp mod_readers.cpp readers.cpp
                                run_readers.cpp)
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
foreach(pair IN ITEMS save=1000 journal=1000 recording=100 history=100 content=60 scenario=2000
                      archive=3000 sprites=500 music=200 request=300 keys=5000 commands=100
                      settings=500)
  string(REPLACE "=" ";" pair "${pair}")
  list(POP_FRONT pair reader count)
  add_test(NAME fuzz_${reader} COMMAND fuzz --reader=${reader} "${corpus}/${reader}" -seed=1
                                       -runs=${count} -max_len=200000 -timeout=60)
  set_tests_properties(fuzz_${reader} PROPERTIES FIXTURES_REQUIRED corpus)
endforeach()
