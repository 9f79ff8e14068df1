find_package(GIF 5.1 REQUIRED)
find_package(PNG REQUIRED)

glow_add_host_library(glow_export glow_play GIF::GIF PNG::PNG)
