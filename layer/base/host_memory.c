#include "layer/base/host_memory.h"

#include "common/hash.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <unistd.h>

size_t host_page_size(void)
{
    return (size_t)sysconf(_SC_PAGESIZE);
}

bool host_is_mapped(const void *start, size_t size)
{
    size_t first = (size_t)start / host_page_size() * host_page_size();
    size_t end = add_sizes((size_t)start, size);
    if (end > SIZE_MAX - host_page_size())
        return false;
    /* mincore reads nothing, so sanitizers and Valgrind have nothing to say about it. */
    unsigned char resident[1024];
    for (size_t step = sizeof resident * host_page_size(); first < end;
         first += smaller(step, end - first))
        if (mincore(host_address(first), smaller(step, end - first), resident) && errno == ENOMEM)
            return false;
    return true;
}

bool host_has_permissions(size_t start, size_t end, const char *permissions)
{
    FILE *maps = fopen("/proc/self/maps", "re");
    char *line = NULL;
    size_t capacity = 0;
    while (maps && start < end && getline(&line, &capacity, maps) > 0) {
        char *rest;
        size_t from = strtoul(line, &rest, 16), to = strtoul(rest + 1, &rest, 16);
        if (to <= start)
            continue;
        if (from > start || strncmp(rest + 1, permissions, strlen(permissions)) != 0)
            break;
        start = to;
    }
    free(line);
    if (maps)
        fclose(maps);
    return start >= end;
}

extern void *__asan_region_is_poisoned(void *start, size_t size)
    __attribute__((weak, visibility("default")));

const void *host_first_poisoned(const void *start, size_t size)
{
    if (!__asan_region_is_poisoned || !host_is_mapped(start, size))
        return NULL;
    return __asan_region_is_poisoned((void *)start, size);
}

bool host_is_under_valgrind(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && strstr(preloaded, "/vgpreload_");
}

/* The kernel copies, so memory that goes away meanwhile costs an error and no fault. */
bool host_copy(void *to, size_t from, size_t size)
{
    struct iovec local = {to, size}, remote = {host_address(from), size};
    return syscall(SYS_process_vm_readv, getpid(), &local, 1UL, &remote, 1UL, 0UL) == (long)size;
}

/* Device mappings refuse the first way, and some sandboxes forbid it. */
static bool copy_through_pipe(const int ends[2], char *to, size_t from, size_t size)
{
    for (size_t done = 0, piece; done < size; done += piece) {
        piece = smaller(size - done, 4096);
        if (syscall(SYS_write, ends[1], from + done, piece) != (long)piece ||
            read(ends[0], to + done, piece) != (ssize_t)piece)
            return false;
    }
    return true;
}

bool host_visit(const struct region *region, void (*visit)(void *, const void *, size_t),
                void *state)
{
    static uint64_t piece[8192]; /* Under LOCK_ORDER; too large for a small thread's stack. */
    int ends[2] = {-1, -1};
    bool readable = true;
    for (struct region row = {0}; readable && region_next_row(region, &row);) {
        for (size_t at = row.start, size; readable && at < row.end; at += size) {
            size = smaller(row.end - at, sizeof piece);
            readable = (ends[0] < 0 && host_copy(piece, at, size)) ||
                       ((ends[0] >= 0 || pipe2(ends, O_CLOEXEC | O_NONBLOCK) == 0) &&
                        copy_through_pipe(ends, (char *)piece, at, size));
            if (readable)
                visit(state, piece, size);
        }
    }
    if (ends[0] >= 0) {
        close(ends[0]);
        close(ends[1]);
    }
    return readable;
}

bool host_is_readable(size_t address)
{
    char byte;
    if (host_copy(&byte, address, 1))
        return true;
    if (errno == EFAULT || address < sizeof(uint64_t))
        return false;
    /* qemu-user and some sandboxes lack that call. This one reads its set of signals before it
     * rejects the action. */
    address -= address % sizeof(uint64_t);
    return syscall(SYS_rt_sigprocmask, -1, address, NULL, sizeof(uint64_t)) < 0 && errno != EFAULT;
}

static void hash_piece(void *hash, const void *piece, size_t size)
{
    *(uint64_t *)hash = hash_block(*(uint64_t *)hash, piece, size);
}

bool host_hash(const struct region *region, uint64_t *hash)
{
    *hash = HASH_START;
    return host_visit(region, hash_piece, hash);
}
