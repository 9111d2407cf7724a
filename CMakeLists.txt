cmake_minimum_required(VERSION 3.25)
project(Brickwright VERSION 0.1.0 LANGUAGES CXX
    DESCRIPTION "Level editor and player for brick-breaker games")

option(BRICKWRIGHT_QT "Build the parts that need Qt; off leaves the simulation and the .bricks reader" ON)
option(BRICKWRIGHT_TESTS "Build the tests, which use Qt Test" ${BRICKWRIGHT_QT})
option(BRICKWRIGHT_BENCH "Build the benchmarks, which need Box2D and Chipmunk" OFF)
set(BRICKWRIGHT_PEERS "" CACHE PATH "Folder with the sources of Box2D and Chipmunk; empty takes the system's builds")
option(BRICKWRIGHT_FUZZ "Link the fuzzer with libFuzzer" OFF)
option(BRICKWRIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON) # Installed programs find a Qt that is not the system's.
include(GNUInstallDirs)

add_compile_options(-Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Woverloaded-virtual
    $<$<BOOL:${BRICKWRIGHT_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict) # g++ 12 raises it falsely inside std::string's operator+.
endif()
add_compile_definitions(QT_NO_CAST_TO_ASCII QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)
find_package(ZLIB REQUIRED)
if(BRICKWRIGHT_QT)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets StateMachine Multimedia Svg LinguistTools)
    find_package(pugixml REQUIRED)
    find_package(zstd REQUIRED)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.1) # That version added MP3.
    find_package(SDL2 2.0.14 QUIET)
    if(NOT SDL2_FOUND)
        message(STATUS "SDL2 was not found, so the player will take no gamepad.")
    endif()
endif()

# One folder is one library. tests/project/project_test.cpp holds its includes to the folders that it USES.
function(brickwright_folder name)
    cmake_parse_arguments(ARG "QT" "" "USES;LINKS;PRIVATE" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    list(TRANSFORM ARG_USES PREPEND brickwright_)
    add_library(brickwright_${name} STATIC ${sources})
    target_include_directories(brickwright_${name} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/brickwright>)
    target_link_libraries(brickwright_${name} PUBLIC ${ARG_USES} ${ARG_LINKS} PRIVATE ${ARG_PRIVATE})
    set_target_properties(brickwright_${name} PROPERTIES AUTOMOC ${ARG_QT} EXPORT_NAME ${name})
endfunction()

add_subdirectory(runtime)
if(BRICKWRIGHT_QT)
    add_subdirectory(editor)
endif()
if(BRICKWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
