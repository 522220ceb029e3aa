#include "os/probes.h"

#include "os/pages.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

bool os_is_mapped(const void *start, size_t size)
{
    size_t page = os_page_size(), first = (size_t)start / page * page, end;
    if (__builtin_add_overflow((size_t)start, size, &end) || end > SIZE_MAX - page)
        return false;
    /* mincore reads nothing, so sanitizers and Valgrind have nothing to say about it. */
    unsigned char resident[1024];
    for (size_t step; first < end; first += step) {
        step = MIN(sizeof resident * page, end - first);
        if (mincore((void *)first, step, resident) && errno == ENOMEM)
            return false;
    }
    return true;
}

bool os_is_plain_memory(size_t start, size_t end)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char *line = NULL;
    size_t capacity = 0;
    while (maps && start < end && getline(&line, &capacity, maps) > 0) {
        char *rest;
        size_t from = strtoul(line, &rest, 16), to = strtoul(rest + 1, &rest, 16);
        if (to <= start)
            continue;
        if (from > start || strncmp(rest + 1, "rw-", 3) != 0)
            break;
        start = to;
    }
    free(line);
    if (maps)
        fclose(maps);
    return start >= end;
}

/* The kernel copies, so memory that goes away meanwhile costs an error and no fault. */
bool os_copy_memory(void *to, size_t from, size_t size)
{
    struct iovec local = {to, size}, remote = {(void *)from, size};
    return syscall(SYS_process_vm_readv, getpid(), &local, 1UL, &remote, 1UL, 0UL) == (long)size;
}

bool os_is_readable(size_t address)
{
    char byte;
    if (os_copy_memory(&byte, address, 1))
        return true;
    if (errno == EFAULT || address < sizeof(uint64_t))
        return false;
    /* qemu-user and some sandboxes lack that call. This one reads its set of signals before it
     * rejects the action. */
    address -= address % sizeof(uint64_t);
    return syscall(SYS_rt_sigprocmask, -1, address, NULL, sizeof(uint64_t)) < 0 && errno != EFAULT;
}

/* Device mappings refuse the first way, and some sandboxes forbid it. A pipe is the second. */
bool os_copier_copy(struct os_copier *copier, void *to, size_t from, size_t size)
{
    if (!copier->is_open && os_copy_memory(to, from, size))
        return true;
    if (!copier->is_open && pipe2(copier->ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return false;
    copier->is_open = true;
    for (size_t done = 0, piece; done < size; done += piece) {
        piece = MIN(size - done, 4096);
        if (syscall(SYS_write, copier->ends[1], from + done, piece) != (long)piece ||
            read(copier->ends[0], (char *)to + done, piece) != (ssize_t)piece)
            return false;
    }
    return true;
}

void os_copier_close(const struct os_copier *copier)
{
    if (copier->is_open) {
        close(copier->ends[0]);
        close(copier->ends[1]);
    }
}
