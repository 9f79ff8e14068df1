#include "subject.h"

#include <stdlib.h>
#include <string.h>

enum { DYING_LIGHT = 120 }; /* of the first dying state */

void subject_darken(struct subject *subject) {
    subject->t = 0;
    subject->near = NULL;
    subject->far = NULL;
    subject->dots = NULL;
}

void subject_close(struct subject *subject) {
    free(subject->excerpt.words.bytes);
    free(subject->density.memory.bytes);
    free(subject->flying_dots.bytes);
}

uint8_t subject_dying_light(const struct subject *subject, int32_t state) {
    const int32_t states = universe_rule(subject->excerpt.step.universe)->states;
    return (uint8_t)(state < 2 || state >= states
                         ? 0
                         : DYING_LIGHT * (states - state + 1) / (states - 1));
}

/* Puts the cells at rest in the spare grid. False if they cannot be dots. */
static bool gather_cells(struct subject *subject) {
    struct excerpt *excerpt = &subject->excerpt;
    if (subject->near == NULL) {
        return false;
    }
    universe_read(excerpt->step.universe, excerpt->step.moment, excerpt->area.x, excerpt->area.y,
                  &excerpt->spare);
    universe_add_dying(excerpt->step.universe, excerpt->step.moment, excerpt->area.x,
                       excerpt->area.y, &excerpt->spare);
    return excerpt_dots(excerpt) <= SUBJECT_DOTS_MAX;
}

/* Gives each dot that will stay the light of its cell. */
static void dim_dots(struct subject *subject, bool resting) {
    const struct excerpt *excerpt = &subject->excerpt;
    const glow_morph *morph = &subject->flying;
    const glow_view view = excerpt_whole_view(excerpt, &subject->camera);
    const bool has_states = universe_rule(excerpt->step.universe)->states > 2;
    for (uint32_t i = 0; has_states && i < morph->count; i++) {
        glow_dot *dot = &morph->dots[i];
        if (dot->light_to != 0) {
            const uint8_t state =
                excerpt_state(excerpt, excerpt_cell_of(excerpt, &view, morph, dot));
            dot->light_to = state == 1 ? UINT8_MAX : subject_dying_light(subject, state);
            dot->light_from = resting ? dot->light_to : dot->light_from;
        }
    }
}

/* Makes room for more flying dots. */
static bool reserve_dots(struct subject *subject, uint32_t count) {
    glow_morph *morph = &subject->flying;
    morph->capacity = count > morph->count ? count : morph->count;
    morph->dots = buffer_reserve(&subject->flying_dots, morph->capacity * sizeof *morph->dots);
    return morph->dots != NULL;
}

void subject_take_off(struct subject *subject) {
    const glow_morph *dots = subject->dots;
    subject->left_t = dots != NULL ? subject->t : 0;
    subject->can_fly = dots == &subject->flying;
    if (dots != NULL && !subject->can_fly) {
        subject->flying = *dots;
        subject->can_fly =
            dots->count > 0 && dots->count <= SUBJECT_DOTS_MAX && reserve_dots(subject, 0);
        if (subject->can_fly) {
            memcpy(subject->flying.dots, dots->dots, dots->count * sizeof *dots->dots);
        }
    } else if (gather_cells(subject) &&
               excerpt_start_dots(subject->near, &subject->camera, &subject->flying,
                                  &subject->flying_dots)) {
        dim_dots(subject, true);
        subject->can_fly = true;
    }
}

bool subject_aim(struct subject *subject) {
    if (!subject->can_fly || !gather_cells(subject) ||
        !reserve_dots(subject, excerpt_dots(subject->near))) {
        return false;
    }
    const glow_view view = excerpt_whole_view(subject->near, &subject->camera);
    if (glow_morph_aim(&subject->flying, subject->left_t, &subject->near->spare, &view) !=
        GLOW_OK) {
        return false;
    }
    subject_darken(subject);
    subject->dots = &subject->flying;
    return true;
}

bool subject_match(struct subject *subject, uint32_t effort) {
    if (subject->dots != &subject->flying) {
        return true;
    }
    const bool matched = glow_morph_match(&subject->flying, effort);
    if (matched) {
        dim_dots(subject, false);
    }
    return matched;
}
