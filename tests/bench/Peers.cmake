# Makes the targets box2d and chipmunk, and says in `peers` what they are.
if(NOT BRICKWRIGHT_PEERS)
    set(peers "the system's builds of Box2D and Chipmunk, which may have assertions on")
    return()
endif()

enable_language(C)
function(brickwright_peer name)
    set(folder ${BRICKWRIGHT_PEERS}/${name})
    file(GLOB_RECURSE sources ${folder}/src/*.c ${folder}/src/*.cpp)
    list(FILTER sources EXCLUDE REGEX "cpHastySpace") # That is a solver with threads, which one iteration cannot use.
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} SYSTEM PUBLIC ${folder}/include)
    target_include_directories(${name} PRIVATE ${folder}/src)
    set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "-w;-O3;-DNDEBUG;-ffast-math" UNITY_BUILD OFF)
    file(STRINGS ${folder}/debian/changelog heading LIMIT_COUNT 1)
    string(REGEX MATCH "[0-9]+\\.[^)]*" version "${heading}")
    set(${name}_version ${version} PARENT_SCOPE)
endfunction()

brickwright_peer(box2d)
brickwright_peer(chipmunk)
set(peers "Box2D ${box2d_version} and Chipmunk ${chipmunk_version}, built with -O3 -DNDEBUG -ffast-math")
