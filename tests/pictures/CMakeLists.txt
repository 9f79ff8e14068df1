set_directory_properties(PROPERTIES LABELS once)

foreach(group raster svg faults)
    add_test(NAME pictures_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/files.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
