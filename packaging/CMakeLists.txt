# The program looks for its bundled libraries in ../lib/stakeout, so an installed tree may be moved whole.
install(TARGETS stakeout RUNTIME DESTINATION bin)
install(PROGRAMS slurm/stakeout-slurm DESTINATION bin)

set(share ${CMAKE_INSTALL_DATADIR})
install(FILES desktop/stakeout.desktop DESTINATION ${share}/applications)
install(FILES desktop/org.stakeout.Stakeout.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES desktop/mime.xml DESTINATION ${share}/mime/packages RENAME stakeout.xml)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/stakeout.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
install(FILES NOTICES DESTINATION ${share}/doc/stakeout RENAME copyright)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${share}/doc/stakeout)
install(FILES /usr/share/doc/libcli11-dev/copyright DESTINATION ${share}/doc/stakeout RENAME CLI11.copyright OPTIONAL)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${share}/doc/stakeout OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/stakeout)

# The man page is made from the program's own help, so it cannot fall behind.
set(manual ${CMAKE_CURRENT_BINARY_DIR}/stakeout.1.gz)
add_custom_command(OUTPUT ${manual} DEPENDS stakeout man_page.sh
    COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/man_page.sh $<TARGET_FILE:stakeout> ${manual} VERBATIM)
add_custom_target(man_page ALL DEPENDS ${manual})
install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME stakeout)
set(CPACK_PACKAGE_CONTACT "The Stakeout authors <stakeout@example.invalid>" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
    "Draw what happened as a graph of people, vehicles and objects. Stakeout ranks
the moments that match, plays them, and learns from your marks.")
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE zstd)
set(CPACK_DEBIAN_PACKAGE_SECTION video)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# Qt's plug-ins are loaded at run time, which dpkg-shlibdeps cannot see, and each release packages them otherwise.
set(plugins platforms/libqxcb.so platforms/libqoffscreen.so imageformats/libqjpeg.so imageformats/libqsvg.so
    iconengines/libqsvgicon.so tls/libqopensslbackend.so)
list(TRANSFORM plugins PREPEND "*/qt6/plugins/")
execute_process(COMMAND dpkg-query --search ${plugins} OUTPUT_VARIABLE owners ERROR_QUIET)
string(REGEX REPLACE ":[^\n]*\n" ";" depends "${owners}tzdata")
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-inter, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "opencv-doc, slurm-client, sqlite3")
include(CPack)
