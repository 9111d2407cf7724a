# This project is built with clang for wasm32-wasi. ../CMakeLists.txt sets that up.
cmake_minimum_required(VERSION 3.25)
project(BrickwrightModule LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXECUTABLE_SUFFIX .wasm)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
cmake_path(SET runtime NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${runtime}/web/Sources.cmake)
include_directories(${runtime})
add_compile_options(-O2 -DNDEBUG -msimd128 -mbulk-memory -mnontrapping-fptoint -fignore-exceptions -ffp-contract=off -fno-math-errno)
add_link_options(-mexec-model=reactor -Wl,--export-dynamic,--strip-all,--stack-first,-z,stack-size=1048576)

# Each folder is compiled as one file.
foreach(folder ${web_folders})
    add_library(${folder} OBJECT ${web_sources_${folder}})
endforeach()
target_compile_options(render PRIVATE -fno-trapping-math -fno-signed-zeros)
add_executable(module)
set_target_properties(module PROPERTIES OUTPUT_NAME game)
target_link_libraries(module PRIVATE ${web_folders})

# The tests hold the module's games to the desktop's.
if(TESTS)
    add_executable(fingerprints ${TESTS}/web/fingerprints_module.cpp ${TESTS}/support/levels.cpp ${runtime}/analysis/bot.cpp
        ${runtime}/analysis/trigger_worth.cpp ${runtime}/web/wasi_gaps.cpp)
    set_target_properties(fingerprints PROPERTIES UNITY_BUILD OFF)
    target_include_directories(fingerprints PRIVATE ${TESTS})
    target_link_libraries(fingerprints PRIVATE geometry level physics game)
endif()
