#include "harfbuzz_loader.h"

#include "loader.h"

#ifdef __APPLE__
#define LIBRARY NULL /* its linker keeps the library in the program */
#else
#define LIBRARY "libharfbuzz.so.0"
#endif

#define ENTRY(name) {"hb_" #name, (void **)&hb.name},

struct harfbuzz_functions hb;

bool harfbuzz_load(struct failure *failure) {
    static const struct loader_function functions[] = {HARFBUZZ_FUNCTIONS(ENTRY)};
    return loader_load(LIBRARY, functions, sizeof functions / sizeof *functions, failure) ||
           fail(failure, "--font needs HarfBuzz: %s", failure->text);
}
