#include "workers.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One frame's task follows another sooner than a sleeping thread wakes. */
enum { YIELDS_BEFORE_SLEEP = 200 };

struct pool {
    struct workers workers;
    pthread_mutex_t lock;
    pthread_cond_t started, finished;
    pthread_t threads[WORKERS_MAX]; /* from 1 */
    int32_t numbered;               /* threads that have taken their number */
    atomic_uint job;                /* counts up */
    atomic_uint busy;               /* threads that are inside the job */
    bool closing;
    workers_task *task; /* NULL once no more may join the job */
    void *subject;
};

/* Without the lock, waits a little while a count is, or is not, at a value. */
static void linger(struct pool *pool, atomic_uint *count, unsigned value, bool while_equal) {
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && (*count == value) == while_equal; i++) {
        sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
}

static void *work(void *argument) {
    struct pool *pool = argument;
    unsigned done = 0;
    pthread_mutex_lock(&pool->lock);
    const int32_t number = ++pool->numbered;
    while (!pool->closing) {
        workers_task *task = pool->task;
        if (task == NULL || pool->job == done) {
            pthread_cond_wait(&pool->started, &pool->lock);
            continue;
        }
        done = pool->job;
        pool->busy++;
        pthread_mutex_unlock(&pool->lock);
        task(pool->subject, number);
        pthread_mutex_lock(&pool->lock);
        pool->busy--;
        pthread_cond_signal(&pool->finished);
        linger(pool, &pool->job, done, true);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

static void run(struct workers *workers, workers_task *task, void *subject) {
    struct pool *pool = (struct pool *)workers;
    pthread_mutex_lock(&pool->lock);
    pool->job++;
    pool->task = task;
    pool->subject = subject;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);

    task(subject, 0);

    pthread_mutex_lock(&pool->lock);
    pool->task = NULL;
    linger(pool, &pool->busy, 0, false);
    while (pool->busy > 0) {
        pthread_cond_wait(&pool->finished, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
}

/* Returns an errno. The threads block all signals, so that handlers run on the caller's. */
static int start_threads(struct pool *pool, long count) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = 0;
    while (error == 0 && pool->workers.count < count && pool->workers.count < WORKERS_MAX) {
        error = pthread_create(&pool->threads[pool->workers.count], NULL, work, pool);
        pool->workers.count += error == 0;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return error;
}

struct workers *workers_open(int32_t count, struct failure *failure) {
    struct pool *pool = calloc(1, sizeof *pool);
    if (pool == NULL) {
        fail(failure, "out of memory");
        return NULL;
    }
    pool->workers = (struct workers){1, run};
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->started, NULL);
    pthread_cond_init(&pool->finished, NULL);
    const long wanted = count > 0 ? count : sysconf(_SC_NPROCESSORS_ONLN);
    const int error = start_threads(pool, wanted);
    if (error != 0) {
        fail(failure, "cannot start %ld threads: %s", wanted, strerror(error));
        workers_close(&pool->workers);
        return NULL;
    }
    return &pool->workers;
}

void workers_close(struct workers *workers) {
    struct pool *pool = (struct pool *)workers;
    if (pool == NULL) {
        return;
    }
    pthread_mutex_lock(&pool->lock);
    pool->closing = true;
    pthread_cond_broadcast(&pool->started);
    pthread_mutex_unlock(&pool->lock);
    for (int32_t i = 1; i < workers->count; i++) {
        pthread_join(pool->threads[i], NULL);
    }
    pthread_cond_destroy(&pool->finished);
    pthread_cond_destroy(&pool->started);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
