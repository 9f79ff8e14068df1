glow_add_test(test_terminal SOURCES test_terminal.c emulator.c job.c)
target_compile_definitions(test_terminal PRIVATE _GNU_SOURCE GLOWLIFE="$<TARGET_FILE:glowlife_cli>")
add_dependencies(test_terminal glowlife_cli)

pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
glow_add_test(test_terminal_codes SOURCES test_codes.c LIBS glow_play PkgConfig::SDL2)
glow_borrow(test_terminal_codes terminal/ansi.c terminal/characters.c terminal/keyboard.c
            window/keys.c)
