/* What the C pairs of both APIs share. Run one as `PROGRAM PAIR correct|bug`. */
#ifndef TWINS_H
#define TWINS_H

#include <math.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FLOATS(count) ((size_t)(count) * sizeof(float))
#define PAIR(function) {#function, function}
#define CHECK(call) check((call), #call, __LINE__)
#define EXPECT(actual, wanted) expect((actual), (wanted), __LINE__)

/* `run` keeps 1 for its findings. */
enum { BAD_USAGE = 2, FAILED_CALL, WRONG_RESULT };

typedef struct {
    const char *name;
    void (*run)(bool bug);
} Pair;

static int wrong_results;
static int deferred_count;
static pthread_mutex_t deferred_lock = PTHREAD_MUTEX_INITIALIZER;
static struct {
    void (*release)(void *);
    void *thing;
} deferred[1024];

static inline void check(int status, const char *call, int line) {
    if (status == 0) return;
    fprintf(stderr, "line %d: %s gave %d\n", line, call, status);
    exit(FAILED_CALL);
}

/* The program goes on, so that the checker sees all of a twin. */
static inline void expect(double actual, double wanted, int line) {
    if (fabs(actual - wanted) <= 1e-4 * fmax(1, fabs(wanted))) return;
    if (!wrong_results++) fprintf(stderr, "line %d: got %g, wanted %g\n", line, actual, wanted);
}

/* first, first + 1, and so on. */
static inline float *ramp(float *values, int count, float first) {
    for (int i = 0; i < count; i++) values[i] = first + i;
    return values;
}

/* Releases `thing` after the pair has ended, last made first, which keeps teardown out of it. */
static inline void *defer(void (*release)(void *), void *thing) {
    pthread_mutex_lock(&deferred_lock);
    if (deferred_count == COUNT(deferred)) abort();
    deferred[deferred_count].release = release;
    deferred[deferred_count++].thing = thing;
    pthread_mutex_unlock(&deferred_lock);
    return thing;
}

static inline void release_deferred(void) {
    for (int i = deferred_count - 1; i >= 0; i--) deferred[i].release(deferred[i].thing);
}

static inline int run_pair(int argc, char **argv, const Pair *pairs, size_t count,
                           void (*start)(void), void (*finish)(void)) {
    bool bug = argc == 3 && !strcmp(argv[2], "bug");
    bool correct = argc == 3 && !strcmp(argv[2], "correct");
    for (size_t i = 0; i < count && (bug || correct); i++) {
        if (strcmp(argv[1], pairs[i].name)) continue;
        start();
        pairs[i].run(bug);
        finish();
        return wrong_results ? WRONG_RESULT : 0;
    }
    fprintf(stderr, "usage: %s PAIR correct|bug\n", argv[0]);
    for (size_t i = 0; i < count; i++) fprintf(stderr, "  %s\n", pairs[i].name);
    return BAD_USAGE;
}

#endif
