#include "layer/twin/recipe_text.h"

#include "layer/base/unchecked.h"

#include <stdlib.h>

static void add_files(struct text *text, const char *key, const struct source_header *files,
                      size_t count)
{
    for (size_t i = 0; i < count; i++) {
        twin_request_add(text, key, files[i].name);
        twin_request_add(text, "text", files[i].text);
    }
}

static void add_folder(struct text *text, const struct source_unit *unit)
{
    if (unit->folder)
        twin_request_add(text, "folder", unit->folder);
}

void add_unit_contents(struct text *text, const struct source_unit *unit)
{
    twin_request_add(text, "unit", unit->text);
    if (unit->options)
        twin_request_add(text, "options", unit->options);
    add_files(text, "header", unit->headers, unit->header_count);
    add_files(text, "file", unit->files, unit->file_count);
    if (unit->file_count)
        add_folder(text, unit);
}

void add_unit(struct text *text, const struct source_unit *unit)
{
    add_unit_contents(text, unit);
    if (!unit->file_count)
        add_folder(text, unit);
    twin_request_add_number(text, "built_at", unit->built_at);
}

void recipe_write(struct text *text, const struct recipe *recipe)
{
    twin_request_add_number(text, "is_separate", recipe->is_separate);
    twin_request_add_number(text, "lacks_a_part", recipe->lacks_a_part);
    if (recipe->link_options)
        twin_request_add(text, "link_options", recipe->link_options);
    for (size_t i = 0; i < recipe->unit_count; i++) {
        add_unit(text, &recipe->units[i]);
        twin_request_add_number(text, "files_digest", recipe->units[i].files_digest);
    }
}

struct reader {
    const struct text *text;
    size_t at;
    bool failed;
};

/* The next pair's value if it has this key; else NULL, and the pair stays. */
static const char *take(struct reader *reader, const char *wanted)
{
    size_t at = reader->at;
    const char *key, *value;
    if (!twin_request_next(reader->text, &at, &key, &value) || strcmp(key, wanted) != 0)
        return NULL;
    reader->at = at;
    return value;
}

static char *take_copy(struct reader *reader, const char *key)
{
    const char *value = take(reader, key);
    char *copy = value ? duplicate(value, strlen(value) + 1) : NULL;
    reader->failed |= value && !copy;
    return copy;
}

static uint64_t take_number(struct reader *reader, const char *key)
{
    const char *value = take(reader, key);
    reader->failed |= !value;
    return value ? strtoull(value, NULL, 10) : 0;
}

static struct source_header *take_files(struct reader *reader, const char *key, size_t *count)
{
    size_t found = 0;
    for (struct reader ahead = *reader; take(&ahead, key) && take(&ahead, "text");)
        found++;
    struct source_header *files = allocate(found * sizeof *files);
    reader->failed |= !files;
    *count = files ? found : 0;
    for (size_t i = 0; i < *count; i++) {
        files[i].name = take_copy(reader, key);
        files[i].text = take_copy(reader, "text");
    }
    return files;
}

static void take_unit(struct reader *reader, struct source_unit *unit)
{
    unit->text = take_copy(reader, "unit");
    unit->options = take_copy(reader, "options");
    unit->headers = take_files(reader, "header", &unit->header_count);
    unit->files = take_files(reader, "file", &unit->file_count);
    unit->folder = take_copy(reader, "folder");
    unit->built_at = take_number(reader, "built_at");
    uint64_t files_digest = take_number(reader, "files_digest");
    reader->failed |= !unit->text;
    if (reader->failed)
        return;
    /* The outline comes from the files on disk, and says nothing of the binary if they changed. */
    source_unit_read_now(unit);
    if (unit->files_digest != files_digest) {
        outline_free(unit->outline);
        unit->outline = NULL;
        unit->files_digest = files_digest;
    }
}

struct recipe *recipe_read(const struct text *text)
{
    size_t count = 0, at = 0;
    for (const char *key, *value; twin_request_next(text, &at, &key, &value);)
        count += !strcmp(key, "unit");
    struct recipe *recipe = count ? recipe_allocate(count) : NULL;
    if (!recipe)
        return NULL;
    struct reader reader = {.text = text};
    recipe->is_separate = take_number(&reader, "is_separate");
    recipe->lacks_a_part = take_number(&reader, "lacks_a_part");
    recipe->link_options = take_copy(&reader, "link_options");
    while (recipe->unit_count < count && !reader.failed)
        take_unit(&reader, &recipe->units[recipe->unit_count++]);
    if (!reader.failed && reader.at == text->length)
        return recipe;
    recipe_release(recipe);
    return NULL;
}
