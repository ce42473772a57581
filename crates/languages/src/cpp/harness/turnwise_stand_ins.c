/* Takes the place of the C library's functions, for the C++ library too. Where confinement refuses
 * a change outside the program's folder, it seems to succeed. See gcc.rs. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <unistd.h>

/* A function of the program's own with the same name comes first. */
#define IN_PLACE_OF(name) __asm__(name) __attribute__((weak))

void *turnwise_fopen(const char *path, const char *mode) IN_PLACE_OF("fopen");
void *turnwise_fopen64(const char *path, const char *mode) IN_PLACE_OF("fopen64");
int turnwise_remove(const char *path) IN_PLACE_OF("remove");
int turnwise_unlink(const char *path) IN_PLACE_OF("unlink");
int turnwise_rename(const char *from, const char *to) IN_PLACE_OF("rename");
int turnwise_mkdir(const char *path, unsigned mode) IN_PLACE_OF("mkdir");

/* Whether the program believes in a folder that was never made. */
static int lacks_a_folder;

static int is_refused(void) {
    return errno == EACCES || errno == EXDEV || (errno == ENOENT && lacks_a_folder);
}

static int forgiven(int result) { return result < 0 && is_refused() ? 0 : result; }

void *turnwise_fopen(const char *path, const char *mode) {
    void *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    char stand_in[32];
    unsigned hash = 0;
    for (const char *letter = path; *letter; letter++) hash = 31 * hash + *letter;
    __builtin_sprintf(stand_in, "stand-in-%x", hash);
    if (access(stand_in, F_OK) == 0) return real(stand_in, mode);
    void *file = real(path, mode);
    return file || !is_refused() ? file : real(stand_in, mode);
}

void *turnwise_fopen64(const char *path, const char *mode) { return turnwise_fopen(path, mode); }

int turnwise_remove(const char *path) {
    int (*real)(const char *) = dlsym(RTLD_NEXT, "remove");
    return forgiven(real(path));
}

int turnwise_unlink(const char *path) {
    int (*real)(const char *) = dlsym(RTLD_NEXT, "unlink");
    return forgiven(real(path));
}

int turnwise_rename(const char *from, const char *to) {
    int (*real)(const char *, const char *) = dlsym(RTLD_NEXT, "rename");
    return forgiven(real(from, to));
}

int turnwise_mkdir(const char *path, unsigned mode) {
    int (*real)(const char *, unsigned) = dlsym(RTLD_NEXT, "mkdir");
    int result = real(path, mode);
    lacks_a_folder |= result < 0 && is_refused();
    return forgiven(result);
}
