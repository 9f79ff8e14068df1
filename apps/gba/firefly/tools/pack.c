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
static struct tile_set sets[WORLDS], room;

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

/* A level holds no pointer, so its bytes are the same on the console. */
static void print_level(const struct level *level, int32_t number) {
    uint32_t words[sizeof *level / sizeof(uint32_t)];
    memcpy(words, level, sizeof words);
    printf("_Static_assert(sizeof(struct level) == %zu, \"as on the host\");\n", sizeof words);
    printf("static const union { uint32_t words[%zu]; struct level level; } level_%d = {{\n",
           sizeof words / sizeof words[0], number);
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        print_number(words[i], (int32_t)i);
    }
    printf("}};\nstatic const uint16_t walls_%d[] = {\n", number);
    for (int32_t i = 0; i < level->width * level->height; i++) {
        print_number(
            tiles_add_cell(&sets[level->world], &room, level, i % level->width, i / level->width),
            i);
    }
    puts("};");
}

static const char *file_name(const char *path) {
    return strrchr(path, '/') != NULL ? strrchr(path, '/') + 1 : path;
}

static bool in_story(const char *path) {
    return isdigit((unsigned char)*file_name(path));
}

static const char *fixed_name(const struct source *source) {
    static const char *const names[] = {"endless", "moss",   "crystal", "tide",
                                        "ember",   "beyond", "opening", "ending"};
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
            level.bounds = level.rock; /* nobody flies in a scene, so its grates need not be seen */
        }
        print_level(&level, i);
        if (!in_story(name)) {
            printf("const struct cave cave_%s = {&level_%d.level, walls_%d};\n",
                   fixed_name(&source), i, i);
        } else if (level.world < world || level.endless) {
            source_fail(&source,
                        "the story goes through moss, crystal, tide and ember, and is not endless");
        } else if (++in_world[level.world] > WORLD_LEVELS_MAX) {
            source_fail(&source, "a world has up to %d levels", WORLD_LEVELS_MAX);
        } else {
            world = level.world;
        }
    }
    puts("const struct cave story_caves[] = {");
    for (int32_t i = 0; i < count; i++) {
        if (in_story(paths[i])) {
            printf("{&level_%d.level, walls_%d},\n", i, i);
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
        if (strcmp(sheet->name, "lantern") == 0 && count > ART_CAVE_SPRITE_TILES_MAX) {
            source_fail(&art->source, "the sprites above the lantern need more than %d tiles",
                        ART_CAVE_SPRITE_TILES_MAX);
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

static void print_room(void) {
    puts("const uint32_t room_tiles[] = {");
    for (int32_t i = 0; i < room.count; i++) {
        print_tile(&room.tiles[i]);
    }
    puts("};\n_Alignas(4) const uint16_t room_colors[] =");
    print_colors(art_colors(room.art, "room"));
    puts(";\n_Alignas(4) const uint16_t door_colors[] =");
    print_colors(art_colors(room.art, "doors"));
    puts(";");
}

int main(int argc, char **argv) {
    static struct art_file sprites;
    static struct art_file room_art;
    static char paths[WORLDS + 2][FILENAME_MAX];
    if (argc < 3) {
        fputs("usage: firefly-pack ART_FOLDER LEVEL... > FILE.c\n", stderr);
        return 2;
    }
    read_art(&sprites, paths[WORLDS], argv[1], "sprites");
    read_art(&room_art, paths[WORLDS + 1], argv[1], "room");
    tiles_start_room(&room, &room_art);
    for (int32_t world = 0; world < WORLDS; world++) {
        read_art(&arts[world], paths[world], argv[1], world_names[world]);
        sets[world].art = &arts[world];
        sets[world].most = ART_WORLD_TILES_MAX;
    }
    puts("#include \"firefly/art.h\"");
    print_caves(argv + 2, argc - 2);
    print_worlds();
    print_room();
    print_sprites(&sprites);
    return finish_printing(EXIT_SUCCESS);
}
