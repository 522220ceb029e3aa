#include "layer/source/includes.h"

#include "common/hash.h"
#include "os/files.h"
#include "os/paths.h"

#include <stdlib.h>

/* What asking the file system costs, in steps. */
enum { LOOKUP_STEPS = 100 };

static struct included_file *recall(struct includes *includes, const char *path, bool embedded)
{
    struct included_file *file = includes->files;
    while (file && work_spend(includes->work, 1) &&
           (file->embedded != embedded || strcmp(file->path, path) != 0))
        file = file->next;
    return file;
}

static struct included_file *remember(struct includes *includes, const char *path, const char *text,
                                      bool embedded)
{
    struct included_file *file = work_allocate(includes->work, sizeof *file);
    path = work_copy(includes->work, span_of(path));
    if (!file || !path || !text)
        return NULL;
    *file = (struct included_file){path, text, strlen(text), embedded, .next = includes->files};
    return includes->files = file;
}

static struct included_file *find_embedded(struct includes *includes, const char *path)
{
    while (!strncmp(path, "./", 2))
        path += 2;
    struct included_file *file = recall(includes, path, true);
    for (size_t i = 0; !file && i < includes->unit->header_count; i++) {
        const struct source_header *header = &includes->unit->headers[i];
        if (work_spend(includes->work, 1) && header->name && !strcmp(header->name, path))
            return remember(includes, path, header->text, true);
    }
    return file;
}

static struct included_file *find_on_disk(struct includes *includes, const char *path)
{
    struct workspace *work = includes->work;
    if (!work_spend(work, LOOKUP_STEPS) || !os_is_regular_file(path))
        return NULL;
    /* #pragma once is about the file, by whatever path it is reached. */
    char *resolved = os_resolve_path(path);
    struct included_file *file = resolved ? recall(includes, resolved, false) : NULL;
    struct text contents = {0};
    if (!file && resolved && os_read_file(resolved, MAX_SOURCE_BYTES, &contents) &&
        strlen(text_string(&contents)) == contents.length)
        file =
            remember(includes, resolved, work_copy(work, span_of(text_string(&contents))), false);
    work->failed |= !file;
    work->files_digest = hash_block(work->files_digest, text_string(&contents), contents.length);
    text_free(&contents);
    free(resolved);
    return file;
}

static struct included_file *find_in(struct includes *includes, struct span folder,
                                     struct span name, bool embedded)
{
    char buffer[256];
    struct text path = TEXT_IN(buffer);
    if (folder.length && !span_starts(name, "/")) {
        text_add_bytes(&path, folder.start, folder.length);
        text_add_char(&path, '/');
    }
    text_add_bytes(&path, name.start, name.length);
    includes->work->failed |= path.failed;
    struct included_file *file = NULL;
    if (work_spend(includes->work, path.length))
        file = embedded ? find_embedded(includes, text_string(&path))
                        : find_on_disk(includes, text_string(&path));
    text_free(&path);
    return file;
}

struct included_file *includes_find(struct includes *includes, struct span name,
                                    const struct included_file *beside)
{
    struct included_file *file = NULL;
    const char *slash = beside ? strrchr(beside->path, '/') : NULL;
    if (slash)
        file = find_in(includes, span_between(beside->path, slash), name, beside->embedded);
    if (!file)
        file = find_in(includes, span_of(""), name, true);
    if (file)
        return file;

    const struct include_folder *folder = includes->folders;
    for (; folder && !file && !includes->work->failed; folder = folder->next)
        file = find_in(includes, span_of(folder->path), name, false);
    /* Drivers disagree on whether the working directory comes before the -I folders. */
    struct included_file *here = find_in(includes, span_of(""), name, false);
    if (file && here && file != here && strcmp(file->text, here->text) != 0)
        return NULL;
    return file ? file : here;
}
