file(GLOB tables CONFIGURE_DEPENDS *.txt)
list(FILTER tables EXCLUDE REGEX CMakeLists)
foreach(table IN LISTS tables)
    cmake_path(GET table STEM name)
    add_test(NAME release_command_${name}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pinned.sh $<TARGET_FILE:glowlife_cli> ${table})
endforeach()
add_test(NAME release_command_can_fail
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/can_fail.sh $<TARGET_FILE:glowlife_cli>)
