find_package(PkgConfig REQUIRED)
pkg_check_modules(FONTS REQUIRED IMPORTED_TARGET GLOBAL freetype2 fontconfig fribidi harfbuzz)

glow_add_host_library(glow_slides glow_pictures PkgConfig::FONTS)
