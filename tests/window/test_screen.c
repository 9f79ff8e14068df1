/* How large a picture the window draws, with a mock of a renderer whose textures have a limit. */
#include "window/screen.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

static SDL_Point window_size, texture_limit;

static int get_output_size(SDL_Renderer *renderer, int *width, int *height) {
    (void)renderer;
    *width = window_size.x;
    *height = window_size.y;
    return 0;
}

static int get_info(SDL_Renderer *renderer, SDL_RendererInfo *info) {
    (void)renderer;
    info->max_texture_width = texture_limit.x;
    info->max_texture_height = texture_limit.y;
    return 0;
}

static void assert_drawn_at(SDL_Point window, SDL_Point limit, SDL_Point expected) {
    struct screen screen = {0};
    window_size = window;
    texture_limit = limit;
    screen_measure(&screen);
    assert_int_equal(screen.drawable.x, expected.x);
    assert_int_equal(screen.drawable.y, expected.y);
}

static void a_window_larger_than_a_texture_gets_a_smaller_picture_of_its_shape(void **state) {
    (void)state;
    struct failure failure;
    assert_true(sdl_load(&failure));
    sdl.GetRendererOutputSize = get_output_size;
    sdl.GetRendererInfo = get_info;
    assert_drawn_at((SDL_Point){1920, 1080}, (SDL_Point){2048, 2048}, (SDL_Point){1920, 1080});
    assert_drawn_at((SDL_Point){3840, 2160}, (SDL_Point){2048, 2048}, (SDL_Point){2048, 1152});
    assert_drawn_at((SDL_Point){2000, 4000}, (SDL_Point){4096, 1024}, (SDL_Point){512, 1024});
    assert_drawn_at((SDL_Point){16384, 1000}, (SDL_Point){0, 0}, (SDL_Point){8192, 500});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_window_larger_than_a_texture_gets_a_smaller_picture_of_its_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
