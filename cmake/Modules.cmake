# Makes the library emberdeep_NAME from the folder src/NAME.
function(emberdeep_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES")
  set(target emberdeep_${name})
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.[ch]pp")

  set(allowed ${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(inherited emberdeep_${used} EMBERDEEP_ALLOWED)
    list(APPEND allowed ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  list(JOIN allowed "," allowed_text)

  set(checker "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
  set(stamp "${PROJECT_BINARY_DIR}/${name}.includes")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}/src" -DMODULE=${name}
            -DALLOWED=${allowed_text} -P "${checker}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${files} "${checker}"
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  add_library(${target} STATIC ${files} "${stamp}")
  set_target_properties(${target} PROPERTIES EMBERDEEP_ALLOWED "${allowed}" LINKER_LANGUAGE CXX)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  list(TRANSFORM arg_USES PREPEND emberdeep_)
  target_link_libraries(${target} PUBLIC ${arg_USES} fmt::fmt tl::expected
                                  PRIVATE ${arg_LIBRARIES})
endfunction()
