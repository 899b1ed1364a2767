# Makes emberdeep.exe a Windows program with an icon, adds emberdeep.com, and packs the zip.
set(resources "${PROJECT_BINARY_DIR}/resources")
configure_file(packaging/windows/emberdeep.rc.in "${resources}/emberdeep.rc" @ONLY)
configure_file(packaging/windows/emberdeep.manifest "${resources}" COPYONLY)

set(drawing "${PROJECT_SOURCE_DIR}/packaging/emberdeep.svg")
set(draw_icons "")
foreach(side IN ITEMS 16 32 48 256)
  list(APPEND draw_icons COMMAND rsvg-convert -w ${side} -o ${side}.png "${drawing}")
endforeach()
add_custom_command(
  OUTPUT "${resources}/emberdeep.ico"
  ${draw_icons}
  COMMAND icotool --create -o emberdeep.ico 16.png 32.png 48.png --raw=256.png
  DEPENDS "${drawing}"
  WORKING_DIRECTORY "${resources}"
  VERBATIM)
set_source_files_properties("${resources}/emberdeep.rc" PROPERTIES
  OBJECT_DEPENDS "${resources}/emberdeep.ico;${resources}/emberdeep.manifest")
target_sources(emberdeep PRIVATE "${resources}/emberdeep.rc")
set_target_properties(emberdeep PROPERTIES WIN32_EXECUTABLE ON)
# As on Linux, so that the deepest file that is allowed there can be read here.
target_link_options(emberdeep PRIVATE LINKER:--stack,8388608)

add_executable(launcher src/platform/windows/launcher/launcher.cpp)
target_include_directories(launcher PRIVATE src)
set_target_properties(launcher PROPERTIES OUTPUT_NAME emberdeep SUFFIX .com)

install(TARGETS emberdeep launcher DESTINATION .)
install(FILES packaging/windows/README.txt DESTINATION .)
install(FILES LICENSE DESTINATION . RENAME LICENSE.txt)
install(DIRECTORY docs examples licenses DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "emberdeep-${PROJECT_VERSION}-windows-x86_64")
include(CPack)
