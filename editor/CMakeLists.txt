brickwright_folder(cli USES formats render)
add_executable(brickwright-cli cli/main.cpp)
target_link_libraries(brickwright-cli PRIVATE brickwright_cli)
target_compile_definitions(brickwright-cli PRIVATE BRICKWRIGHT_VERSION="${PROJECT_VERSION}")

brickwright_folder(reference USES formats render)
add_executable(brickwright-reference reference/main.cpp)
target_link_libraries(brickwright-reference PRIVATE brickwright_reference)

brickwright_folder(tasks QT USES wording)
brickwright_folder(document QT USES formats game tasks LINKS Qt6::Gui)
brickwright_folder(controller QT USES document)
brickwright_folder(canvas QT USES controller render LINKS Qt6::Widgets)
brickwright_folder(tools QT USES canvas)
brickwright_folder(panels QT USES controller render LINKS Qt6::Widgets PRIVATE Qt6::Svg)
file(GLOB icons CONFIGURE_DEPENDS panels/icons/*.svg)
qt_add_resources(brickwright_panels icons PREFIX /icons BASE panels/icons FILES ${icons})
brickwright_folder(app QT USES tools panels player)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
qt_add_resources(brickwright_app manual PREFIX /docs BASE ${PROJECT_SOURCE_DIR}/docs FILES ${manual})
add_executable(brickwright app/main.cpp)
target_link_libraries(brickwright PRIVATE brickwright_app)
target_compile_definitions(brickwright PRIVATE BRICKWRIGHT_VERSION="${PROJECT_VERSION}")

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME Programs)
set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS brickwright brickwright-cli)
install(FILES app/brickwright.desktop DESTINATION ${data}/applications)
install(FILES panels/icons/brickwright.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES app/brickwright.xml DESTINATION ${data}/mime/packages)
install(FILES app/app.brickwright.Brickwright.metainfo.xml DESTINATION ${data}/metainfo)
install(DIRECTORY ../levels DESTINATION ${data}/brickwright)
install(DIRECTORY ../docs DESTINATION ${data}/doc/brickwright)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${data}/doc/brickwright)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME brickwright)
set(CPACK_PACKAGE_CONTACT "The Brickwright maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Draw bricks, walls and colliders in any shape, play them at once,\nand let bots tell whether a level can be won and how hard it is.")
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};Programs;/")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, fonts-dejavu-core, fonts-quicksand") # These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, fonts-noto-cjk")
include(CPack)

# English needs only its plurals.
set(collect $<TARGET_FILE:Qt6::lupdate> runtime editor -no-obsolete -locations none)
add_custom_target(update_translations WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMAND ${collect} -ts translations/brickwright_de.ts translations/brickwright_ko.ts
    COMMAND ${collect} -pluralonly -ts translations/brickwright_en.ts)
