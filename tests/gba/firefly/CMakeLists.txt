# Firefly's logic and tools on the host. rom_firefly.c plays the same on the ROM.
set(firefly ${PROJECT_SOURCE_DIR}/apps/gba/firefly)

file(GLOB logic CONFIGURE_DEPENDS ${firefly}/logic/*.c)
add_library(firefly STATIC ${logic} ${firefly}/tools/source.c ${firefly}/tools/level_file.c
                           ${firefly}/tools/recording.c ${firefly}/tools/route.c
                           ${firefly}/tools/leeway.c story.c)
target_include_directories(firefly PUBLIC . ${firefly} ${firefly}/..)
target_compile_definitions(firefly PUBLIC _POSIX_C_SOURCE=200809L
                           PRIVATE LEVELS="${firefly}/levels"
                                   RECORDINGS="${CMAKE_CURRENT_SOURCE_DIR}/recordings")
target_link_libraries(firefly PUBLIC glowlife::glowlife)
glow_strict(firefly)

add_executable(firefly-solve ${firefly}/tools/solve.c ${firefly}/tools/pilot.c)
add_executable(firefly-pack ${firefly}/tools/pack.c ${firefly}/tools/tiles.c
                            ${firefly}/tools/art_file.c)
foreach(tool firefly-solve firefly-pack)
    target_link_libraries(${tool} PRIVATE firefly)
    glow_strict(${tool})
endforeach()

foreach(part walls life rules moves forecast levels)
    glow_add_test(test_firefly_${part} SOURCES test_${part}.c LIBS firefly)
endforeach()
find_package(ZLIB REQUIRED)
glow_add_test(test_firefly_progress LIBS firefly ZLIB::ZLIB
              SOURCES test_progress.c ${firefly}/progress.c ${firefly}/../save/save.c
                      ${firefly}/../save/record.c)
target_include_directories(test_firefly_progress PRIVATE ..)
add_test(NAME firefly_tools COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools.sh
                                    $<TARGET_FILE:firefly-pack> $<TARGET_FILE:firefly-solve>)
