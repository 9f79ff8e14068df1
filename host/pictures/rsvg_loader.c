#include "rsvg_loader.h"

#include "loader.h"

#ifdef __APPLE__
#define LIBRARY "librsvg-2.2.dylib"
#else
#define LIBRARY "librsvg-2.so.2"
#endif

#define ENTRY(result, name, ...) {#name, (void **)&rsvg.name},

struct rsvg_functions rsvg;

bool rsvg_load(struct failure *failure) {
    static const struct loader_function functions[] = {RSVG_FUNCTIONS(ENTRY)};
    return loader_load(LIBRARY, functions, sizeof functions / sizeof *functions, failure) ||
           fail(failure, "that needs librsvg 2.52 or later: %s", failure->text);
}
