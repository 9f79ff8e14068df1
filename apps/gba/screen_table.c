/* Every screen of the cartridge. A test's ROM links a table of its own instead. */
#include "screen.h"

extern const screen title_screen, gallery_screen, menu_screen, editor_screen, album_screen,
    play_screen, cave_screen, ending_screen, opening_screen;

const screen *const screen_table[] = {
    [SCREEN_TITLE] = &title_screen,    [SCREEN_GALLERY] = &gallery_screen,
    [SCREEN_MENU] = &menu_screen,      [SCREEN_EDITOR] = &editor_screen,
    [SCREEN_ALBUM] = &album_screen,    [SCREEN_LEVELS] = &play_screen,
    [SCREEN_CAVE] = &cave_screen,      [SCREEN_ENDING] = &ending_screen,
    [SCREEN_OPENING] = &opening_screen};
