#include "prompt.h"

#include <string.h>

void prompt_open(struct prompt *prompt) {
    *prompt = (struct prompt){.is_open = true};
    sdl.StartTextInput();
}

bool prompt_take(struct prompt *prompt, const SDL_Event *event) {
    const size_t length = strlen(prompt->typed);
    if (event->type == SDL_TEXTINPUT) {
        const char *text = event->text.text;
        if (text[strspn(text, "0123456789^eE+., _'")] == '\0') {
            sdl.strlcat(prompt->typed, text, sizeof prompt->typed);
        }
        return false;
    }
    const SDL_Keycode key = event->key.keysym.sym;
    const bool enters = key == SDLK_RETURN || key == SDLK_KP_ENTER;
    if (key == SDLK_BACKSPACE && length > 0) {
        prompt->typed[length - 1] = '\0';
    } else if (enters || key == SDLK_ESCAPE) {
        prompt->is_open = false;
        sdl.StopTextInput();
    }
    return enters && length > 0;
}
