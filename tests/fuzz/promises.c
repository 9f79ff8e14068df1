#include "promises.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

void require(bool promise) {
    if (!promise) {
        abort();
    }
}

/* The C library is the judge of UTF-8. */
static void check_text(const char *text, bool has_lines) {
    static bool ready;
    ready = ready || setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    require(ready);
    for (size_t left = strlen(text); left > 0;) {
        wchar_t c = 0;
        const size_t length = mbrtowc(&c, text, left, &(mbstate_t){0});
        require(length >= 1 && length <= 4);
        require((c >= ' ' && c < 0x7F) || c >= 0xA0 || (c == '\n' && has_lines));
        text += length;
        left -= length;
    }
}

void check_error(const struct failure *error) {
    require(error->text[0] != '\0');
    check_text(error->text, false);
}

static int by_row_and_column(const void *left, const void *right) {
    const struct pattern_run *first = left;
    const struct pattern_run *second = right;
    const int64_t lead = first->y == second->y ? first->x - second->x : first->y - second->y;
    return (lead > 0) - (lead < 0);
}

static void check_side(int64_t first, int64_t end, int64_t box_start, int64_t box_length,
                       int32_t bound) {
    require(first == box_start && end == box_start + box_length);
    require(first >= -PATTERN_COORDINATE_MAX && end - 1 <= PATTERN_COORDINATE_MAX);
    require(bound == 0 || (first >= -(bound / 2) && end <= bound - bound / 2));
}

static void check_tree(const struct pattern *pattern) {
    const struct macrocell *tree = &pattern->tree;
    require(pattern->run_count == 0 && pattern->population == 0);
    require(!bounds_exist(&pattern->rule.bounds) && pattern->box.width > 0);
    for (uint32_t i = 1; i < tree->count; i++) {
        const struct macrocell_node *node = &tree->nodes[i];
        for (int quarter = 0; !node->raster && quarter < 4; quarter++) {
            const uint32_t child = node->quarters[quarter];
            require(node->level == 1
                        ? child < (uint32_t)pattern->rule.states
                        : child == 0 || (child < i && tree->nodes[child].level == node->level - 1));
        }
    }
}

static void check_cells(struct pattern *pattern) {
    struct pattern_run *runs = pattern->runs;
    const struct region box = pattern->box;
    if (pattern->run_count == 0) {
        require(pattern->population == 0 && (box.x | box.y | box.width | box.height) == 0);
        return;
    }
    qsort(runs, pattern->run_count, sizeof *runs, by_row_and_column);
    int64_t population = 0;
    int64_t left = INT64_MAX;
    int64_t right = INT64_MIN;
    for (size_t i = 0; i < pattern->run_count; i++) {
        require(runs[i].length > 0 && runs[i].state > 0 && runs[i].state < pattern->rule.states);
        require(i == 0 || runs[i].y != runs[i - 1].y ||
                runs[i].x >= runs[i - 1].x + runs[i - 1].length);
        population += runs[i].length;
        left = runs[i].x < left ? runs[i].x : left;
        right = runs[i].x + runs[i].length > right ? runs[i].x + runs[i].length : right;
    }
    require(population == pattern->population && population <= FUZZ_POPULATION_MAX);
    check_side(left, right, box.x, box.width, pattern->rule.bounds.width);
    check_side(runs[0].y, runs[pattern->run_count - 1].y + 1, box.y, box.height,
               pattern->rule.bounds.height);
}

void check_result(bool read, struct pattern *pattern, const struct failure *error) {
    if (!read) {
        require(pattern->runs == NULL && pattern->tree.nodes == NULL);
        check_error(error);
        return;
    }
    check_text(pattern->name, false);
    check_text(pattern->comments, true);
    check_text(pattern->warning, false);
    if (pattern->tree.nodes != NULL) {
        check_tree(pattern);
    } else {
        check_cells(pattern);
    }
    pattern_free(pattern);
}
