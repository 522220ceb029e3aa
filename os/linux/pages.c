#include "os/pages.h"

#include <sys/mman.h>
#include <unistd.h>

size_t os_page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

static void *map(size_t size, int flags, int descriptor, uint64_t offset)
{
    void *start = mmap(NULL, size, PROT_READ | PROT_WRITE, flags, descriptor, (off_t)offset);
    return start == MAP_FAILED ? NULL : start;
}

void *os_map_pages(size_t size)
{
    return map(size, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

void *os_map_file(int descriptor, uint64_t offset, size_t size)
{
    return map(size, MAP_SHARED, descriptor, offset);
}

void os_unmap(const void *start, size_t size)
{
    if (start)
        munmap((void *)start, size);
}

bool os_close_pages(size_t start, size_t size)
{
    return mprotect((void *)start, size, PROT_NONE) == 0;
}

void os_open_pages(size_t start, size_t size)
{
    mprotect((void *)start, size, PROT_READ | PROT_WRITE);
}
