/* Ends the process cleanly on Ctrl-C, SIGTERM or SIGHUP. */
#ifndef HOST_INTERRUPT_H
#define HOST_INTERRUPT_H

#include <spawn.h>
#include <sys/types.h>

/* From now on those signals clear up, print "PROGRAM: interrupted" and end the process. A closed
 * pipe and a file size limit become errors of the write that meets them. */
void interrupt_install(const char *program);

/* The one file to remove first, or NULL. */
void interrupt_removes(const char *path);

/* As posix_spawnp(), of the one child to stop before that. It starts with the usual signals. */
int interrupt_spawn(pid_t *child, char *const words[], const posix_spawn_file_actions_t *actions);

/* Waits for that child, and returns its status as waitpid() does. */
int interrupt_wait(pid_t child);

/* The one function to call before the message. It must be safe in a signal handler. */
void interrupt_calls(void (*function)(void));

/* Holds the signals back, in any thread, while a file is made and then named above. */
void interrupt_hold(void);
void interrupt_release(void);

#endif
