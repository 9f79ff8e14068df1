find_package(Freetype REQUIRED)
find_package(Iconv REQUIRED)
find_package(PNG REQUIRED)

glow_add_host_library(glow_slides glow_host Freetype::Freetype Iconv::Iconv PNG::PNG m)
