# What `cmake --install` lays down, and the packages that CPack makes of it.
include(GNUInstallDirs)
set(private_libraries lib/emberdeep)
set(share "${CMAKE_INSTALL_DATADIR}")
set(manual "${share}/doc/emberdeep")

file(RELATIVE_PATH to_libraries "/${CMAKE_INSTALL_BINDIR}" "/${private_libraries}")
# The binary has this path from the start. CMake would otherwise keep room for it with empty entries,
# and those make the loader take libraries from whatever folder the game is started in.
set_target_properties(emberdeep PROPERTIES INSTALL_RPATH "$ORIGIN/${to_libraries}"
                      BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS emberdeep)

install(FILES packaging/emberdeep.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES packaging/emberdeep.desktop DESTINATION "${share}/applications")
install(FILES packaging/emberdeep.svg DESTINATION "${share}/icons/hicolor/scalable/apps")
install(FILES packaging/completion.bash DESTINATION "${share}/bash-completion/completions"
        RENAME emberdeep)
install(FILES packaging/completion.zsh DESTINATION "${share}/zsh/vendor-completions"
        RENAME _emberdeep)
install(FILES packaging/completion.fish DESTINATION "${share}/fish/vendor_completions.d"
        RENAME emberdeep.fish)
install(FILES README.md LICENSE DESTINATION "${manual}")
install(DIRECTORY docs examples licenses DESTINATION "${manual}")

# The .deb depends on these. The .tar.gz carries them, since few systems have the same versions.
foreach(library IN ITEMS fmt::fmt tomlplusplus::tomlplusplus)
  get_target_property(type ${library} TYPE)
  if(type STREQUAL "SHARED_LIBRARY")
    install(IMPORTED_RUNTIME_ARTIFACTS ${library} LIBRARY DESTINATION "${private_libraries}"
            COMPONENT portable EXCLUDE_FROM_ALL)
  endif()
endforeach()
list(GET minizip_LINK_LIBRARIES 0 minizip_library)
file(GLOB library_files "${utf8proc_LINK_LIBRARIES}.*" "${minizip_library}.*")
install(FILES ${library_files} DESTINATION "${private_libraries}"
        COMPONENT portable EXCLUDE_FROM_ALL)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME emberdeep)
set(CPACK_PACKAGE_CONTACT "The Emberdeep project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "turn-based roguelike of twelve floors and one lantern")
set(CPACK_PACKAGE_DESCRIPTION "Dodging costs breath, light costs oil, and death is final.
It plays in a terminal, in a window and through a screen reader.")
set(CPACK_PACKAGE_FILE_NAME "emberdeep-${PROJECT_VERSION}-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PROJECT_CONFIG_FILE "${PROJECT_SOURCE_DIR}/cmake/Package.cmake")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# An SDL that was built here is inside the binary. It opens the system's libraries as it runs, where
# dpkg-shlibdeps cannot see them. A window and its sound need the first list; the second is better.
if(TARGET SDL3::SDL3-static AND NOT TARGET SDL3::SDL3-shared)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libx11-6, libxext6, libxcursor1, libxfixes3, libxi6, \
libxrandr2, libxss1, libasound2")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libpulse0, libgl1, libegl1, libwayland-client0, \
libwayland-cursor0, libwayland-egl1, libxkbcommon0, libdecor-0-0, libdbus-1-3, libudev1")
endif()
include(CPack)
