find_package(Freetype REQUIRED)
find_package(Iconv REQUIRED)

glow_add_host_library(glow_slides glow_pictures Freetype::Freetype Iconv::Iconv)
