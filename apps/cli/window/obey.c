#include "obey.h"

#include <stdio.h>

#include "play/controls.h"

enum { PANS_TO_CROSS = 10 };

#define ZOOM_STEP 1.4142135623730951 /* two make a doubling */

static void steer(struct player *player, enum command command) {
    const struct canvas *canvas = &player->canvas;
    const int32_t stride = SDL_min(canvas->width, canvas->height) / PANS_TO_CROSS;
    if (command == COMMAND_FIT) {
        player_fit(player);
    } else if (command == COMMAND_ZOOM_IN || command == COMMAND_ZOOM_OUT) {
        player_zoom(player, command == COMMAND_ZOOM_IN ? ZOOM_STEP : 1 / ZOOM_STEP,
                    canvas->width / 2.0, canvas->height / 2.0);
    } else if (command >= COMMAND_PAN_LEFT && command <= COMMAND_PAN_DOWN) {
        player_pan(player,
                   stride * ((command == COMMAND_PAN_LEFT) - (command == COMMAND_PAN_RIGHT)),
                   stride * ((command == COMMAND_PAN_UP) - (command == COMMAND_PAN_DOWN)));
    }
}

static void tell_speed(const struct player *player, char *notice, size_t size) {
    const struct player_status status = player_status(player);
    const double speed = (double)status.speed / GLOW_SPEED_DEFAULT;
    if (status.source->slides != NULL) {
        snprintf(notice, size, "Speed: %gx", speed);
    } else {
        const double unit = speed < 1e6 ? 1 : speed < 1e9 ? 1e6 : 1e9;
        snprintf(notice, size, "%g%s generation%s a second", speed / unit,
                 unit == 1     ? ""
                 : unit == 1e6 ? " million"
                               : " billion",
                 speed == 1 ? "" : "s");
    }
}

static void restyle(struct player *player, enum command command, char *notice, size_t size) {
    const struct style style =
        (command == COMMAND_LOOK ? style_other_look : style_next)(&player->look.style);
    player_set_style(player, &style);
    if (command == COMMAND_LOOK) {
        snprintf(notice, size, "Look: %s", style.radiant ? "radiant" : "classic");
    } else {
        snprintf(notice, size, "Palette: %s", style.theme.name);
    }
}

bool obey(struct playlist *playlist, enum command command, char *notice, size_t size) {
    struct player *player = playlist->player;
    const struct player_status before = player_status(player);
    const char *text = "";
    bool done = true;
    switch (command) {
    case COMMAND_PAUSE:
        player_set_paused(player, !before.paused);
        snprintf(notice, size, "%s", before.paused ? "Playing" : "Paused");
        return true;
    case COMMAND_FASTER:
    case COMMAND_SLOWER:
        player_shift_speed(player, command == COMMAND_FASTER ? 1 : -1);
        tell_speed(player, notice, size);
        return true;
    case COMMAND_PALETTE:
    case COMMAND_LOOK:
        restyle(player, command, notice, size);
        return true;
    case COMMAND_STEP:
        player_step(player);
        text = "One step";
        break;
    case COMMAND_STEP_BACK:
        done = player_step_back(player);
        text = before.can_step_back ? "One step back" : "Nothing earlier";
        break;
    case COMMAND_NEXT:
    case COMMAND_PREVIOUS:
        done = playlist_turn(playlist, command == COMMAND_NEXT ? 1 : -1);
        text = playlist_name(playlist);
        break;
    case COMMAND_RESTART:
        done = player_restart(player);
        text = "Restart";
        break;
    case COMMAND_UNDO:
        done = player_undo(player, -1);
        text = before.can_undo ? "Undo" : "Nothing to undo";
        break;
    case COMMAND_REDO:
        done = player_undo(player, 1);
        text = before.can_redo ? "Redo" : "Nothing to redo";
        break;
    default:
        steer(player, command);
    }
    /* No words are put over slides, which are often words themselves. */
    snprintf(notice, size, "%s", done && player_status(player).source->slides == NULL ? text : "");
    return done;
}
