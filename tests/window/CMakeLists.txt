find_package(X11 REQUIRED)

add_executable(window_probe probe.c drop.c)
target_link_libraries(window_probe PRIVATE glowlife::glowlife X11::X11)
glow_strict(window_probe)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
set(cli ${PROJECT_SOURCE_DIR}/apps/cli)
glow_add_test(test_screen SOURCES test_screen.c ${cli}/window/screen.c ${cli}/window/sdl_loader.c
              LIBS glow_play PkgConfig::SDL2)
target_include_directories(test_screen PRIVATE ${cli})

# Each test_ function of the script is a test, on a display of its own.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS window.sh)
file(STRINGS window.sh functions REGEX "^test_[a-z_]+\\(\\)")
foreach(function IN LISTS functions)
    string(REGEX REPLACE "^test_([a-z_]+).*" "\\1" name "${function}")
    add_test(NAME window_${name}
        COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/window.sh
                $<TARGET_FILE:glowlife_cli> $<TARGET_FILE:window_probe> ${name})
    set_tests_properties(window_${name} PROPERTIES LABELS window TIMEOUT 180)
endforeach()
