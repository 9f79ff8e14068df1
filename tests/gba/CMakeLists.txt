# The folders mirror apps/gba. Each test_NAME.c tries a part's logic on the host, and ctest runs it.
# Each rom_NAME.c plays the real ROM in libmgba: it becomes gba_test_NAME, and gba.mk runs it.
find_package(ZLIB REQUIRED)
set(gba ${PROJECT_SOURCE_DIR}/apps/gba)
include_directories(. ${gba})

glow_add_test(gba_save SOURCES save/test_save.c ${gba}/save/save.c ${gba}/save/record.c
              LIBS ZLIB::ZLIB)
glow_add_test(gba_drawing SOURCES editor/test_drawing.c ${gba}/editor/drawing.c
                                  ${gba}/editor/stamps.c ${gba}/album/patterns.c)
glow_add_test(gba_patterns SOURCES album/test_patterns.c ${gba}/album/patterns.c)
glow_add_test(gba_meetings SOURCES album/test_meetings.c ${gba}/album/patterns.c LIBS firefly)

glow_add_test(gba_packing SOURCES sound/test_packing.c ${gba}/sound/tools/pack.c LIBS m)

file(GLOB synth_sources CONFIGURE_DEPENDS ${gba}/sound/tools/*.c)
add_executable(gba_synth ${synth_sources})
target_link_libraries(gba_synth PRIVATE glow_sound)
glow_strict(gba_synth)
add_test(NAME gba_scores
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/sound/scores.sh $<TARGET_FILE:gba_synth>)

find_library(MGBA_LIBRARY mgba)
if(NOT MGBA_LIBRARY OR GLOW_SANITIZE)
    return()
endif()

add_library(gba_console STATIC console.c)
target_link_libraries(gba_console PUBLIC glow_export ${MGBA_LIBRARY} m)
glow_strict(gba_console)

add_library(gba_steering STATIC checks.c menu/steering.c gallery/watching.c firefly/player.c
                                ${gba}/album/patterns.c)
target_link_libraries(gba_steering PUBLIC gba_console firefly PkgConfig::CMOCKA ZLIB::ZLIB)
glow_strict(gba_steering)

function(gba_add_program name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE gba_steering)
    glow_strict(${name})
endfunction()

gba_add_program(gba_run run.c)
gba_add_program(gba_bench gallery/bench.c)
gba_add_program(gba_firefly_tour firefly/tour.c)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS rom_*.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    string(REGEX REPLACE "^rom_" gba_test_ name ${name})
    gba_add_program(${name} ${source})
endforeach()
