#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "formats/rule_names.h"
#include "tour/gallery.h"

static const char about_patterns[] =
    "Conway's Life as flowing light.\n"
    "\n"
    "Usage:\n"
    "  glowlife [FOLDER | FILE FILE...]           tour the gallery, or those patterns\n"
    "  glowlife PATTERN [options]                 play in a window\n"
    "  glowlife render PATTERN -o FILE [options]  write an animation, a picture or RLE\n"
    "  glowlife info PATTERN [--fate] [--json]    print its rule, population and cells\n"
    "  glowlife text TEXT... [options]            morph word into word\n"
    "  glowlife morph PICTURE... [options]        morph picture into picture\n"
    "  glowlife clock [options]                   be a desk clock\n"
    "  glowlife list                              name the patterns, colours and rules\n"
    "\n"
    "PATTERN is a file, - for standard input, an apgcode or its Catagolue address,\n"
    "or a built-in name such as acorn. It can be among prose, quotes or code fences.\n"
    "Files can be RLE, .cells, Life 1.05 or 1.06, macrocell or MCell, gzipped or not.\n"
    "\n"
    "Options:\n"
    "  --size WxH         of the picture, in pixels (default: to suit the pattern)\n"
    "  --cell PX          pixels a cell, 2 to 256 (default: the largest that fits)\n"
    "  --speed N          generations a second, up to 1e9 (default: the director's)\n"
    "  --fps N            frames a second (default: 25, or 60 for video)\n"
    "  --from N           start N steps after the pattern as loaded: 1000, 1e9, 2^40\n"
    "  --view X,Y,WxH     show these cells, placed as in Golly (default: follow it)\n"
    "  --loop             find the period and play exactly one, following a spaceship\n"
    "  --rule RULE        in place of the pattern's: HighLife, 345/2/4, B3/S23:T64,48\n"
    "  --look LOOK        radiant, or classic (default: as the palette is)\n"
    "  --palette COLOURS  a name from 'glowlife list', or a list: '#ff0080,#00ffff'\n"
    "  --seed N           of a soup (default: 1), or of a tour (default: any)\n"
    "  --threads N        to draw and encode with (default: one for each processor)\n"
    "  -h, --help         print this\n"
    "  --version          print the version\n"
    "\n"
    "For info:\n"
    "  --fate             say what it does: oscillates, flies, settles, grows...\n"
    "  --json             print one JSON object\n"
    "\n"
    "For the window:\n"
    "  --fullscreen       start in full screen\n"
    "  --show-fps         report the frame rate once a second\n"
    "\n"
    "In place of the window (at 30 frames a second, unless given --fps):\n"
    "  --terminal         play in this terminal, in 24-bit colour\n"
    "  --root             be an XScreenSaver hack: draw in $XSCREENSAVER_WINDOW\n"
    "  --window-id ID     the same, in this X window\n"
    "  --folder PATH      the same as the argument PATH, for XScreenSaver's settings\n"
    "\n";

static const char about_files[] =
    "For a file:\n"
    "  -o, --output FILE  or - for standard output, or f%04d.png for numbered frames\n"
    "  --format FORMAT    gif, webp, apng, png, mp4, webm, mov, rle, rgba for raw frames\n"
    "                     or gray for raw 8-bit light (default: by the file's ending)\n"
    "  --duration SECONDS exactly; the story is fitted to it (default: as it needs)\n"
    "  --generations N    how many to draw (default: one period, or the whole story)\n"
    "  --once             play through and stop on the last frame\n"
    "  --transparent      leave out the ground, in any format that has alpha\n"
    "  --caption TEXT     in the corner: a title, 'generation', or 'Acorn, {generation}'\n"
    "  --sound            give a video the tune that its births play\n"
    "  --max-size SIZE    such as 8M: give up colour, frames and pixels until it fits\n"
    "\n";

static const char about_slides[] =
    "Text, morph and clock play in the window, or write a file if given -o:\n"
    "  --speed N          morphs a second (default: 1)\n"
    "  --hold SECONDS     that each word or picture rests (default: 1)\n"
    "  --then-life        the last picture goes on as Life, for --generations\n"
    "  --font FONT        text, clock: the name of a family, or a font file\n"
    "  --by-letter        text: the letters morph one after another\n"
    "  --invert           morph: light what would be dark in a PNG, JPEG, WebP or SVG\n"
    "  --time TIME        clock: start at 23:59:55 or 2030-12-31T23:59:55 (default: now)\n"
    "  --duration SECONDS clock: of the file, or before Life (default: 10)\n"
    "  --12-hour          clock: with AM and PM\n"
    "\n"
    "Examples:\n"
    "  glowlife --fullscreen\n"
    "  glowlife render gun.rle -o gun.gif\n"
    "  glowlife render pulsar -o pulsar.png --size 1024x1024 --from 2\n"
    "  glowlife render soup -o soup.mp4 --size 1920x1080 --generations 40 --speed 2\n"
    "  glowlife render acorn -o acorn.webp --transparent --max-size 8M\n"
    "  glowlife text Hello Мир -o hello.gif\n"
    "  glowlife morph cat.png dog.png --then-life\n"
    "  glowlife render toad -o - --format gray --size 96x64 | wc -c\n"
    "  echo 'b2o$2o$bo!' | glowlife info - --from 1103 --json\n"
    "\n"
    "Exit status: 0 done, 1 bad input or failed output, 2 wrong usage.\n";

int help_run(void) {
    (void)printf("%s%s%s", about_patterns, about_files, about_slides);
    return STATUS_DONE;
}

static void list_palettes(const char *heading, bool radiant) {
    (void)puts(heading);
    for (int32_t i = 0; i < style_count(); i++) {
        const struct style style = style_at(i);
        if (style.radiant == radiant) {
            (void)printf("  %-10s %s%s\n", style.theme.name, style.theme.description,
                         radiant && i == style_default(true).index ? " (default)" : "");
        }
    }
}

static void list_gallery(void) {
    for (int32_t i = 0; i < gallery_count(); i++) {
        const struct exhibit *exhibit = gallery_at(i);
        char title[EXHIBIT_LINE_BYTES];
        char credit[EXHIBIT_LINE_BYTES];
        if (i == 0 || strcmp(exhibit->group, gallery_at(i - 1)->group) != 0) {
            (void)printf("\nGallery of %s:\n", exhibit->group);
        }
        (void)printf(*exhibit_line(exhibit, 'O', credit) != '\0' ? "  %-24s %s (%s)\n"
                                                                 : "  %-24s %s%s\n",
                     exhibit->name, exhibit_line(exhibit, 'N', title), credit);
    }
}

int list_run(const struct options *options) {
    (void)options;
    (void)puts("Scenes:");
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        (void)printf("  %s\n", glow_scene_at(i)->name);
    }
    list_gallery();
    (void)puts("\nRules:");
    for (const struct rule_name *known = rule_names; known->name != NULL; known++) {
        (void)printf("  %-22s %s\n", known->name, known->rule);
    }
    list_palettes("\nPalettes:", false);
    list_palettes("\nThemes:", true);
    (void)puts(
        "\n--palette takes either. A palette brings the classic look, and a theme the radiant.");
    return STATUS_DONE;
}
