/* Linked into a copy of the layer, in place of the C library's allocators.
 *
 * At an allocation the process forks. The child sees it fail and runs to its end; the parent waits,
 * and goes on as if nothing had happened. Records of type `trial` and `outcome` in the JSON file
 * enclose what the child wrote, as do <trial> and <outcome> on stderr. The program must have only
 * one thread.
 *
 *   FAIL_EVERY=N   try every Nth allocation
 *   FAIL_REST=1    in the child, all later allocations fail too */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CHILD_SECONDS = 30, MOST_MODULES = 64 };

typedef int (*module_visitor)(struct dl_phdr_info *module, size_t size, void *state);

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__real_aligned_alloc(size_t alignment, size_t size);
char *__real_strdup(const char *text);
char *__real_strndup(const char *text, size_t length);
void *__real_mmap(void *start, size_t size, int protection, int flags, int file, off_t offset);
int __real_dl_iterate_phdr(module_visitor visit, void *state);

static void mark(const char *type, long allocation, void *caller, int status)
{
    Dl_info module;
    const char *path = getenv("CLDIAG_JSON_FILE");
    int file = path ? open(path, O_WRONLY | O_CREAT | O_APPEND, 0600) : -1;
    if (file < 0 || !dladdr(caller, &module))
        abort();
    dprintf(file, "{\"type\":\"%s\",\"allocation\":%ld,\"at\":\"%#tx\",\"status\":%d}\n", type,
            allocation, (char *)caller - (char *)module.dli_fbase - 1, status);
    close(file);
    dprintf(STDERR_FILENO, "<%s>", type);
}

static bool fails(void *caller)
{
    static long allocations;
    static bool is_child;
    const char *every = getenv("FAIL_EVERY");
    if (is_child)
        return getenv("FAIL_REST") != NULL;
    if (!every || ++allocations % strtol(every, NULL, 10))
        return false;

    int status = 0;
    mark("trial", allocations, caller, status);
    pid_t child = _Fork(); /* Without the fork handlers: this is no fork of the program's. */
    is_child = child == 0;
    if (is_child) {
        alarm(CHILD_SECONDS);
        return true;
    }
    if (child < 0 || waitpid(child, &status, 0) != child)
        abort();
    mark("outcome", allocations, caller, status);
    return false;
}

static void *no_memory(void)
{
    errno = ENOMEM;
    return NULL;
}

#define UNLESS_IT_FAILS(allocation) (fails(__builtin_return_address(0)) ? no_memory() : allocation)

void *__wrap_malloc(size_t size)
{
    return UNLESS_IT_FAILS(__real_malloc(size));
}

void *__wrap_calloc(size_t count, size_t size)
{
    return UNLESS_IT_FAILS(__real_calloc(count, size));
}

void *__wrap_realloc(void *block, size_t size)
{
    return UNLESS_IT_FAILS(__real_realloc(block, size));
}

void *__wrap_aligned_alloc(size_t alignment, size_t size)
{
    return UNLESS_IT_FAILS(__real_aligned_alloc(alignment, size));
}

char *__wrap_strdup(const char *text)
{
    return UNLESS_IT_FAILS(__real_strdup(text));
}

char *__wrap_strndup(const char *text, size_t length)
{
    return UNLESS_IT_FAILS(__real_strndup(text, length));
}

void *__wrap_mmap(void *start, size_t size, int protection, int flags, int file, off_t offset)
{
    if (!(flags & MAP_ANONYMOUS) || !fails(__builtin_return_address(0)))
        return __real_mmap(start, size, protection, flags, file, offset);
    errno = ENOMEM;
    return MAP_FAILED;
}

static struct dl_phdr_info modules[MOST_MODULES];

static int note_module(struct dl_phdr_info *module, size_t size, void *count)
{
    if (size < sizeof *module || *(size_t *)count == MOST_MODULES)
        abort();
    modules[(*(size_t *)count)++] = *module;
    return 0;
}

/* The layer allocates in its visitor, and a child could never take the dynamic linker's lock again
 * if the parent had held it. */
int __wrap_dl_iterate_phdr(module_visitor visit, void *state)
{
    size_t count = 0;
    int result = __real_dl_iterate_phdr(note_module, &count);
    for (size_t i = 0; i < count && !result; i++)
        result = visit(&modules[i], sizeof *modules, state);
    return result;
}
