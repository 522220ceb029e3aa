#include "cli/formats/kernel_sources.h"

#include "cli/console.h"
#include "cli/formats/source_root.h"
#include "common/library_frames.h"
#include "common/lines.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/strings.h"

#include <ctype.h>
#include <stdlib.h>

enum { LARGEST_FILE = 4 << 20, MOST_FILES = 200000, MOST_BYTES = 1 << 30 };

struct kernel_line {
    struct frame place; /* Owns its strings. Its line is 0 while that is open or in doubt. */
    char *name;         /* The base name of the frame's file, or NULL. */
    unsigned line;      /* The frame's. */
    uint32_t next;      /* That is sought by the same text. */
    bool is_sought, in_several_files;
};

struct search {
    struct table *lines;
    struct table texts; /* Without blanks; each has the first of its lines. */
    struct text scratch;
    const char *path, *library;
    struct lines file;
};

static void add_key(struct text *key, const struct kernel_frame *frame)
{
    text_format(key, "%u\n%s\n%s\n%s", frame->line, frame->function ? frame->function : "",
                frame->file ? frame->file : "", frame->text ? frame->text : "");
}

static void add_without_blanks(struct text *text, const char *line)
{
    for (; *line; line++)
        if (!isspace((unsigned char)*line))
            text_add_char(text, *line);
}

/* The frame's own file, if that is below the root and the line there is still the same. */
static char *named_file(const struct kernel_frame *frame, const char *root)
{
    struct text relative = {0}, line = {0}, found = {0}, wanted = {0};
    char *path = NULL;
    if (frame->file && add_rooted_path(&relative, frame->file, root))
        path = new_string("%s/%s", root, whole_string(&relative));
    /* A report may be made on a machine without the sources. */
    bool fits = path && *frame->file == '/' && *root && !os_is_folder(root);
    if (path && add_source_line(&line, path, frame->line)) {
        add_without_blanks(&found, whole_string(&line));
        add_without_blanks(&wanted, frame->text ? frame->text : whole_string(&line));
        fits = !strcmp(whole_string(&found), whole_string(&wanted));
    }
    text_free(&relative);
    text_free(&line);
    text_free(&found);
    text_free(&wanted);
    if (fits)
        return path;
    free(path);
    return NULL;
}

static void add_frame(struct search *search, const struct kernel_frame *frame, const char *root)
{
    struct text *scratch = &search->scratch;
    bool added;
    scratch->length = 0;
    add_key(scratch, frame);
    uint32_t number = table_add_string(search->lines, whole_string(scratch), &added);
    if (!added)
        return;
    struct kernel_line *line = table_value(search->lines, number);
    line->place.function = frame->function ? new_string("%s", frame->function) : NULL;
    line->place.file = named_file(frame, root);
    line->place.line = line->place.file ? frame->line : 0;
    scratch->length = 0;
    add_without_blanks(scratch, frame->text ? frame->text : "");
    if (line->place.file || !scratch->length)
        return;
    line->is_sought = true;
    line->name = frame->file ? new_string("%s", os_base_name(frame->file)) : NULL;
    line->line = frame->line;
    uint32_t text = table_add_string(&search->texts, whole_string(scratch), &added);
    uint32_t *first = table_value(&search->texts, text);
    line->next = added ? TABLE_NONE : *first;
    *first = number;
}

static bool is_in_name(char c)
{
    return isalnum((unsigned char)c) || c == '_';
}

/* Up to the end of the current line. */
static bool has_named(const struct lines *file, const char *function)
{
    const char *start = file->text.data;
    const char *end =
        start + (file->position < file->text.length ? file->position : file->text.length);
    size_t length = strlen(function);
    for (const char *at = start; (at = find_bytes(at, (size_t)(end - at), function, length)); at++)
        if ((at == start || !is_in_name(at[-1])) && (at + length == end || !is_in_name(at[length])))
            return true;
    return false;
}

static void offer_line(const struct search *search, struct kernel_line *line)
{
    unsigned number = search->file.number;
    if (line->in_several_files ||
        (line->name && strcmp(line->name, os_base_name(search->path)) != 0))
        return;
    if (!line->place.file || strcmp(line->place.file, search->path) != 0) {
        if (!line->name && line->place.function && !has_named(&search->file, line->place.function))
            return;
        line->in_several_files = line->place.file != NULL;
        if (!line->place.file)
            line->place.file = new_string("%s", search->path);
        line->place.line = line->in_several_files ? 0 : number;
    } else if (line->place.line != line->line && line->place.line != number) {
        /* Among equal lines of one file, only the frame's own number decides. */
        line->place.line = number == line->line ? number : 0;
    }
}

/* Looks up the text in `scratch`, and empties that. */
static void offer_text(struct search *search)
{
    struct text *text = &search->scratch;
    uint32_t found =
        text->length ? table_find(&search->texts, text->data, text->length) : TABLE_NONE;
    text->length = 0;
    uint32_t number = found == TABLE_NONE ? found : *(uint32_t *)table_value(&search->texts, found);
    while (number != TABLE_NONE) {
        struct kernel_line *line = table_value(search->lines, number);
        offer_line(search, line);
        number = line->next;
    }
}

/* Each stretch between quotes and escaped newlines may be a line of a kernel. */
static void offer_literals(struct search *search, const char *at)
{
    for (; *at; at++) {
        bool is_escape = *at == '\\';
        if (is_escape && !*++at)
            break;
        if (*at == (is_escape ? 'n' : '"'))
            offer_text(search);
        else if (!isspace((unsigned char)*at) && !(is_escape && strchr("tr", *at)))
            text_add_char(&search->scratch, *at);
    }
    offer_text(search);
}

/* A baseline in the project quotes the kernel's lines too. */
static bool is_record(const char *line)
{
    static const char opening[] = "{\"format\":";
    return !strncmp(line, opening, sizeof opening - 1);
}

static void search_file(struct search *search, const char *path)
{
    struct text why = {0};
    bool opened = !is_library_frame(&(struct frame){.file = path}, search->library) &&
                  lines_open(&search->file, path, &why);
    text_free(&why);
    if (!opened)
        return;
    search->path = path;
    search->scratch.length = 0;
    for (const char *line; (line = lines_next(&search->file)) && !is_record(line);) {
        add_without_blanks(&search->scratch, line);
        offer_text(search);
        if (strpbrk(line, "\"\\"))
            offer_literals(search, line);
    }
    lines_close(&search->file);
}

/* A build folder holds copies of the sources. */
static bool is_passed_over(const struct os_tree_entry *folder)
{
    char *cache = new_string("%s/CMakeCache.txt", folder->path);
    bool is_build = os_is_regular_file(cache);
    free(cache);
    return !folder->is_root && (is_build || *folder->name == '.');
}

struct walk {
    struct search *search;
    uint64_t files, bytes;
};

static enum os_walk search_entry(const struct os_tree_entry *entry, void *state)
{
    struct walk *walk = state;
    if (walk->files++ >= MOST_FILES || walk->bytes >= MOST_BYTES)
        return OS_WALK_NO_FURTHER;
    if (entry->kind == OS_FOLDER && is_passed_over(entry))
        return OS_WALK_PAST_FOLDER;
    if (entry->kind == OS_PLAIN_FILE && entry->size <= LARGEST_FILE) {
        walk->bytes += entry->size;
        search_file(walk->search, entry->path);
    }
    return OS_WALK_ON;
}

/* False if the tree is too large to search whole. */
static bool search_tree(struct search *search, const char *root)
{
    return os_walk_tree(root, search_entry, &(struct walk){.search = search});
}

static void add_frames(struct search *search, const struct kernel_place *place, const char *root)
{
    for (size_t i = 0; i < place->count; i++)
        add_frame(search, &place->frames[i], root);
}

void kernel_sources_find(struct kernel_sources *sources, const struct merged *merged,
                         const char *root)
{
    *sources = (struct kernel_sources){.lines.value_size = sizeof(struct kernel_line)};
    struct search search = {&sources->lines, .texts.value_size = sizeof(uint32_t),
                            .library = merged->library};
    for (struct cursor cursor = {merged, .in_kernels_only = true}; cursor_next(&cursor);) {
        add_frames(&search, &cursor.finding->inside, root);
        for (size_t i = 0; i < cursor.finding->related_count; i++)
            add_frames(&search, &cursor.finding->related[i].inside, root);
    }
    /* The top of the file system is no project. */
    if (search.texts.count && *root && !search_tree(&search, root)) {
        for (uint32_t i = 0; i < sources->lines.count; i++) {
            struct kernel_line *line = table_value(&sources->lines, i);
            line->place.line = line->is_sought ? 0 : line->place.line;
        }
    }
    table_free(&search.texts);
    text_free(&search.scratch);
}

const struct frame *kernel_source_of(const struct kernel_sources *sources,
                                     const struct kernel_frame *frame)
{
    struct text key = {0};
    add_key(&key, frame);
    uint32_t number = table_find(&sources->lines, whole_string(&key), key.length);
    text_free(&key);
    const struct kernel_line *line =
        number == TABLE_NONE ? NULL : table_value(&sources->lines, number);
    return line && line->place.line ? &line->place : NULL;
}

void kernel_sources_free(struct kernel_sources *sources)
{
    for (uint32_t i = 0; i < sources->lines.count; i++) {
        struct kernel_line *line = table_value(&sources->lines, i);
        free((char *)line->place.function);
        free((char *)line->place.file);
        free(line->name);
    }
    table_free(&sources->lines);
}
