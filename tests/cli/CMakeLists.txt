set(groups info rules usage frames framing stories formats looks failures)
if(NOT GLOW_SANITIZE) # it runs the same code as the stories do, for longer
    list(APPEND groups long)
endif()
foreach(group IN LISTS groups)
    add_test(NAME cli_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/cli.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
