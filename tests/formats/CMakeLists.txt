set_directory_properties(PROPERTIES LABELS once)

find_package(ZLIB REQUIRED)

add_library(formats_support STATIC expect.c)
target_link_libraries(formats_support PUBLIC glow_formats ZLIB::ZLIB PkgConfig::CMOCKA)
glow_strict(formats_support)

foreach(name rules readers limits pasting dressings)
    glow_add_test(formats_${name} SOURCES test_${name}.c LIBS formats_support)
endforeach()

foreach(group samples refusals pastes sources names hensel placement clipping giants collection)
    add_test(NAME formats_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
