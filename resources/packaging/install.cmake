# What `cmake --install` puts in place, and the Debian package that CPack makes of it.
include(GNUInstallDirs)
install(TARGETS tidemark tidemark-console)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/tidemark.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/icons/tidemark.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES CHANGELOG.md CONTRIBUTING.md README.md README.zh-CN.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tidemark)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tidemark)
# The unit names the program by its path, which is known only once the prefix is.
install(CODE "
    set(program \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/tidemark\")
    configure_file(\"${CMAKE_CURRENT_LIST_DIR}/tidemark@.service.in\" \"${PROJECT_BINARY_DIR}/tidemark@.service\")")
install(FILES ${PROJECT_BINARY_DIR}/tidemark@.service DESTINATION lib/systemd/system)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tidemark)
set(CPACK_PACKAGE_CONTACT "The Tidemark project <tidemark@localhost>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Integration console for Kingdee and paged REST APIs")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Pulls master data into a local datahub, maps and delivers it, and reconciles both sides.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, and so escapes dpkg-shlibdeps. The SVG and TLS plugins come with their libraries.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libqt6sql6-sqlite, libqt6sql6-psql, qt6-qpa-plugins, libqt6svg6, libssl3, \
qt6-translations-l10n, fonts-noto-cjk, fonts-dejavu-core, ca-certificates, tzdata")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gnome-keyring | libkf5wallet-bin, qt6-wayland")
include(CPack)
