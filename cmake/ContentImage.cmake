# Gives MODULE the function built_in_image: see src/content/image.hpp.
function(emberdeep_content_image module)
  set(output "${PROJECT_BINARY_DIR}/image/embedded_files.cpp")
  if(CMAKE_CROSSCOMPILING)
    file(CONFIGURE OUTPUT "${output}" CONTENT "#include \"content/image.hpp\"

std::string_view emberdeep::built_in_image() { return {}; }
")
  else()
    add_executable(write_image "${PROJECT_SOURCE_DIR}/src/write_image.cpp")
    target_link_libraries(write_image PRIVATE emberdeep_content emberdeep_assets)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/image")
    add_custom_command(OUTPUT "${output}" COMMAND write_image "${output}" DEPENDS write_image
                       COMMENT "Loading data/content" VERBATIM)
  endif()
  target_sources(emberdeep_${module} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
