set_directory_properties(PROPERTIES LABELS once)

foreach(group text fonts clock failures examples)
    add_test(NAME slides_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/text.sh $<TARGET_FILE:glowlife_cli>
                     $<TARGET_FILE_DIR:example_clock> ${group})
endforeach()

add_test(NAME slides_pictures
         COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/pictures.sh $<TARGET_FILE:glowlife_cli> pictures)

glow_add_test(test_flow SOURCES test_flow.c LIBS glow_slides)
