brickwright_folder(cli USES formats render)
add_executable(brickwright-cli cli/main.cpp)
target_link_libraries(brickwright-cli PRIVATE brickwright_cli)
target_compile_definitions(brickwright-cli PRIVATE BRICKWRIGHT_VERSION="${PROJECT_VERSION}")
