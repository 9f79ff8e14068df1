# The page's own C, built for this machine: what the WebAssembly module is compared with.
set(wasm ${PROJECT_SOURCE_DIR}/apps/web/wasm)
add_executable(web_native native.c ${wasm}/page.c ${wasm}/sources.c)
target_include_directories(web_native PRIVATE ${wasm} ${PROJECT_SOURCE_DIR}/bench)
target_link_libraries(web_native PRIVATE glow_tour)
glow_strict(web_native)
