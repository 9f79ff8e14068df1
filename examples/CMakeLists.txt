foreach(name smallest terminal clock letters radiant)
    add_executable(example_${name} ${name}.c)
    set_target_properties(example_${name} PROPERTIES
        OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(example_${name} PRIVATE glowlife::glowlife)
    glow_strict(example_${name})
endforeach()
target_compile_definitions(example_terminal PRIVATE _POSIX_C_SOURCE=200809L)

if(GLOW_BUILD_TESTS)
    add_test(NAME examples
             COMMAND sh ${PROJECT_SOURCE_DIR}/tests/lib/example.sh $<TARGET_FILE:example_smallest>
                     $<TARGET_FILE:example_radiant>
             WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endif()
