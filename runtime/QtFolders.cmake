# These are the runtime's folders that need Qt.
brickwright_folder(wording USES reports LINKS Qt6::Core)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
list(JOIN compiled_translations "</file><file>" entries)
string(REPLACE "${CMAKE_CURRENT_BINARY_DIR}/" "" entries "${entries}")
file(CONFIGURE OUTPUT brickwright_translations.qrc
    CONTENT "<RCC><qresource prefix=\"/translations\"><file>${entries}</file></qresource></RCC>\n")
qt_add_resources(translation_sources ${CMAKE_CURRENT_BINARY_DIR}/brickwright_translations.qrc)
target_sources(brickwright_wording PRIVATE ${translation_sources} ${compiled_translations})

brickwright_folder(media USES level LINKS Qt6::Gui PRIVATE PkgConfig::sndfile)
brickwright_folder(formats USES wording media
    PRIVATE Qt6::Svg pugixml::pugixml ZLIB::ZLIB zstd::libzstd_shared)
brickwright_folder(render QT USES media PRIVATE Qt6::Svg)
# Lets the compiler shade several pixels at once. Nothing here feeds back into a game.
set_source_files_properties(render/shading.cpp render/texture_shading.cpp PROPERTIES COMPILE_OPTIONS "-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")

brickwright_folder(sound USES game media PRIVATE Qt6::Multimedia)
brickwright_folder(gameview QT USES render wording LINKS Qt6::Widgets)

brickwright_folder(round USES gameview sound)

brickwright_folder(campaign USES formats)
file(GLOB shipped_levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.bricks)
qt_add_resources(brickwright_campaign levels PREFIX /levels BASE ${PROJECT_SOURCE_DIR}/levels FILES ${shipped_levels}
    OUTPUT_TARGETS level_resources)

brickwright_folder(screens QT USES campaign render LINKS Qt6::Widgets)

brickwright_folder(player QT USES round screens LINKS Qt6::StateMachine)
if(SDL2_FOUND)
    target_link_libraries(brickwright_player PRIVATE SDL2::SDL2)
    target_compile_definitions(brickwright_player PRIVATE BRICKWRIGHT_GAMEPAD)
endif()

unset(web_resources CACHE)
add_subdirectory(web)

list(APPEND folders wording media formats render sound gameview round campaign screens player)
install(TARGETS ${level_resources} EXPORT Brickwright OBJECTS DESTINATION ${package_folder} COMPONENT Development)
