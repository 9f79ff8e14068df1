find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(EXIF REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(WEBP_DEMUX REQUIRED IMPORTED_TARGET libwebp libwebpdemux)

glow_add_host_library(glow_pictures glow_host JPEG::JPEG PNG::PNG ZLIB::ZLIB PkgConfig::EXIF
                      PkgConfig::WEBP_DEMUX m)
