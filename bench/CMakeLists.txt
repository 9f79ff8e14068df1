add_library(bench_common STATIC classic.c soup.c)
target_link_libraries(bench_common PUBLIC glowlife::glowlife m)
glow_strict(bench_common)

function(add_benchmark name source)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE bench_common)
    glow_strict(${name})
endfunction()

add_benchmark(classic_render classic_render.c)
add_benchmark(bench_color color.c)
add_benchmark(bench_process process.c)
add_benchmark(bench_frames frames.c)

glow_add_test(test_bench_classic SOURCES test_classic.c LIBS bench_common)
