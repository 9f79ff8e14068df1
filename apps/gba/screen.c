#include "screen.h"

screen_id next_screen = SCREEN_TITLE;
screen_id previous_screen;
