/* The spare elements of turnwise_strays.h. Each line that strays is reported on stderr as
 * `turnwise-stray read|write LINE INDEX LENGTH`, and a write makes the exit code 1.
 *
 * A spare holds the number TURNWISE_FILL, or 0 if TURNWISE_FILL_LINE names another line. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MOST_SPARES 256

struct spare {
    int line;
    long long index, length;
    size_t size;
    void (*make)(void *);
    /* What the program was given, and a copy that shows whether it wrote there. */
    char *bytes, *original;
};

static struct spare spares[MOST_SPARES];
static int count, has_sanitizer_seen_a_write;

#ifdef TURNWISE_ASAN
int __asan_address_is_poisoned(const volatile void *address);
int __asan_get_report_access_type(void);
int turnwise_is_poisoned(const volatile void *address) { return __asan_address_is_poisoned(address); }
void __asan_on_error(void) { has_sanitizer_seen_a_write |= __asan_get_report_access_type(); }
#else
int turnwise_is_poisoned(const volatile void *address) { return 0; }
#endif

static int number(const char *variable) { return getenv(variable) ? atoi(getenv(variable)) : 0; }

static void report(const char *access, const struct spare *spare) {
    /* Windows' older C library cannot print 64 bits as an integer. */
    fprintf(stderr, "\nturnwise-stray %s %d %.0f %.0f\n", access, spare->line, (double)spare->index, (double)spare->length);
    fflush(stderr);
}

static void end_if_written(const struct spare *spare) {
    if (memcmp(spare->bytes, spare->original, spare->size) == 0) return;
    report("write", spare);
    _Exit(1);
}

static void fill(struct spare *spare) {
    int line = number("TURNWISE_FILL_LINE");
    int value = line == 0 || line == spare->line ? number("TURNWISE_FILL") : 0;
    if (spare->size % sizeof value) memset(spare->bytes, value, spare->size);
    else for (size_t at = 0; at < spare->size; at += sizeof value) memcpy(spare->bytes + at, &value, sizeof value);
}

void *turnwise_spare(int line, long long index, long long length, size_t size, void (*make)(void *)) {
    struct spare *spare = spares;
    while (spare < spares + count && (spare->line != line || spare->size != size || spare->make != make)) spare++;
    if (spare == spares + MOST_SPARES) _Exit(0);
    if (spare < spares + count) {
        end_if_written(spare);
        spare->index = index, spare->length = length;
        return spare->bytes;
    }
    *spare = (struct spare){line, index, length, size, make, calloc(1, size), malloc(size)};
    count++;
    make ? make(spare->bytes) : fill(spare);
    memcpy(spare->original, spare->bytes, size);
    report("read", spare);
    return spare->bytes;
}

__attribute__((constructor)) static void begin(void) {
    if (number("TURNWISE_ONLY_START")) _Exit(0);
}

/* Only the two ends of stderr may be kept, so the reads are told again. */
__attribute__((destructor)) static void end(void) {
    for (int at = 0; at < count; at++) end_if_written(&spares[at]);
    for (int at = 0; at < count; at++) report("read", &spares[at]);
    if (has_sanitizer_seen_a_write) _Exit(1);
}
