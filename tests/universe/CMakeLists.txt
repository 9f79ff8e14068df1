add_library(universe_support STATIC support.c)
target_link_libraries(universe_support PUBLIC glow_universe PkgConfig::CMOCKA)
glow_strict(universe_support)

foreach(name universe tree fate)
    glow_add_test(test_${name} SOURCES test_${name}.c LIBS universe_support)
endforeach()

foreach(group grids rules giants extremes)
    add_test(NAME golly_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/golly.sh $<TARGET_FILE:glowlife_cli> ${group})
    set_tests_properties(golly_${group} PROPERTIES LABELS once)
endforeach()

# The longest searches add only time under the sanitizers.
set(paths $<IF:$<BOOL:${GLOW_SANITIZE}>,^gallery/[^gm]|^gallery/guns|diehard|acorn,.>)
add_test(NAME published_fates
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/fates.sh $<TARGET_FILE:glowlife_cli> ${paths})
