#include "layer/capture/files.h"

#include "layer/base/thread.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/process.h"

#include <errno.h>

static int create(struct text *path)
{
    int descriptor = os_open_to_replace(text_string(path));
    if (descriptor >= 0 || errno != ENOENT)
        return descriptor;
    char *slash = strrchr(path->data, '/');
    *slash = '\0';
    os_make_folders(path->data);
    *slash = '/';
    return os_open_to_replace(path->data);
}

bool save_file(const char *folder, const char *name, const void *bytes, size_t size)
{
    struct text path = {0}, draft = {0};
    text_format(&path, "%s/%s", folder, name);
    text_format(&draft, "%s.%ld-%u.part", text_string(&path), os_process_id(),
                thread_self()->number);
    errno = ENOMEM;
    int descriptor = path.failed || draft.failed ? -1 : create(&draft);
    bool is_saved = descriptor >= 0 && os_write_harmlessly(descriptor, bytes, size);
    is_saved &= descriptor >= 0 && os_close(descriptor);
    is_saved = is_saved && os_move_file(text_string(&draft), text_string(&path));
    int cause = errno;
    if (!is_saved && descriptor >= 0)
        os_remove_file(text_string(&draft));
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
