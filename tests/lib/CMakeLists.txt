add_library(lib_test_support STATIC support.c radiant_support.c)
target_link_libraries(lib_test_support PUBLIC glowlife::glowlife PkgConfig::CMOCKA m)
target_compile_definitions(lib_test_support PUBLIC _POSIX_C_SOURCE=200809L)
glow_strict(lib_test_support)

file(GLOB sources CONFIGURE_DEPENDS test_*.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    glow_add_test(${name} SOURCES ${source} LIBS lib_test_support)
endforeach()

add_test(NAME own_headers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/own_headers.sh
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
