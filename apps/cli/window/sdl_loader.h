/* SDL, loaded only when a window opens. */
#ifndef WINDOW_SDL_LOADER_H
#define WINDOW_SDL_LOADER_H

#include "failure.h"

#include <SDL.h>
#include <SDL_syswm.h>

/* clang-format off */
#define SDL_FUNCTIONS(X) \
    X(CreateRGBSurfaceWithFormatFrom) X(CreateRenderer) X(CreateTexture) X(CreateWindow) \
    X(Delay) X(DestroyRenderer) X(DestroyTexture) X(DestroyWindow) X(FreeSurface) \
    X(GetClipboardText) X(GetCurrentDisplayMode) X(GetCurrentVideoDriver) \
    X(GetDisplayUsableBounds) X(GetError) X(GetPerformanceCounter) \
    X(GetPerformanceFrequency) X(GetRendererInfo) X(GetRendererOutputSize) \
    X(GetWindowDisplayIndex) X(GetWindowFlags) X(GetWindowSize) X(Init) X(PollEvent) \
    X(QueryTexture) X(Quit) X(RenderClear) X(RenderCopy) X(RenderPresent) X(SetHint) \
    X(SetPaletteColors) X(SetTextureAlphaMod) X(SetTextureBlendMode) X(SetWindowFullscreen) \
    X(SetWindowIcon) X(SetWindowTitle) X(ShowCursor) X(ShowWindow) X(StartTextInput) \
    X(StopTextInput) X(UpdateTexture) X(WaitEventTimeout) X(free) X(pow) \
    X(strcmp) X(strlcat) X(utf8strlcpy) X(CreateWindowFrom) X(GetWindowWMInfo)
/* clang-format on */

#define SDL_POINTER(name) __typeof__(SDL_##name) *(name);

/* Call sdl.Name() in place of SDL_Name(). */
extern struct sdl_functions { SDL_FUNCTIONS(SDL_POINTER) } sdl;

bool sdl_load(struct failure *failure);

#endif
