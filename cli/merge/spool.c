#include "cli/merge/spool.h"

#include "cli/console.h"
#include "common/os.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { MEMORY_BYTES = 4 << 20 };

const char *temporary_folder(void)
{
    const char *folder = getenv("TMPDIR");
    return folder && *folder == '/' && os_is_folder(folder) ? folder : "/tmp";
}

static _Noreturn void give_up(void)
{
    say(LEVEL_ERROR, "can't keep findings in a temporary file in %s: %s; set TMPDIR",
        temporary_folder(), strerror(errno));
    exit(EXIT_USAGE);
}

static void flush(struct spool *spool)
{
    if (!spool->flushed) {
        char *path = new_string("%s/cldiag-XXXXXX", temporary_folder());
        spool->descriptor = mkostemp(path, O_CLOEXEC);
        if (spool->descriptor < 0)
            give_up();
        unlink(path);
        free(path);
    }
    if (!os_write_all(spool->descriptor, spool->recent.data, spool->recent.length))
        give_up();
    spool->flushed += spool->recent.length;
    spool->recent.length = 0;
}

uint64_t spool_add(struct spool *spool, const char *bytes, size_t length)
{
    if (spool->recent.length > MEMORY_BYTES)
        flush(spool);
    uint64_t offset = spool->flushed + spool->recent.length;
    text_add_bytes(&spool->recent, bytes, length);
    whole_string(&spool->recent);
    return offset;
}

void spool_read(const struct spool *spool, uint64_t offset, size_t length, struct text *bytes)
{
    bytes->length = 0;
    if (!text_reserve(bytes, length))
        must_have(NULL);
    if (offset >= spool->flushed)
        memcpy(bytes->data, spool->recent.data + (offset - spool->flushed), length);
    else if (pread(spool->descriptor, bytes->data, length, (off_t)offset) != (ssize_t)length)
        give_up();
    bytes->length = length;
}

void spool_free(struct spool *spool)
{
    if (spool->flushed)
        close(spool->descriptor);
    text_free(&spool->recent);
}
