#include "layer/capture/files.h"

#include "common/os.h"
#include "layer/base/thread.h"
#include "layer/report/sinks.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static int create(struct text *path)
{
    const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW;
    int descriptor = os_open(text_string(path), flags);
    if (descriptor >= 0 || errno != ENOENT)
        return descriptor;
    char *slash = strrchr(path->data, '/');
    *slash = '\0';
    os_make_folders(path->data);
    *slash = '/';
    return os_open(path->data, flags);
}

bool save_file(const char *folder, const char *name, const void *bytes, size_t size)
{
    struct text path = {0}, draft = {0};
    text_format(&path, "%s/%s", folder, name);
    text_format(&draft, "%s.%ld-%u.part", text_string(&path), os_process_id(),
                thread_self()->number);
    errno = ENOMEM;
    int descriptor = path.failed || draft.failed ? -1 : create(&draft);
    bool is_saved = descriptor >= 0 && write_without_signals(descriptor, bytes, size);
    is_saved &= descriptor >= 0 && close(descriptor) == 0;
    is_saved = is_saved && rename(text_string(&draft), text_string(&path)) == 0;
    int cause = errno;
    if (!is_saved && descriptor >= 0)
        unlink(text_string(&draft));
    text_free(&path);
    text_free(&draft);
    errno = cause;
    return is_saved;
}

bool save_text(const char *folder, const char *name, struct text *text)
{
    errno = ENOMEM;
    bool is_saved = !text->failed && save_file(folder, name, text_string(text), text->length);
    text_free(text);
    return is_saved;
}
