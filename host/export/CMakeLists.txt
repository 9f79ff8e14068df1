find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(WEBP_MUX REQUIRED IMPORTED_TARGET libwebp libwebpmux)

glow_add_host_library(glow_export glow_sound PNG::PNG PkgConfig::WEBP_MUX)
