set_directory_properties(PROPERTIES LABELS once)

find_package(GIF 5.1 REQUIRED)

glow_add_test(test_gif SOURCES test_gif.c LIBS glow_export GIF::GIF)
glow_add_test(test_alpha SOURCES test_alpha.c LIBS glow_export)
glow_add_test(test_sound SOURCES test_sound.c LIBS glow_sound)

foreach(group animations alpha extras patterns safety)
    add_test(NAME export_${group}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/export.sh $<TARGET_FILE:glowlife_cli> ${group})
endforeach()
