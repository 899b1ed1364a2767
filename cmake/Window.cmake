# Makes the module `window`, with its fonts compiled in.
emberdeep_module(window NATIVE USES play cells sprites music LIBRARIES Freetype::Freetype)
target_link_libraries(emberdeep_window PUBLIC SDL3::SDL3)
target_compile_definitions(emberdeep_window INTERFACE EMBERDEEP_HAS_WINDOW)

# Defines the function NAME_font_bytes, which gives the installed FILE.
function(emberdeep_font name file)
  string(TOUPPER "EMBERDEEP_${name}_FONT" font)
  find_file(${font} ${file} REQUIRED NO_CMAKE_FIND_ROOT_PATH
            PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
            PATH_SUFFIXES ${ARGN} TTF)
  set(source "${PROJECT_BINARY_DIR}/fonts/${name}/embedded_files.cpp")
  if("${${font}}" IS_NEWER_THAN "${source}")
    file(SIZE "${${font}}" size)
    file(READ "${${font}}" bytes HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
    file(WRITE "${source}" "#include \"window/paint/font.hpp\"

std::string_view emberdeep::window::${name}_font_bytes() {
  return {\"${bytes}\", ${size}};
}
")
  endif()
  target_sources(emberdeep_window PRIVATE "${source}")
  set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()

emberdeep_font(text Lato-Medium.ttf truetype/lato lato-fonts lato)
emberdeep_font(heading DejaVuSerif-Bold.ttf truetype/dejavu dejavu-serif-fonts dejavu)
