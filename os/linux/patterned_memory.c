/* One small file in memory holds the pattern, and is mapped again and again, copy-on-write. */
#include "os/patterned_memory.h"

#include "os/files.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/resource.h>
#include <unistd.h>

/* Linux allows a process about 65,000 mappings, and the program needs its share. */
enum { FILE_BYTES = 2 << 20, MOST_MAPPINGS = 8192 };

static int file = -1;
static struct os_file_id identity;
static _Atomic size_t mappings;

static size_t mappings_for(size_t size)
{
    return (size + FILE_BYTES - 1) / FILE_BYTES;
}

static int create_file(uint32_t word)
{
    struct rlimit limit;
    /* Writing past the limit would raise SIGXFSZ. */
    if (getrlimit(RLIMIT_FSIZE, &limit) || limit.rlim_cur < FILE_BYTES)
        return -1;
    int first = memfd_create("cldiag", MFD_CLOEXEC);
    if (first < 0)
        return -1;
    int made = fcntl(first, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    close(first);
    uint32_t words[1024];
    for (size_t i = 0; i < COUNT_OF(words); i++)
        words[i] = word;
    bool is_whole = made >= 0;
    for (size_t done = 0; is_whole && done < FILE_BYTES; done += sizeof words)
        is_whole = os_write_all(made, words, sizeof words);
    if (is_whole && os_identify_file(made, &identity))
        return made;
    if (made >= 0)
        close(made);
    return -1;
}

static void *map_file(size_t size)
{
    char *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    for (size_t at = 0; at < size; at += FILE_BYTES) {
        if (mmap(start + at, MIN(size - at, FILE_BYTES), PROT_READ | PROT_WRITE,
                 MAP_PRIVATE | MAP_FIXED, file, 0) == MAP_FAILED) {
            munmap(start, size);
            return NULL;
        }
    }
    mappings += mappings_for(size);
    return start;
}

void *patterned_allocate(size_t size, uint32_t word)
{
    if (file < 0 || !os_is_same_file(file, identity))
        file = create_file(word);
    return file >= 0 && mappings + mappings_for(size) <= MOST_MAPPINGS ? map_file(size) : NULL;
}

void patterned_free(void *start, size_t size)
{
    munmap(start, size);
    mappings -= mappings_for(size);
}
