# Links the game as a WebAssembly module, and puts the static site together in site/.
# Nothing in C++ calls the bindings, so the linker would leave them out of a library.
set(bindings "${PROJECT_SOURCE_DIR}/src/platform/web/bindings/bindings.cpp")
add_executable(emberdeep "${bindings}")
target_link_libraries(emberdeep PRIVATE emberdeep_platform embind)
target_link_options(emberdeep PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  -sFORCE_FILESYSTEM -sDYNAMIC_EXECUTION=0 -Wno-version-check)

set(pages "${PROJECT_SOURCE_DIR}/src/platform/web/site")
file(GLOB page_files CONFIGURE_DEPENDS "${pages}/*")
list(FILTER page_files EXCLUDE REGEX "\\.d\\.ts$")
file(GLOB licences CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/licenses/*")
set(site_files ${page_files} "${PROJECT_SOURCE_DIR}/packaging/emberdeep.svg"
               "${PROJECT_BINARY_DIR}/emberdeep.js" "${PROJECT_BINARY_DIR}/emberdeep.wasm")
set(script "${PROJECT_SOURCE_DIR}/cmake/WriteSite.cmake")
add_custom_command(
  OUTPUT "${PROJECT_BINARY_DIR}/site/index.html"
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${site_files}" "-DSITE=${PROJECT_BINARY_DIR}/site"
          "-DLICENCES=${PROJECT_SOURCE_DIR}/LICENSE;${licences}" -P "${script}"
  DEPENDS emberdeep ${page_files} ${licences} packaging/emberdeep.svg "${script}"
  COMMENT "Writing the site"
  VERBATIM)
add_custom_target(site ALL DEPENDS "${PROJECT_BINARY_DIR}/site/index.html")
