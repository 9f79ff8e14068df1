/* How each of the cartridge's host programs ends. */
#ifndef GBA_TOOLS_FINISH_H
#define GBA_TOOLS_FINISH_H

#include <stdio.h>

/* Returns `status`, or else 1 and says why if anything that was printed did not arrive. */
static inline int finish_printing(int status) {
    if (fflush(stdout) != 0 || ferror(stdout)) {
        perror("standard output");
        return 1;
    }
    return status;
}

#endif
