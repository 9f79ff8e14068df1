/* Threads that share a task with the caller. */
#ifndef HOST_WORKERS_H
#define HOST_WORKERS_H

#include <stdint.h>

#include "failure.h"

#define WORKERS_MAX 64

/* Takes parts of the work until none is left. The caller is worker 0. */
typedef void workers_task(void *subject, int32_t worker);

/* Code that only runs tasks links no threads, which a web page lacks. */
struct workers {
    int32_t count;
    /* Returns when all who took up the task have finished. Some may never wake for it. */
    void (*run)(struct workers *workers, workers_task *task, void *subject);
};

/* `count` includes the caller; 0: one for each processor. NULL after a failure. */
struct workers *workers_open(int32_t count, struct failure *failure);
void workers_close(struct workers *workers); /* NULL is allowed */

#endif
