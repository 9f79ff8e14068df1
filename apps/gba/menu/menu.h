/* The menu's items, from the top. The last is listed only while nothing can be saved. */
#ifndef GBA_MENU_MENU_H
#define GBA_MENU_MENU_H

typedef enum menu_item {
    MENU_PLAY,
    MENU_ALBUM,
    MENU_GALLERY,
    MENU_EDITOR,
    MENU_MUSIC,
    MENU_EFFECTS,
    MENU_BRIGHT,
    MENU_HELP,
    MENU_NOT_SAVING,
    MENU_ITEMS
} menu_item;

#endif
