#include "radiant_support.h"

#include <math.h>

tinted new_tinted(const glow_grid *grid) {
    const size_t size = (size_t)grid->width * (size_t)grid->height * sizeof(glow_tint);
    tinted field = {new_generation(grid, life),
                    {-grid->width / 2, -grid->height / 2, grid->width},
                    allocate(size),
                    allocate(size)};
    glow_tints_seed(field.now, grid, &field.land);
    glow_tints_step(field.next, field.now, &field.cells.plan, &field.land);
    return field;
}

void step_tinted(tinted *field, int32_t generations) {
    for (; generations > 0; generations--) {
        const tinted later = {new_generation(&field->cells.next, life), field->land, field->next,
                              field->now};
        free_generation(&field->cells);
        *field = later;
        glow_tints_step(field->next, field->now, &field->cells.plan, &field->land);
    }
}

void free_tinted(tinted *field) {
    free_generation(&field->cells);
    free(field->now);
    free(field->next);
}

moment moment_of(const tinted *field, double cell, double t) {
    const glow_plan *plan = &field->cells.plan;
    return (moment){{.t = (glow_q16)lround(t * GLOW_ONE),
                     .view = {.cell_q16 = (uint32_t)lround(cell * GLOW_ONE)},
                     .plan = plan,
                     .now = field->now,
                     .next = field->next,
                     .embers = GLOW_EMBERS_FADING},
                    .width = (int32_t)(plan->width * cell),
                    .height = (int32_t)(plan->height * cell),
                    .halo = true};
}

uint8_t *draw_moment_so(const moment *shown, way_to_draw way) {
    const int32_t width = shown->width;
    const int32_t height = shown->height;
    const uint32_t cell = shown->desc.view.cell_q16 / GLOW_ONE;
    if (way.scratch_size == 0) {
        way.memory_size = GLOW_RADIANT_BYTES(cell, shown->desc.spark_count);
        way.scratch_size = GLOW_RADIANT_SCRATCH_BYTES(width, 64);
    }
    way.area = way.area.width != 0 ? way.area : (glow_rect){0, 0, width, height};
    glow_wheel wheel;
    glow_wheel_fill(&wheel, glow_theme_at(shown->theme));
    glow_radiant_desc desc = shown->desc;
    desc.wheel = &wheel;
    desc.memory = allocate(way.memory_size);
    desc.memory_size = way.memory_size;
    const size_t halo_size = GLOW_HALO_BYTES(width, height, cell);
    void *halo = allocate(halo_size);
    const glow_target target = {allocate(pixels_in(way.area) * GLOW_PIXEL_BYTES(way.format)),
                                .format = way.format, .scratch = allocate(way.scratch_size),
                                .scratch_size = way.scratch_size};
    glow_radiant frame;
    assert_int_equal(glow_radiant_init(&frame, &desc), GLOW_OK);
    if (shown->mist != NULL) {
        assert_int_equal(glow_radiant_add_mist(&frame, shown->mist, width, height, halo, halo_size),
                         GLOW_OK);
    } else if (shown->halo) {
        assert_int_equal(glow_radiant_add_halo(&frame, width, height, halo, halo_size), GLOW_OK);
    }
    assert_int_equal(glow_radiant_draw(&frame, way.area, &target), GLOW_OK);
    free(target.scratch);
    free(halo);
    free(desc.memory);
    return target.pixels;
}

uint8_t *draw_moment(const moment *shown) {
    return draw_moment_so(shown, (way_to_draw){.format = GLOW_RGBA});
}
