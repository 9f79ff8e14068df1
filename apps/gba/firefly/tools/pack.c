/* firefly-pack ART_FOLDER LEVEL...: prints the C that defines what art.h declares.
 *
 * A level whose file name starts with a digit joins the story, in the order given. The endless
 * level and the scenes become cave_NAME. */
#include "level_file.h"
#include "tiles.h"
#include "tools/finish.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static struct art_file arts[WORLDS];
static struct tile_set sets[WORLDS];

static void read_art(struct art_file *art, char path[FILENAME_MAX], const char *folder,
                     const char *name) {
    snprintf(path, FILENAME_MAX, "%s/%s.txt", folder, name);
    art_file_read(art, path);
}

static void print_number(uint32_t number, int32_t index) {
    printf("%#x,%s", number, index % 16 == 15 ? "\n" : "");
}

static void print_colors(const uint16_t *colors) {
    puts("{");
    for (int32_t i = 0; i < ART_COLORS; i++) {
        print_number(colors[i], i);
    }
    puts("}");
}

static void print_tile(const struct tile *tile) {
    for (int32_t y = 0; y < CELL; y++) {
        uint32_t word = 0;
        for (int32_t x = 0; x < CELL; x++) {
            word |= (uint32_t)tile->pixels[y][x] << (4 * x);
        }
        print_number(word, 2 * y + 1);
    }
}

static void print_words(const uint32_t words[LEVEL_WORDS]) {
    puts("{");
    for (int32_t i = 0; i < LEVEL_WORDS; i++) {
        print_number(words[i], i);
    }
    puts("},");
}

static void print_level(const struct level *level, int32_t number) {
    printf("static const struct level level_%d = {\"", number);
    const char *const texts[] = {level->name, level->hint};
    for (int32_t i = 0; i < 2; i++) {
        for (const char *c = texts[i]; *c != '\0'; c++) {
            printf("\\%03o", *c);
        }
        fputs(i == 0 ? "\", \"" : "\",\n", stdout);
    }
    printf("%d, %d, %d, %d, %d, %d, %d, {%d, %d}, {%d, %d},\n{", level->world, level->period,
           level->width, level->height, level->spark_count, level->ring_count, level->endless,
           level->start.x, level->start.y, level->exit.x, level->exit.y);
    for (const struct spark *spark = level->sparks; spark < level->sparks + LEVEL_SPARKS_MAX;
         spark++) {
        printf("{{%d, %d}, %d},", spark->at.x, spark->at.y, spark->generation);
    }
    puts("}, {");
    for (int32_t i = 0; i < LEVEL_RINGS_MAX; i++) {
        printf("{%d, %d},", level->rings[i].x, level->rings[i].y);
    }
    puts("}, {");
    for (int32_t y = 0; y < level->height; y++) {
        putchar('{');
        for (int32_t x = 0; x < level->width; x++) {
            printf("%d,", level->ground[y][x]);
        }
        puts("},");
    }
    puts("},");
    print_words(level->cells);
    print_words(level->rock);
    printf("};\nstatic const uint16_t walls_%d[] = {\n", number);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        const struct tile tile =
            tile_of_ground(&arts[level->world], level, i % level->width, i / level->width);
        print_number(tiles_add(&sets[level->world], &tile, ART_WALL_BANK), i);
    }
    puts("};");
}

static const char *file_name(const char *path) {
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

static bool in_story(const char *path) {
    return isdigit((unsigned char)*file_name(path));
}

/* Nobody flies in a scene, so its grates need not be seen. */
static void open_grates(struct level *level) {
    for (int32_t i = 0; i < level->width * level->height; i++) {
        uint8_t *ground = &level->ground[i / level->width][i % level->width];
        *ground = *ground == GROUND_GRATE ? GROUND_AIR : *ground;
    }
}

static const char *fixed_name(const struct source *source) {
    static const char *const names[] = {"endless", "moss", "crystal", "ember", "ending"};
    const char *file = file_name(source->path);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        if (strcspn(file, ".") == strlen(names[i]) &&
            strncmp(file, names[i], strlen(names[i])) == 0) {
            return names[i];
        }
    }
    source_fail(source,
                "to join the story, the file's name must start with a digit, as 1-7.txt does");
}

static void print_caves(char **paths, int32_t count) {
    static struct level level;
    int32_t in_world[WORLDS] = {0};
    int32_t world = 0;
    for (int32_t i = 0; i < count; i++) {
        const struct source source = {.path = paths[i]};
        const char *name = file_name(paths[i]);
        level_file_read(&level, paths[i]);
        if (!in_story(name) && !level.endless) {
            open_grates(&level);
        }
        print_level(&level, i);
        if (!in_story(name)) {
            printf("const struct cave cave_%s = {&level_%d, walls_%d};\n", fixed_name(&source), i,
                   i);
        } else if (level.world < world || level.endless) {
            source_fail(&source,
                        "the story goes through moss, crystal and ember, and is not endless");
        } else if (++in_world[level.world] > WORLD_LEVELS_MAX) {
            source_fail(&source, "a world has up to %d levels", WORLD_LEVELS_MAX);
        } else {
            world = level.world;
        }
    }
    puts("const struct cave story_caves[] = {");
    for (int32_t i = 0; i < count; i++) {
        if (in_story(paths[i])) {
            printf("{&level_%d, walls_%d},\n", i, i);
        }
    }
    puts("};\nconst int32_t story_cave_count = sizeof story_caves / sizeof story_caves[0];");
}

static void print_layer(int32_t world, const char *name) {
    const struct picture *picture = art_picture(&arts[world], name, ART_SIDE_MAX, ART_SIDE_MAX);
    puts(", {");
    for (int32_t i = 0; i < ART_MAP_SIDE * ART_MAP_SIDE; i++) {
        const struct tile tile = tile_cut(picture, i % ART_MAP_SIDE, i / ART_MAP_SIDE);
        print_number(tiles_add(&sets[world], &tile, ART_DISTANCE_BANK), i);
    }
    puts("}");
}

static void print_worlds(void) {
    puts("const struct world_art world_arts[] = {");
    for (int32_t world = 0; world < WORLDS; world++) {
        putchar('{');
        print_colors(art_colors(&arts[world], "walls"));
        putchar(',');
        print_colors(art_colors(&arts[world], "distance"));
        print_layer(world, "near");
        print_layer(world, "far");
        puts(", (const uint32_t[]){");
        for (int32_t i = 0; i < sets[world].count; i++) {
            print_tile(&sets[world].tiles[i]);
        }
        printf("}, %d, %d},\n", sets[world].count, arts[world].glow);
    }
    puts("};");
}

static void print_sprites(const struct art_file *art) {
    const struct picture *end = art->pictures + art->picture_count;
    int32_t count = 0;
    for (const struct picture *sheet = art->pictures; sheet < end; sheet++) {
        const int32_t side = sheet->height;
        if ((side != 8 && side != 16 && side != 32) || sheet->width % side != 0) {
            source_fail(&art->source, "%s must be a row of squares of 8, 16 or 32", sheet->name);
        }
        printf("const struct sheet sheet_%s = {%d, %d, %d};\n", sheet->name, count,
               side * side / (CELL * CELL), side);
        count += sheet->width * side / (CELL * CELL);
    }
    if (count > ART_SPRITE_TILES_MAX) {
        source_fail(&art->source, "the sprites need more than %d tiles", ART_SPRITE_TILES_MAX);
    }
    printf("const uint32_t sprite_tile_count = %d;\nconst uint32_t sprite_tiles[] = {\n", count);
    for (const struct picture *sheet = art->pictures; sheet < end; sheet++) {
        const int32_t across = sheet->height / CELL;
        for (int32_t i = 0; i < sheet->width / CELL * across; i++) {
            const struct tile tile =
                tile_cut(sheet, i / (across * across) * across + i % across, i / across % across);
            print_tile(&tile);
        }
    }
    puts("};\n_Alignas(4) const uint16_t sprite_colors[] =");
    print_colors(art_colors(art, "sprites"));
    puts(";");
}

int main(int argc, char **argv) {
    static struct art_file sprites;
    static char paths[WORLDS + 1][FILENAME_MAX];
    if (argc < 3) {
        fputs("usage: firefly-pack ART_FOLDER LEVEL... > FILE.c\n", stderr);
        return 2;
    }
    read_art(&sprites, paths[WORLDS], argv[1], "sprites");
    for (int32_t world = 0; world < WORLDS; world++) {
        read_art(&arts[world], paths[world], argv[1], world_names[world]);
        sets[world].art = &arts[world];
    }
    puts("#include \"firefly/art.h\"");
    print_caves(argv + 2, argc - 2);
    print_worlds();
    print_sprites(&sprites);
    return finish_printing(EXIT_SUCCESS);
}
