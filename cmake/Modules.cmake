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
