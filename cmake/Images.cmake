# Gives MODULE the functions of src/mods/built_in.hpp.
# The file has the name of the other generated ones, by which `./check lint` passes over them.
function(emberdeep_images module)
  set(output "${PROJECT_BINARY_DIR}/image/embedded_files.cpp")
  if(CMAKE_CROSSCOMPILING)
    file(CONFIGURE OUTPUT "${output}" CONTENT "#include \"mods/built_in.hpp\"

std::string_view emberdeep::built_in_content_image() { return {}; }
std::string_view emberdeep::built_in_catalogue_image() { return {}; }
")
  else()
    add_executable(write_images "${PROJECT_SOURCE_DIR}/src/write_images.cpp")
    target_link_libraries(write_images PRIVATE emberdeep_game emberdeep_assets)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/image")
    add_custom_command(OUTPUT "${output}" COMMAND write_images "${output}" DEPENDS write_images
                       COMMENT "Loading data/content" VERBATIM)
  endif()
  target_sources(emberdeep_${module} PRIVATE "${output}")
  set_source_files_properties("${output}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
