#include "cli/merge/spool.h"

#include "cli/console.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/names.h"
#include "os/paths.h"

#include <errno.h>
#include <stdlib.h>

enum { MEMORY_BYTES = 4 << 20 };

const char *temporary_folder(void)
{
    const char *folder = os_temporary_folder();
    return *folder == '/' && os_is_folder(folder) ? folder : OS_TEMPORARY_FOLDER;
}

static _Noreturn void give_up(void)
{
    say(LEVEL_ERROR, "can't keep findings in a temporary file in %s: %s; set TMPDIR",
        temporary_folder(), strerror(errno));
    exit(EXIT_USAGE);
}

static void flush(struct spool *spool)
{
    if (!spool->flushed && (spool->descriptor = os_open_unnamed(temporary_folder())) < 0)
        give_up();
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
    else if (os_read_at(spool->descriptor, offset, bytes->data, length) != (int64_t)length)
        give_up();
    bytes->length = length;
}

void spool_free(struct spool *spool)
{
    if (spool->flushed)
        os_close(spool->descriptor);
    text_free(&spool->recent);
}
