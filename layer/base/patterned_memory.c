/* One small file in memory holds the pattern, and is mapped again and again, copy-on-write. */
#include "layer/base/patterned_memory.h"

#include "common/os.h"
#include "layer/base/lock.h"
#include "layer/base/region.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Linux allows a process about 65,000 mappings, and the program needs its share. */
enum { FILE_BYTES = 2 << 20, MOST_MAPPINGS = 8192 };

/* Under LOCK_ARENA. */
static int file = -1;
static struct stat identity;
static size_t mappings;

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
    if (is_whole && fstat(made, &identity) == 0)
        return made;
    if (made >= 0)
        close(made);
    return -1;
}

/* The program may have closed the descriptor, and used its number again. */
static bool file_is_ours(void)
{
    struct stat now;
    return file >= 0 && fstat(file, &now) == 0 && now.st_dev == identity.st_dev &&
           now.st_ino == identity.st_ino;
}

static void *map_file(size_t size)
{
    char *start = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    for (size_t at = 0; at < size; at += FILE_BYTES) {
        if (mmap(start + at, smaller(size - at, FILE_BYTES), PROT_READ | PROT_WRITE,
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
    lock_take(LOCK_ARENA);
    if (!file_is_ours())
        file = create_file(word);
    void *start =
        file >= 0 && mappings + mappings_for(size) <= MOST_MAPPINGS ? map_file(size) : NULL;
    lock_drop(LOCK_ARENA);
    return start;
}

void patterned_free(void *start, size_t size)
{
    munmap(start, size);
    lock_take(LOCK_ARENA);
    mappings -= mappings_for(size);
    lock_drop(LOCK_ARENA);
}
