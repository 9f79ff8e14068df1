find_package(ZLIB REQUIRED)

foreach(name rules readers limits pasting dressings)
    glow_add_test(formats_${name} SOURCES test_${name}.c expect.c LIBS glow_formats ZLIB::ZLIB)
endforeach()

foreach(group samples refusals pastes sources names hensel placement clipping giants collection)
    add_test(NAME formats_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/command.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
