foreach(name universe tree)
    glow_add_test(test_${name} SOURCES test_${name}.c support.c LIBS glow_universe)
endforeach()

foreach(group grids rules giants extremes)
    add_test(NAME golly_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/golly.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
