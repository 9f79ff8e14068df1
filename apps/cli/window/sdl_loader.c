#include "sdl_loader.h"

#include "loader.h"

#ifdef __APPLE__
#define LIBRARY NULL /* its linker keeps the library in the program */
#else
#define LIBRARY "libSDL2-2.0.so.0"
#endif

#define ENTRY(name) {"SDL_" #name, (void **)&sdl.name},

struct sdl_functions sdl;

bool sdl_load(struct failure *failure) {
    static const struct loader_function functions[] = {SDL_FUNCTIONS(ENTRY)};
    return loader_load(LIBRARY, functions, SDL_arraysize(functions), failure) ||
           fail(failure, "a window needs SDL 2: %s", failure->text);
}
