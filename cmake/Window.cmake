# Makes the module `window`, with its font compiled in.
find_file(EMBERDEEP_FONT DejaVuSansMono.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
          PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts "$ENV{HOME}/Library/Fonts"
          PATH_SUFFIXES truetype/dejavu dejavu-sans-mono-fonts dejavu TTF)

file(SIZE "${EMBERDEEP_FONT}" font_size)
set(font_source "${PROJECT_BINARY_DIR}/font/embedded_files.cpp")
if("${EMBERDEEP_FONT}" IS_NEWER_THAN "${font_source}")
  file(READ "${EMBERDEEP_FONT}" font_bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" font_bytes "${font_bytes}")
  file(WRITE "${font_source}" "#include \"window/paint/font.hpp\"

std::string_view emberdeep::window::font_bytes() {
  return {\"${font_bytes}\", ${font_size}};
}
")
  unset(font_bytes)
endif()

emberdeep_module(window NATIVE USES play cells sprites LIBRARIES Freetype::Freetype)
target_link_libraries(emberdeep_window PUBLIC SDL3::SDL3)
target_sources(emberdeep_window PRIVATE "${font_source}")
set_source_files_properties("${font_source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                        COMPILE_OPTIONS -Wno-overlength-strings)
target_compile_definitions(emberdeep_window INTERFACE EMBERDEEP_HAS_WINDOW)
