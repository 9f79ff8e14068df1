/* The exporter's conveyor has one thread here, which never waits for another. */
#ifndef LEAN_PTHREAD_H
#define LEAN_PTHREAD_H

#include <sys/types.h>

#define PTHREAD_MUTEX_INITIALIZER 0
#define PTHREAD_COND_INITIALIZER 0

#define pthread_mutex_t int
#define pthread_cond_t int
#define pthread_mutex_lock(mutex) (void)(mutex)
#define pthread_mutex_unlock(mutex) (void)(mutex)
#define pthread_cond_broadcast(condition) (void)(condition)
#define pthread_cond_wait(condition, mutex) __builtin_trap()

#endif
