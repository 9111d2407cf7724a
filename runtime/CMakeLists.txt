brickwright_folder(geometry)
# No fused multiply-add anywhere that our headers go: it would change a game's bits between compilers.
target_compile_options(brickwright_geometry PUBLIC -ffp-contract=off -fno-math-errno)
target_compile_features(brickwright_geometry PUBLIC cxx_std_20)
brickwright_folder(level USES geometry)
brickwright_folder(physics USES geometry)
brickwright_folder(game USES level physics)
brickwright_folder(analysis USES game LINKS Threads::Threads)
brickwright_folder(bricks USES level PRIVATE simdjson::simdjson ZLIB::ZLIB)
brickwright_folder(reports USES analysis bricks)

set(folders geometry level physics game analysis bricks reports)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Brickwright)
if(BRICKWRIGHT_QT)
    include(QtFolders.cmake)
endif()

foreach(folder ${folders})
    install(TARGETS brickwright_${folder} EXPORT Brickwright ARCHIVE COMPONENT Development)
    install(DIRECTORY ${folder} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/brickwright COMPONENT Development
        FILES_MATCHING PATTERN *.h)
endforeach()
install(EXPORT Brickwright NAMESPACE Brickwright:: FILE BrickwrightTargets.cmake DESTINATION ${package_folder}
    COMPONENT Development)
configure_file(BrickwrightConfig.cmake.in BrickwrightConfig.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/BrickwrightConfig.cmake DESTINATION ${package_folder} COMPONENT Development)
