set_directory_properties(PROPERTIES LABELS once)

find_package(X11 REQUIRED)

add_executable(window_probe probe.c drop.c)
target_link_libraries(window_probe PRIVATE glowlife::glowlife X11::X11)
glow_strict(window_probe)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
glow_add_test(test_screen SOURCES test_screen.c LIBS glow_play PkgConfig::SDL2)
glow_borrow(test_screen window/screen.c window/saver.c window/sdl_loader.c)

add_executable(window_owner owner.c)
target_link_libraries(window_owner PRIVATE X11::X11 X11::Xss)
glow_strict(window_owner)

# Each test_ function of a script is a test, on a display of its own.
foreach(script window saver)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${script}.sh)
    file(STRINGS ${script}.sh functions REGEX "^test_[a-z_]+\\(\\)")
    foreach(function IN LISTS functions)
        string(REGEX REPLACE "^test_([a-z_]+).*" "\\1" name "${function}")
        add_test(NAME ${script}_${name}
            COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script}.sh $<TARGET_FILE:glowlife_cli>
                    $<TARGET_FILE:window_probe> ${name} $<TARGET_FILE:window_owner>)
        set_tests_properties(${script}_${name} PROPERTIES LABELS ${script} TIMEOUT 180)
    endforeach()
endforeach()
