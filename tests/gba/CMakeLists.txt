# Each test_NAME.c is the program gba_test_NAME. A NAME.cmake here can add to its target.
# They need the ROM, so `make check-gba` runs them and ctest does not.
find_library(MGBA_LIBRARY mgba)
if(NOT MGBA_LIBRARY OR GLOW_SANITIZE)
    return()
endif()

add_library(gba_console STATIC console.c)
target_include_directories(gba_console PUBLIC . ${PROJECT_SOURCE_DIR}/apps/gba)
target_link_libraries(gba_console PUBLIC glow_export ${MGBA_LIBRARY} m)
glow_strict(gba_console)

function(gba_add_program name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE gba_console PkgConfig::CMOCKA)
    glow_strict(${name})
endfunction()

gba_add_program(gba_run run.c)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    gba_add_program(gba_${name} ${source})
endforeach()

file(GLOB additions CONFIGURE_DEPENDS *.cmake)
foreach(addition IN LISTS additions)
    include(${addition})
endforeach()
