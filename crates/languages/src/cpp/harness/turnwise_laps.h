/* Counts the laps of one entry into a loop, in C and C++. See laps.rs. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct turnwise_laps {
    int line;
    long long least_laps;
    double span;
    long long laps;
    double since;
};

static void turnwise_lap(struct turnwise_laps *loop) {
    /* The clock costs far more than a lap. */
    if (++loop->laps % 256) return;
    double now = (double)clock() / CLOCKS_PER_SEC;
    if (loop->laps == 256) loop->since = now;
    /* A loop that prints must not reach the output limit first. */
#ifdef _WIN32
    if (loop->laps == loop->least_laps) freopen("NUL", "w", stdout);
#else
    if (loop->laps == loop->least_laps) freopen("/dev/null", "w", stdout);
#endif
    if (loop->laps >= loop->least_laps && now - loop->since > loop->span) {
        fprintf(stderr, "turnwise-stuck %d %lld\n", loop->line, loop->laps);
        fflush(stderr);
        _Exit(1);
    }
}
