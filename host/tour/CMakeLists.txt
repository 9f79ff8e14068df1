glow_add_host_library(glow_tour glow_play)

# The gallery's files are compiled in, so that the command needs nothing beside it.
set(GALLERY ${PROJECT_SOURCE_DIR}/gallery)
set(OUTPUT exhibits.inc)
file(GLOB exhibits CONFIGURE_DEPENDS ${GALLERY}/*/*.rle)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${exhibits})
include(exhibits.cmake)
target_include_directories(glow_tour PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
