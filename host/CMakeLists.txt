find_package(Threads REQUIRED)

# glow_add_host_library(NAME library...): the sources of the calling folder, and what they use.
function(glow_add_host_library name)
    file(GLOB sources CONFIGURE_DEPENDS *.c)
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} PUBLIC ${ARGN})
    glow_strict(${name})
endfunction()

glow_add_host_library(glow_host glowlife::glowlife Threads::Threads ${CMAKE_DL_LIBS})
target_include_directories(glow_host PUBLIC .)
target_compile_definitions(glow_host PUBLIC _GNU_SOURCE _FILE_OFFSET_BITS=64)

glow_add_folders(host/*)
