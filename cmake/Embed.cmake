# Compiles every file under FOLDER into MODULE, so that the binary runs from anywhere.
function(emberdeep_embed module folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*")
  set(script "${PROJECT_SOURCE_DIR}/cmake/WriteEmbedded.cmake")
  set(output "${PROJECT_BINARY_DIR}/embedded_files.cpp")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DOUTPUT=${output}" -P "${script}"
    DEPENDS ${files} "${script}" "${PROJECT_BINARY_DIR}/embedded_files.list"
    COMMENT "Embedding data/"
    VERBATIM)
  # The list changes when a file is removed, which no remaining file's date would show.
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded_files.list" CONTENT "${files}" @ONLY)
  target_sources(emberdeep_${module} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
