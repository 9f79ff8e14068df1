add_library(play_support STATIC support.c)
target_link_libraries(play_support PUBLIC glow_tour universe_support)
glow_strict(play_support)

foreach(name cells slides framing pen edits radiant far story)
    glow_add_test(test_play_${name} SOURCES test_${name}.c LIBS play_support)
endforeach()

# It counts the calls whose cost grows with the universe.
target_link_options(test_play_pen PRIVATE
                    LINKER:--wrap=universe_copy,--wrap=universe_advance,--wrap=universe_census)
