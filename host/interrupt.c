#include "interrupt.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): POSIX has it in no header */

/* A signal handler can reach nothing but globals. */
static const char *_Atomic doomed_path;
static _Atomic pid_t doomed_child;
static void (*_Atomic last_call)(void);
static char message[64];
static atomic_flag is_held = ATOMIC_FLAG_INIT;
static sigset_t mask_before_hold;

static void wait_to_hold(void) {
    while (atomic_flag_test_and_set(&is_held)) {
    }
}

static sigset_t ending_signals(void) {
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGINT);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGHUP);
    return set;
}

static void end_process(int number) {
    wait_to_hold();
    if (doomed_child != 0) {
        kill(doomed_child, SIGKILL);
        waitpid(doomed_child, NULL, 0);
    }
    if (doomed_path != NULL) {
        unlink(doomed_path);
    }
    if (last_call != NULL) {
        last_call();
    }
    const ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written;
    /* Dying of the signal itself tells a calling shell to stop its script too. */
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

void interrupt_install(const char *program) {
    (void)snprintf(message, sizeof message, "%s%s: interrupted\n",
                   isatty(STDERR_FILENO) ? "\n" : "", program);
    const struct sigaction action = {.sa_handler = end_process, .sa_mask = ending_signals()};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN) { /* nohup stays in force */
        sigaction(SIGHUP, &action, NULL);
    }
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
    (void)signal(SIGCHLD, SIG_DFL); /* if it is ignored, a child leaves no status */
}

void interrupt_removes(const char *path) {
    doomed_path = path;
}

int interrupt_spawn(pid_t *child, char *const words[], const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    sigset_t signals;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    sigemptyset(&signals);
    posix_spawnattr_setsigmask(&attributes, &signals);
    sigaddset(&signals, SIGPIPE);
    sigaddset(&signals, SIGXFSZ);
    posix_spawnattr_setsigdefault(&attributes, &signals);
    interrupt_hold();
    const int error = posix_spawnp(child, words[0], actions, &attributes, words, environ);
    doomed_child = error == 0 ? *child : 0;
    interrupt_release();
    posix_spawnattr_destroy(&attributes);
    return error;
}

int interrupt_wait(pid_t child) {
    int status = -1;
    (void)waitpid(child, &status, 0);
    doomed_child = 0;
    return status;
}

void interrupt_calls(void (*function)(void)) {
    last_call = function;
}

void interrupt_hold(void) {
    const sigset_t set = ending_signals();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &set, &before);
    wait_to_hold();
    mask_before_hold = before;
}

void interrupt_release(void) {
    const sigset_t before = mask_before_hold;
    atomic_flag_clear(&is_held);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}
