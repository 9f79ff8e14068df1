# What the boards of release 0.1.0 stored. Its own code wrote the two data files: never change them.
set(gba ${PROJECT_SOURCE_DIR}/apps/gba)

glow_add_test(test_release_cyd_flash SOURCES test_cyd_flash.c LIBS cyd_rig)
glow_add_test(test_release_gba_save SOURCES test_gba_save.c ${gba}/save/save.c ${gba}/save/record.c)
target_include_directories(test_release_gba_save PRIVATE ${gba})
