# Says what a release should make of some modules. Those for SPEED are on the path of every turn:
# each is one batch, so that small functions can be inlined across its files. Those for SIZE are
# large and run briefly, so less code means a quicker launch, less memory and a shorter build.
function(emberdeep_tune)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "SPEED;SIZE")
  if(NOT CMAKE_BUILD_TYPE STREQUAL "Release")
    return()
  endif()
  foreach(name IN LISTS arg_SPEED)
    set_target_properties(emberdeep_${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  endforeach()
  foreach(name IN LISTS arg_SIZE)
    target_compile_options(emberdeep_${name} PRIVATE -Os)
  endforeach()
endfunction()

# Makes the library emberdeep_NAME from the folder src/NAME, or from just the FOLDERS in that.
#
# A module is portable unless it is marked NATIVE. It then builds wherever C++ does: it uses only
# portable modules, links only the libraries below, and includes no header of a system.
function(emberdeep_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "NATIVE" "" "USES;LIBRARIES;FOLDERS")
  set(target emberdeep_${name})
  set(source "${PROJECT_SOURCE_DIR}/src/${name}")
  if(arg_FOLDERS)
    list(TRANSFORM arg_FOLDERS REPLACE "(.+)" "${source}/\\1/*.[ch]pp")
    file(GLOB files CONFIGURE_DEPENDS ${arg_FOLDERS})
  else()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${source}/*.[ch]pp")
  endif()

  set(portable_libraries "^(fmt|tl|minizip|nlohmann_json|tomlplusplus|utf8proc|ZLIB)::")
  set(portable ON)
  if(arg_NATIVE)
    set(portable OFF)
  endif()
  foreach(library IN LISTS arg_LIBRARIES)
    if(portable AND NOT library MATCHES "${portable_libraries}")
      message(SEND_ERROR "${name} may not link ${library}, since it is portable")
    endif()
  endforeach()

  set(allowed ${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(inherited emberdeep_${used} EMBERDEEP_ALLOWED)
    list(APPEND allowed ${inherited})
    get_target_property(used_is_portable emberdeep_${used} EMBERDEEP_PORTABLE)
    if(portable AND NOT used_is_portable)
      message(SEND_ERROR "${name} may not use ${used}, since it is portable")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  list(JOIN allowed "," allowed_text)

  set(checker "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
  set(stamp "${PROJECT_BINARY_DIR}/${name}.includes")
  add_custom_command(
    OUTPUT "${stamp}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${PROJECT_SOURCE_DIR}/src" -DMODULE=${name}
            "-DFILES=${files}"
            -DALLOWED=${allowed_text} -DPORTABLE=${portable} -P "${checker}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
    DEPENDS ${files} "${checker}"
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  add_library(${target} STATIC ${files} "${stamp}")
  set_target_properties(${target} PROPERTIES EMBERDEEP_ALLOWED "${allowed}"
                                             EMBERDEEP_PORTABLE ${portable} LINKER_LANGUAGE CXX)
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  list(TRANSFORM arg_USES PREPEND emberdeep_)
  target_link_libraries(${target} PUBLIC ${arg_USES} fmt::fmt tl::expected
                                  PRIVATE ${arg_LIBRARIES})
endfunction()
