foreach(group text fonts pictures clock failures examples)
    add_test(NAME slides_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:glowlife_cli>
                     $<TARGET_FILE_DIR:example_clock> ${group})
endforeach()

glow_add_test(test_flow SOURCES test_flow.c LIBS glow_slides)
