/* Reports GCC's checks in the words of its own library, for compilers that lack that. See
 * checks.rs. It is compiled as C or as C++, whichever the program is. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

struct place {
    const char *file;
    uint32_t line, column;
};

struct type {
    uint16_t kind, info;
    char name[1];
};

struct subscript {
    struct place place;
    const struct type *array, *index;
};

/* Each place is reported once. */
static void report(struct place *place, const char *what, const char *detail) {
    if (place->column == UINT32_MAX) return;
    fprintf(stderr, "%s:%u:%u: runtime error: %s%s\n", place->file, place->line, place->column, what, detail);
    fflush(stderr);
    place->column = UINT32_MAX;
#ifdef TURNWISE_FATAL
    _Exit(1);
#endif
}

#ifdef __cplusplus
extern "C" {
#endif

void __ubsan_handle_out_of_bounds(void *data, void *value) {
    struct subscript *subscript = (struct subscript *)data;
    /* The lowest bit says whether the index has a sign, and the rest how wide it is. */
    int info = subscript->index->info, spare = 64 - (1 << (info >> 1));
    int64_t index = (int64_t)(uintptr_t)value;
    char what[80];
    if (info & 1 && spare > 0) index = (int64_t)((uint64_t)index << spare) >> spare;
    /* Windows' older C library cannot print 64 bits as an integer. */
    sprintf(what, "index %.0f out of bounds for type ", (double)index);
    report(&subscript->place, what, subscript->array->name);
}

void __ubsan_handle_divrem_overflow(void *data, void *dividend, void *divisor) {
    (void)dividend;
    if (!divisor) report((struct place *)data, "division by zero", "");
}

void __ubsan_handle_missing_return(void *data) {
    report((struct place *)data, "execution reached the end of a value-returning function", "");
    _Exit(1);
}

#ifdef __cplusplus
}
#endif
