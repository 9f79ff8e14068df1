foreach(group text fonts pictures clock failures examples)
    add_test(NAME slides_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:glowlife_cli>
                     $<TARGET_FILE_DIR:example_clock> ${group})
endforeach()

glow_add_test(test_flow SOURCES test_flow.c LIBS glow_slides)

set(cli ${PROJECT_SOURCE_DIR}/apps/cli)
glow_add_test(test_feature_player
              SOURCES test_player.c ${cli}/dots/feature.c ${cli}/dots/feature_player.c
              LIBS glow_slides)
target_include_directories(test_feature_player PRIVATE ${cli} ${cli}/dots)
