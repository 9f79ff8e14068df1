#define ZLIB_CONST
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "expect.h"

/* Returns the size of the gzip stream. */
static size_t pack(uint8_t *to, size_t room, const void *bytes, size_t size) {
    z_stream stream = {.next_in = bytes, .avail_in = (uInt)size, .avail_out = (uInt)room};
    stream.next_out = to;
    assert_int_equal(deflateInit2(&stream, 9, Z_DEFLATED, MAX_WBITS + 16, 8, Z_RLE), Z_OK);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    assert_int_equal(deflateEnd(&stream), Z_OK);
    return room - stream.avail_out;
}

/* Each level has the one below it in its north-west quarter or, if `full`, in all four. */
static const char *tree_of(const char *leaf, bool full, int top_level) {
    static char text[4096];
    char *end = text + sprintf(text, "[M2]\n%s\n", leaf);
    for (int level = 4; level <= top_level; level++) {
        const int other = full ? level - 3 : 0;
        end += sprintf(end, "%d %d %d %d %d\n", level, level - 3, other, other, other);
    }
    return text;
}

TEST(two_gliders_a_billion_cells_apart_are_ten_cells) {
    static const char *const texts[] = {
        "bo$2bo$3o999999998$1000000001bo$1000000002bo$1000000000b3o!",
        "#Life 1.05\n#P -500000000 0\n.*\n..*\n***\n#P 500000000 1000000000\n.*\n..*\n***\n",
    };
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        struct pattern pattern = read_text(texts[i], NULL);
        assert_int_equal(pattern.population, 10);
        assert_int_equal(pattern.run_count, 6);
        assert_int_equal(pattern.box.width, 1000000003);
        assert_int_equal(pattern.box.height, 1000000003);
        pattern_free(&pattern);
    }
}

TEST(population_is_allowed_up_to_its_limit) {
    expect_corner_under(NULL, "8000000o$8000000o!", 0, 0);
    expect_refusal("8000000o$8000001o!", "population too large");
    expect_refusal("#MCell\n#L 1999999999A", "population too large");
}

TEST(a_caller_can_lower_the_limit_on_population) {
    struct pattern pattern;
    struct failure error;
    assert_false(
        pattern_read(&pattern, "4o!", 3, &(struct pattern_options){.population_max = 3}, &error));
    expect_words(&error, "the limit is 3 cells");
}

TEST(coordinates_are_allowed_up_to_their_limit) {
    expect_corner_under(NULL, "#Life 1.06\n-10000000000 10000000000\n", -10000000000, 10000000000);
    expect_refusal("#Life 1.06\n0 10000000001\n", "coordinate too large");
    expect_refusal("#Life 1.06\n-10000000001 0\n", "coordinate too large");
    expect_refusal("#Life 1.05\n#P 99999999999999999999999 0\n*\n", "coordinate too large");
    expect_refusal("2000000001bo!", "run count too large");
    expect_refusal("#MCell\n#L 99999999999999999999.A", "run count too large");
}

static const char solid[] =
    "********$********$********$********$********$********$********$********$";

TEST(a_macrocell_is_kept_as_a_tree_whatever_it_holds) {
    struct pattern pattern = read_text(tree_of(solid, true, 62), NULL);
    assert_int_equal(pattern.run_count, 0);
    assert_int_equal(pattern.tree.count, 61);
    assert_int_equal(pattern.box.width, INT64_C(1) << 62);
    pattern_free(&pattern);
    expect_corner_under(NULL, tree_of("*$", false, 60), -(INT64_C(1) << 59),
                        1 - (INT64_C(1) << 59));
    expect_cells(tree_of("$", true, 62), "");
    expect_refusal(tree_of("*$", false, 63), "macrocell too large");
}

TEST(a_macrocell_on_a_grid_is_measured_without_being_walked) {
    expect_refusal_under("Life:T0,9", tree_of(solid, true, 30), "population too large");
    expect_refusal_under("Life:T9,9", tree_of(solid, true, 62), "population too large");
    expect_refusal_under("Life:T9,9", tree_of("*$", false, 60), "coordinate too large");
}

TEST(a_file_past_the_limit_is_refused_packed_or_not) {
    char *text = calloc(PATTERN_BYTES_MAX + 1, 1);
    assert_non_null(text);
    expect_bytes_refused(text, PATTERN_BYTES_MAX + 1, "file too large");

    /* 4 GiB, as a stream of 1 MiB again and again. */
    const size_t copies = 4096;
    uint8_t stream[2048];
    const size_t size = pack(stream, sizeof stream, text, 1 << 20);
    for (size_t i = 0; i < copies; i++) {
        memcpy(text + i * size, stream, size);
    }
    expect_bytes_refused(text, copies * size, "too large when unpacked");
    free(text);
}

TEST(gzip_streams_in_a_row_are_one_file) {
    uint8_t bytes[128];
    size_t size = pack(bytes, sizeof bytes, "bo$2b", 5);
    size += pack(bytes + size, sizeof bytes - size, "o$3o!", 5);
    struct pattern pattern;
    struct failure error;
    assert_true(pattern_unpack(&pattern, bytes, size, NULL, &error));
    assert_int_equal(pattern.population, 5);
    pattern_free(&pattern);
}

TEST(gzip_that_is_cut_or_damaged_is_refused) {
    uint8_t bytes[128];
    const size_t size = pack(bytes, sizeof bytes, "bo$2bo$3o!", 10);
    for (size_t cut = 2; cut < size; cut++) {
        expect_bytes_refused(bytes, cut, "truncated");
    }
    bytes[size - 8] ^= 1; /* in the checksum */
    expect_bytes_refused(bytes, size, "damaged gzip");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_gliders_a_billion_cells_apart_are_ten_cells),
        cmocka_unit_test(population_is_allowed_up_to_its_limit),
        cmocka_unit_test(a_caller_can_lower_the_limit_on_population),
        cmocka_unit_test(coordinates_are_allowed_up_to_their_limit),
        cmocka_unit_test(a_macrocell_is_kept_as_a_tree_whatever_it_holds),
        cmocka_unit_test(a_macrocell_on_a_grid_is_measured_without_being_walked),
        cmocka_unit_test(a_file_past_the_limit_is_refused_packed_or_not),
        cmocka_unit_test(gzip_streams_in_a_row_are_one_file),
        cmocka_unit_test(gzip_that_is_cut_or_damaged_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
