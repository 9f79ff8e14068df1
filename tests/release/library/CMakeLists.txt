add_test(NAME release_library
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pins.sh ${PROJECT_SOURCE_DIR}/src $<TARGET_FILE:glowlife>
                 "$<$<BOOL:${GLOW_SANITIZE}>:-fsanitize=address,undefined>")
