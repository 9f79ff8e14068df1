#include "support.h"

enum { COMET_END = 42 };

typedef struct colors {
    _Alignas(uint32_t) uint8_t at[256][4];
} colors;

static colors filled(const glow_palette *palette, glow_format format) {
    colors made;
    glow_palette_fill(palette, format, &made);
    return made;
}

static colors named(const char *name) {
    return filled(glow_palette_at(glow_palette_find(name)), GLOW_RGBA);
}

static int luma(const uint8_t *rgb) {
    return (299 * rgb[0] + 587 * rgb[1] + 114 * rgb[2]) / 1000;
}

static void each_index_keeps_its_name(void **state) {
    (void)state;
    static const char *const names[] = {"aurora",  "classic", "ember", "orchid",
                                        "firefly", "ink",     "candy"};
    for (int32_t i = 0; i < (int32_t)COUNT(names); i++) {
        assert_int_equal(glow_palette_find(names[i]), i);
        assert_string_equal(glow_palette_at(i)->name, names[i]);
    }
    assert_null(glow_palette_at(-1));
    assert_null(glow_palette_at(glow_palette_count()));
    assert_int_equal(glow_palette_find(""), -1);
    assert_int_equal(glow_palette_find("in"), -1);
    assert_int_equal(glow_palette_find("inky"), -1);
}

static void classic_colour_equals_light(void **state) {
    (void)state;
    const colors classic = named("classic");
    for (int light = 0; light < 256; light++) {
        const uint8_t gray[] = {(uint8_t)light, (uint8_t)light, (uint8_t)light, 255};
        assert_memory_equal(classic.at[light], gray, sizeof gray);
    }
}

static void formats_hold_the_same_colours(void **state) {
    (void)state;
    const glow_palette *palette = glow_palette_at(0);
    const colors rgba = filled(palette, GLOW_RGBA);
    const colors bgra = filled(palette, GLOW_BGRA);
    _Alignas(uint16_t) uint8_t little[256][2];
    _Alignas(uint16_t) uint8_t big[256][2];
    uint8_t gray[256];
    glow_palette_fill(palette, GLOW_RGB565_LE, little);
    glow_palette_fill(palette, GLOW_RGB565_BE, big);
    glow_palette_fill(palette, GLOW_GRAY, gray);
    for (int light = 0; light < 256; light++) {
        const uint8_t *rgb = rgba.at[light];
        const uint8_t reversed[] = {rgb[2], rgb[1], rgb[0], 255};
        const int packed = rgb[0] / 8 * 2048 + rgb[1] / 4 * 32 + rgb[2] / 8;
        assert_memory_equal(bgra.at[light], reversed, sizeof reversed);
        assert_int_equal(little[light][0] + 256 * little[light][1], packed);
        assert_int_equal(big[light][1] + 256 * big[light][0], packed);
        assert_int_equal(gray[light], light);
    }
}

static void gradients_meet_their_stops_and_never_overshoot(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        glow_stop stops[256];
        size_t count = 0;
        for (int32_t light = 0; count == 0 || stops[count - 1].light < 255; count++) {
            const int32_t red =
                random_flag(&seed) ? 255 * random_flag(&seed) : random_between(&seed, 0, 255);
            stops[count] = (glow_stop){(uint8_t)(light < 255 ? light : 255), (uint8_t)red, 0, 0};
            light += random_between(&seed, 1, 1 + round);
        }
        const colors made = filled(&(glow_palette){"", "", stops}, GLOW_RGBA);
        for (const glow_stop *a = stops, *b = a + 1; b < stops + count; a++, b++) {
            assert_int_equal(made.at[a->light][0], a->red);
            assert_int_equal(made.at[b->light][0], b->red);
            for (int light = a->light; light < b->light; light++) {
                assert_true((made.at[light][0] - a->red) * (made.at[light][0] - b->red) <= 0);
            }
        }
    }
}

static void more_light_stands_out_more_and_comets_are_visible(void **state) {
    (void)state;
    for (int32_t i = 0; i < glow_palette_count(); i++) {
        const colors made = filled(glow_palette_at(i), GLOW_RGBA);
        const int ground = luma(made.at[0]);
        for (int light = 4; light < 256; light++) {
            assert_true(abs(luma(made.at[light]) - ground) >=
                        abs(luma(made.at[light - 4]) - ground));
        }
        assert_true(abs(luma(made.at[COMET_END]) - ground) >= 40);
        assert_true(abs(luma(made.at[255]) - ground) >= 200);
    }
}

static void ink_is_on_a_light_background(void **state) {
    (void)state;
    const colors ink = named("ink");
    assert_true(luma(ink.at[0]) > 230);
}

static void candy_comets_show_on_the_first_game_boy_advance(void **state) {
    (void)state;
    const colors candy = named("candy");
    for (int light = COMET_END / 2; light < 256; light++) {
        const uint8_t *rgb = candy.at[light];
        assert_true(rgb[0] / 8 > 18 || rgb[1] / 8 > 18 || rgb[2] / 8 > 18);
    }
}

static void a_row_of_light_takes_its_colours_from_the_table(void **state) {
    (void)state;
    enum { LONGEST = 70 };
    uint32_t seed = 1;
    for (int32_t i = 0; i < 5 * LONGEST; i++) {
        const glow_format format = (glow_format)(i % 5);
        const size_t bytes = GLOW_PIXEL_BYTES(format);
        const size_t count = (size_t)i / 5;
        uint8_t *table = allocate(256 * bytes);
        uint8_t *row = allocate(count * bytes);
        uint8_t light[LONGEST + 3];
        for (size_t x = 0; x < sizeof light; x++) {
            light[x] = x % 24 < 9 ? 0 : (uint8_t)random_between(&seed, 0, 255);
        }
        glow_palette_fill(glow_palette_at(0), format, table);
        glow_color_row(row, light + i % 4, (int32_t)count, format, table);
        for (size_t x = 0; x < count; x++) {
            assert_memory_equal(row + x * bytes, table + light[x + (size_t)i % 4] * bytes, bytes);
        }
        free(table);
        free(row);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_index_keeps_its_name),
        cmocka_unit_test(classic_colour_equals_light),
        cmocka_unit_test(formats_hold_the_same_colours),
        cmocka_unit_test(gradients_meet_their_stops_and_never_overshoot),
        cmocka_unit_test(more_light_stands_out_more_and_comets_are_visible),
        cmocka_unit_test(ink_is_on_a_light_background),
        cmocka_unit_test(candy_comets_show_on_the_first_game_boy_advance),
        cmocka_unit_test(a_row_of_light_takes_its_colours_from_the_table),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
