find_package(PNG REQUIRED)

glow_add_host_library(glow_pictures glow_host PNG::PNG m)
