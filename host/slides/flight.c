#include "flight.h"

#include <math.h>
#include <stdlib.h>

#include "flow.h"

/* The part of the whole flight in which one dot moves, and its dye at each end. */
struct turn {
    glow_q16 start, length;
    struct dye from, to;
};

enum { RADIUS_MIN = 3 * GLOW_SUBPX / 4, TURN_MIN = GLOW_ONE * 3 / 10 };

/* A piece as the library takes it. */
struct end {
    const struct piece *piece;
    glow_grid cells;
    glow_view view;
};

static uint32_t count_dots(const struct piece *piece) {
    uint32_t count = 0;
    for (int32_t i = 0; i < piece->width * piece->height; i++) {
        count += piece->tones[i] != 0;
    }
    return count;
}

/* The caller frees the words, which are NULL if there is no memory. */
static struct end make_end(const struct piece *piece, const struct flight_desc *desc) {
    static const struct piece none = {.width = 1, .height = 1, .cell = GLOW_CELL_MIN};
    const struct piece *shape = piece->tones != NULL ? piece : &none;
    struct end end = {.piece = piece, .view = piece_view(shape, desc->width, desc->height)};
    uint32_t *words = malloc(GLOW_GRID_WORDS(shape->width, shape->height) * sizeof *words);
    if (words != NULL) {
        glow_grid_init(&end.cells, words, shape->width, shape->height);
        for (int32_t i = 0; i < piece->width * piece->height; i++) {
            glow_grid_set(&end.cells, i % piece->width, i / piece->width, piece->tones[i] != 0);
        }
    }
    return end;
}

/* The index in the piece of the cell whose centre this is. */
static int32_t cell_at(const struct end *end, glow_point point, int32_t shift) {
    const int32_t pitch = end->view.cell * GLOW_SUBPX;
    return (point.y * (1 << shift) - end->view.y) / pitch * end->piece->width +
           (point.x * (1 << shift) - end->view.x) / pitch;
}

/* Area and brightness each take the root of the tone, so that the dot's light is in proportion. */
static void shade(uint16_t *radius, uint8_t *light, uint8_t tone) {
    const double root = sqrt(tone / (double)UINT8_MAX);
    *radius = (uint16_t)lround(fmax(*radius * sqrt(root), RADIUS_MIN));
    *light = (uint8_t)lround(*light * root);
}

static void shade_dot(glow_dot *dot, const struct end *from, const struct end *to, int32_t shift) {
    if (dot->light_from == 0 || dot->light_to != 0) {
        const uint8_t tone = to->piece->tones[cell_at(to, dot->to, shift)];
        shade(&dot->radius_to, &dot->light_to, tone);
    }
    if (dot->light_from != 0) {
        const uint8_t tone = from->piece->tones[cell_at(from, dot->head, shift)];
        shade(&dot->radius_from, &dot->light_from, tone);
    }
    /* As in the library, a dot is no larger at its dark end. */
    const uint16_t smaller = dot->radius_from < dot->radius_to ? dot->radius_from : dot->radius_to;
    dot->radius_from = dot->light_from == 0 ? smaller : dot->radius_from;
    dot->radius_to = dot->light_to == 0 ? smaller : dot->radius_to;
}

static struct dye dye_at(const struct end *end, glow_point point, int32_t shift) {
    const glow_rgb *colors = end->piece->colors;
    return colors != NULL ? (struct dye){colors[cell_at(end, point, shift)], UINT8_MAX}
                          : (struct dye){0};
}

/* A dot that is dark at one end has the dye of the other all the way. */
static void dye_dot(struct turn *turn, const glow_dot *dot, const struct end *from,
                    const struct end *to, int32_t shift) {
    turn->from = dot->light_from != 0 ? dye_at(from, dot->head, shift) : dye_at(to, dot->to, shift);
    turn->to = dot->light_to != 0 ? dye_at(to, dot->to, shift) : turn->from;
}

/* A letter sets off when the one before it is half way, or sooner if there are many. */
static struct turn turn_at(const struct end *end, glow_point point, int32_t shift) {
    const uint32_t count = (uint32_t)end->piece->letter_count;
    if (count < 2) {
        return (struct turn){.length = GLOW_ONE};
    }
    const uint32_t letter = end->piece->letters[cell_at(end, point, shift)];
    const glow_q16 share = 2 * GLOW_ONE / (count + 1);
    const glow_q16 length = share > TURN_MIN ? share : TURN_MIN;
    return (struct turn){(GLOW_ONE - length) * letter / (count - 1), .length = length};
}

/* The pixels that a dot can light at this place. */
static glow_rect reach_at(const glow_dot *dot, glow_point point, int32_t shift) {
    const int32_t radius = dot->radius_from > dot->radius_to ? dot->radius_from : dot->radius_to;
    const int32_t pixels = radius / GLOW_SUBPX + 2;
    return (glow_rect){point.x * (1 << shift) / GLOW_SUBPX - pixels,
                       point.y * (1 << shift) / GLOW_SUBPX - pixels, 2 * pixels + 1,
                       2 * pixels + 1};
}

static void note_motion(struct flight *flight, const glow_dot *dot) {
    if (dot->head.x != dot->to.x || dot->head.y != dot->to.y ||
        dot->radius_from != dot->radius_to || dot->light_from != dot->light_to) {
        const int32_t shift = flight->morph.shift;
        flight->moving = glow_rect_join(flight->moving, reach_at(dot, dot->head, shift));
        flight->moving = glow_rect_join(flight->moving, reach_at(dot, dot->to, shift));
    }
}

/* `spare` is a morph of the same screen, to work in. */
static bool match(glow_morph *morph, glow_morph *spare, const struct end *from,
                  const struct end *to) {
    if (glow_morph_start(morph, &from->cells, &from->view) != GLOW_OK ||
        glow_morph_start(spare, &to->cells, &to->view) != GLOW_OK) {
        return false;
    }
    const bool solid = from->piece->grain != GRAIN_STROKES || to->piece->grain != GRAIN_STROKES;
    if (solid && morph->count > 0 && spare->count > 0) {
        return flow_match(morph, spare);
    }
    return glow_morph_aim(morph, 0, &to->cells, &to->view) == GLOW_OK &&
           glow_morph_match(morph, UINT32_MAX);
}

static bool add_dots(struct flight *flight, const struct flight_desc *desc, const struct end *from,
                     const struct end *to) {
    glow_morph *all = &flight->morph;
    glow_morph part;
    glow_morph_init(&part, all->dots + all->count, all->capacity - all->count, desc->width,
                    desc->height);
    if (from->cells.words == NULL || to->cells.words == NULL ||
        !match(&part, &flight->moment, from, to)) {
        return false;
    }
    for (uint32_t i = 0; i < part.count; i++) {
        glow_dot *dot = &part.dots[i];
        struct turn *turn = &flight->turns[all->count++];
        *turn = (struct turn){.length = GLOW_ONE};
        if (desc->by_letter) {
            /* With nothing to fly to, a dot's `to` is its own place. */
            *turn = turn_at(to->piece->letter_count > 0 ? to : from, dot->to, part.shift);
        }
        dye_dot(turn, dot, from, to, part.shift);
        shade_dot(dot, from, to, part.shift);
        note_motion(flight, dot);
    }
    return true;
}

bool flight_plan(struct flight *flight, const struct flight_desc *desc, struct failure *failure) {
    flight_clear(flight);
    uint32_t room = 1;
    for (int i = 0; i < SLIDE_PIECES; i++) {
        const uint32_t old = count_dots(&desc->from->pieces[i]);
        const uint32_t new = count_dots(&desc->to->pieces[i]);
        room += old > new ? old : new;
    }
    glow_morph_init(&flight->morph, calloc(room, sizeof(glow_dot)), room, desc->width,
                    desc->height);
    glow_morph_init(&flight->moment, calloc(room, sizeof(glow_dot)), room, desc->width,
                    desc->height);
    flight->turns = calloc(room, sizeof *flight->turns);
    flight->dyes = calloc(room, sizeof *flight->dyes);
    flight->views[0] = piece_view(&desc->from->pieces[0], desc->width, desc->height);
    flight->views[1] = piece_view(&desc->to->pieces[0], desc->width, desc->height);
    bool planned = flight->morph.dots != NULL && flight->moment.dots != NULL &&
                   flight->turns != NULL && flight->dyes != NULL;
    for (int i = 0; planned && i < SLIDE_PIECES; i++) {
        const struct end from = make_end(&desc->from->pieces[i], desc);
        const struct end to = make_end(&desc->to->pieces[i], desc);
        planned = add_dots(flight, desc, &from, &to);
        free(from.cells.words);
        free(to.cells.words);
    }
    return planned || fail(failure, "out of memory for %u dots", room);
}

void flight_clear(struct flight *flight) {
    free(flight->morph.dots);
    free(flight->moment.dots);
    free(flight->turns);
    free(flight->dyes);
    *flight = (struct flight){0};
}

static glow_point point_of(const glow_disc *disc, int32_t shift) {
    return (glow_point){(int16_t)(disc->x >> shift), (int16_t)(disc->y >> shift)};
}

/* A picture has one `t`, so each dot is stopped at its own and becomes the start of a morph. */
void flight_at(struct flight *flight, glow_q16 t) {
    glow_morph *moment = &flight->moment;
    moment->count = 0;
    flight->t = t;
    for (uint32_t i = 0; i < flight->morph.count; i++) {
        const struct turn turn = flight->turns[i];
        const uint64_t past =
            t > turn.start ? (uint64_t)(t - turn.start) * GLOW_ONE / turn.length : 0;
        const glow_q16 own = past < GLOW_ONE ? (glow_q16)past : GLOW_ONE;
        glow_disc discs[2];
        const int32_t count = glow_morph_discs(&flight->morph, i, own, discs);
        if (count > 0) {
            const glow_point head = point_of(&discs[0], moment->shift);
            const uint16_t radius = (uint16_t)discs[0].radius;
            const uint8_t light =
                (uint8_t)((discs[0].light * (uint32_t)count * UINT8_MAX + GLOW_ONE / 2) / GLOW_ONE);
            flight->dyes[moment->count] = dye_between(turn.from, turn.to, dye_progress(own));
            moment->dots[moment->count++] = (glow_dot){
                head, point_of(&discs[count - 1], moment->shift), head, radius, radius, light,
                light};
        }
    }
}
