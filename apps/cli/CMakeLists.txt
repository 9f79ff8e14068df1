find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)

file(GLOB sources CONFIGURE_DEPENDS *.c */*.c)
add_executable(glowlife_cli ${sources})
set_target_properties(glowlife_cli PROPERTIES OUTPUT_NAME glowlife)
target_include_directories(glowlife_cli PRIVATE .)
target_link_libraries(glowlife_cli PRIVATE glow_export glow_slides PkgConfig::SDL2)
glow_strict(glowlife_cli)
