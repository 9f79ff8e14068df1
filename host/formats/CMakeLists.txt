find_package(ZLIB REQUIRED)

glow_add_host_library(glow_formats glow_host ZLIB::ZLIB)
