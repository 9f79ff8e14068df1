/* The radiant look's themes, and the wheel of colours that each makes. */
#include "glow_private/theme.h"
#include "glow_private/ascii.h"

/* clang-format off */
#define RGB(hex) {(hex) >> 16, (hex) >> 8 & 0xFF, (hex) & 0xFF}

/* Light adds up and whitens, so these are purer than they look on the screen. Pure blue is too dark
 * to stand beside the others, and always has some green. */
static const glow_theme themes[] = {
    {"prism", "every hue of the rainbow", RGB(0x020208), 9,
     {RGB(0x10FF70), RGB(0x00D8FF), RGB(0x1870FF), RGB(0x7040FF), RGB(0xE028FF), RGB(0xFF2060),
      RGB(0xFF5810), RGB(0xFFB008), RGB(0xA0FF10)}},
    {"nebula", "blue, violet and rose", RGB(0x04020C), 6,
     {RGB(0x8838FF), RGB(0xFF28C8), RGB(0xFF4858), RGB(0xC830FF), RGB(0x2858FF), RGB(0x18B0FF)}},
    {"bonfire", "crimson, flame and gold", RGB(0x070202), 5,
     {RGB(0xFF5008), RGB(0xFFB018), RGB(0xFF6810), RGB(0xFF1838), RGB(0xFF280C)}},
    {"lagoon", "deep blue, turquoise and sea green", RGB(0x00050C), 5,
     {RGB(0x00D0FF), RGB(0x08FFB0), RGB(0x50FF68), RGB(0x00E8FF), RGB(0x1460FF)}},
    {"meadow", "grass green, lime and buttercup", RGB(0x010603), 5,
     {RGB(0x78FF14), RGB(0xFFD818), RGB(0xFF9020), RGB(0xB0FF18), RGB(0x10FF78)}},
    {"neon", "hot pink and electric cyan", RGB(0x05010A), 6,
     {RGB(0x7848FF), RGB(0x00E0FF), RGB(0x00FFE0), RGB(0x6058FF), RGB(0xFF14B0), RGB(0xFF1478)}},
    {"frost", "ice blue and lilac", RGB(0x03050A), 4,
     {RGB(0x38A0FF), RGB(0x78D0FF), RGB(0x7060FF), RGB(0x3068FF)}},
    {"harbor", "blue and amber, safe for red-green colour blindness", RGB(0x02040A), 4,
     {RGB(0x1898FF), RGB(0xFFB810), RGB(0xFF8C00), RGB(0x1060FF)}},
    {"paper", "coloured inks on warm white", RGB(0xFBF8F0), 7,
     {RGB(0x00B0B8), RGB(0x0078F0), RGB(0x7800E0), RGB(0xF000A0), RGB(0xFF3000), RGB(0xF09800),
      RGB(0x20B800)}},
};
/* clang-format on */

int32_t glow_theme_count(void) {
    return (int32_t)(sizeof themes / sizeof themes[0]);
}

const glow_theme *glow_theme_at(int32_t index) {
    return index >= 0 && index < glow_theme_count() ? &themes[index] : NULL;
}

int32_t glow_theme_find(const char *name) {
    int32_t index = glow_theme_count() - 1;
    while (index >= 0 && !is_same_text(name, themes[index].name)) {
        index--;
    }
    return index;
}

glow_rgb glow_full_color(glow_rgb color, bool ink) {
    const glow_rgb light = glow_light_of(color, ink);
    const int32_t most = glow_max(light.red, glow_max(light.green, light.blue));
    if (most == 0) {
        return glow_light_of((glow_rgb){UINT8_MAX, UINT8_MAX, UINT8_MAX}, ink);
    }
    const int32_t gain_q16 = (UINT8_MAX << 16) / most + 1;
    return glow_light_of((glow_rgb){(uint8_t)(light.red * gain_q16 >> 16),
                                    (uint8_t)(light.green * gain_q16 >> 16),
                                    (uint8_t)(light.blue * gain_q16 >> 16)},
                         ink);
}

void glow_wheel_fill(glow_wheel *wheel, const glow_theme *theme) {
    GLOW_NEED(wheel);
    theme = theme && theme->count >= 1 && theme->count <= GLOW_THEME_COLORS_MAX ? theme : themes;
    wheel->ground = theme->ground;
    wheel->ink = theme->ground.green > INT8_MAX;
    for (int32_t hue = 0; hue <= UINT8_MAX; hue++) {
        const int32_t place = hue * theme->count;
        const glow_rgb from = glow_full_color(theme->colors[place >> 8], wheel->ink);
        const glow_rgb to =
            glow_full_color(theme->colors[((place >> 8) + 1) % theme->count], wheel->ink);
        /* Half way to a smoothstep, to linger on the theme's own colours. */
        const int32_t way = place & UINT8_MAX;
        const int32_t share = (way + (way * way * (3 * 256 - 2 * way) >> 16)) / 2;
        wheel->colors[hue] = glow_full_color((glow_rgb){glow_mix(from.red, to.red, share),
                                                        glow_mix(from.green, to.green, share),
                                                        glow_mix(from.blue, to.blue, share)},
                                             wheel->ink);
    }
}
