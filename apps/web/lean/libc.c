/* Stands in for some of the C library, in fewer bytes. */
#include <math.h>
#include <string.h>

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */

/* Each of these three is one instruction. */
void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    return __builtin_memcpy(to, from, size);
}

void *memmove(void *to, const void *from, size_t size) {
    return __builtin_memmove(to, from, size);
}

void *memset(void *to, int byte, size_t size) {
    return __builtin_memset(to, byte, size);
}

/* Only short lines are searched. */
char *strstr(const char *text, const char *part) {
    while (*text != '\0' && strncmp(text, part, strlen(part)) != 0) {
        text++;
    }
    return *text != '\0' || *part == '\0' ? (char *)text : NULL;
}

/* A picture's shadows need the one power. */
double pow(double base, double power) {
    if (power != 1.5) {
        __builtin_trap();
    }
    return base * sqrt(base);
}

/* printf() links it for %m, which nothing uses. */
char *strerror(int error) {
    (void)error;
    return NULL;
}

/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
