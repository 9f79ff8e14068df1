#include "loader.h"

#include <dlfcn.h>

bool loader_load(const char *library, const struct loader_function *functions, size_t count,
                 struct failure *failure) {
    void *handle = dlopen(library, RTLD_LAZY);
    bool loaded = handle != NULL;
    for (size_t i = 0; loaded && i < count; i++) {
        *functions[i].pointer = dlsym(handle, functions[i].name);
        loaded = *functions[i].pointer != NULL;
    }
    return loaded || fail(failure, "%s", dlerror());
}
