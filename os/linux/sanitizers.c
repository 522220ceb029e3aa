#include "os/sanitizers.h"

#include "os/probes.h"

#include <stdlib.h>
#include <string.h>

#define IF_PRESENT __attribute__((weak, visibility("default")))

extern void __tsan_acquire(void *address) IF_PRESENT;
extern void __tsan_release(void *address) IF_PRESENT;
extern void __lsan_register_root_region(const void *start, size_t size) IF_PRESENT;
extern void *__asan_region_is_poisoned(void *start, size_t size) IF_PRESENT;

bool runs_under_thread_sanitizer(void)
{
    return __tsan_acquire && __tsan_release;
}

void sanitizer_note_acquired(void *lock)
{
    if (runs_under_thread_sanitizer())
        __tsan_acquire(lock);
}

void sanitizer_note_released(void *lock)
{
    if (runs_under_thread_sanitizer())
        __tsan_release(lock);
}

void sanitizer_note_root(const void *start, size_t size)
{
    if (__lsan_register_root_region)
        __lsan_register_root_region(start, size);
}

const void *sanitizer_first_poisoned(const void *start, size_t size)
{
    if (!__asan_region_is_poisoned || !os_is_mapped(start, size))
        return NULL;
    return __asan_region_is_poisoned((void *)start, size);
}

bool runs_under_valgrind(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && strstr(preloaded, "/vgpreload_");
}
