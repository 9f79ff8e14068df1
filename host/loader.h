/* Loads a shared library only when it is needed. Some bring dozens of others with them, which would
 * take longer to start than most commands take to run. */
#ifndef HOST_LOADER_H
#define HOST_LOADER_H

#include <stddef.h>

#include "failure.h"

struct loader_function {
    const char *name;
    void **pointer; /* gets its address */
};

/* Finds each function in the library or in one that it uses. The library stays for good; NULL is
 * the program itself. The message of a failure is only the system's reason. */
bool loader_load(const char *library, const struct loader_function *functions, size_t count,
                 struct failure *failure);

#endif
