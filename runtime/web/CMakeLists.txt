# Builds the page's module, and sets `web_resources` to the files that an exported page is made of.
set(runtime ${PROJECT_SOURCE_DIR}/runtime)
include(Sources.cmake)

# This is compiled for the desktop too, so that its warnings and clang-tidy see it. Nothing links it.
add_library(brickwright_web OBJECT ${web_sources_web})
target_link_libraries(brickwright_web PRIVATE brickwright_round brickwright_reports)

# Debian's clang 16 does not find its own C++ headers for WASI.
find_path(BRICKWRIGHT_WASM_HEADERS __config PATHS /usr/include/wasm32-wasi/c++/v1 NO_DEFAULT_PATH)
if(BRICKWRIGHT_WASM_HEADERS)
    set(wasm_flags -isystem${BRICKWRIGHT_WASM_HEADERS})
endif()

# Version 14 of the C++ library is too old, and fails this probe.
function(builds_for_wasi result compiler)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/probe.cpp
        "#include <algorithm>\n#include <string>\nint main() { return int(std::ranges::count(std::to_string(1), '1')); }\n")
    execute_process(COMMAND ${compiler} --target=wasm32-wasi ${wasm_flags} -std=c++20 -fno-exceptions probe.cpp -o probe.wasm
        WORKING_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} RESULT_VARIABLE failure OUTPUT_QUIET ERROR_QUIET)
    if(NOT failure EQUAL 0)
        set(${result} FALSE PARENT_SCOPE)
    endif()
endfunction()
find_program(BRICKWRIGHT_WASM_CXX NAMES clang++-16 clang++-17 clang++-18 clang++-19 clang++-20 clang++
    VALIDATOR builds_for_wasi DOC "A clang++ 16 or later for wasm32-wasi")
if(NOT BRICKWRIGHT_WASM_CXX)
message(STATUS "No clang++ 16 or later with lld and the WASI libraries was found, so packs cannot be exported as web pages.")
    return()
endif()

include(ExternalProject)
set(module ${CMAKE_CURRENT_BINARY_DIR}/module)
ExternalProject_Add(web_module SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/module BINARY_DIR ${module}
    CMAKE_ARGS -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_CXX_COMPILER=${BRICKWRIGHT_WASM_CXX} -DCMAKE_CXX_COMPILER_TARGET=wasm32-wasi
        -DCMAKE_CXX_FLAGS=${wasm_flags} -DCMAKE_EXE_LINKER_FLAGS= -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_COMPILER_LAUNCHER=${CMAKE_CXX_COMPILER_LAUNCHER}
        -DTESTS=$<$<BOOL:${BRICKWRIGHT_TESTS}>:${PROJECT_SOURCE_DIR}/tests>
    BUILD_ALWAYS ON BUILD_BYPRODUCTS ${module}/game.wasm INSTALL_COMMAND "")

# The exporter translates just the texts that the module asks for.
set(texts ${CMAKE_CURRENT_BINARY_DIR}/texts.ts)
set(worded ${web_sources_gameview} ${web_sources_round} ${web_sources_wording} ${web_sources_web})
add_custom_command(OUTPUT ${texts} DEPENDS ${worded}
    COMMAND Qt6::lupdate ${worded} -silent -no-obsolete -locations none -ts ${texts})
add_custom_target(web_texts DEPENDS ${texts})

find_path(BRICKWRIGHT_FONTS Quicksand-Bold.ttf PATHS /usr/share/fonts/truetype/quicksand DOC "Folder with the game's typeface")
file(GLOB resources CONFIGURE_DEPENDS js/*.js page.*)
if(BRICKWRIGHT_FONTS)
    list(APPEND resources ${BRICKWRIGHT_FONTS}/Quicksand-Bold.ttf)
endif()
set(web_resources ${resources} ${texts} ${module}/game.wasm CACHE INTERNAL "")
