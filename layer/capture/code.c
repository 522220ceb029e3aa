/* Included files keep their places relative to each other, below one folder for each unit. */
#include "layer/capture/code.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/capture/files.h"
#include "layer/source/option_words.h"
#include "os/folders.h"
#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

struct saving {
    const char *folder;
    const struct source_unit *unit;
    size_t number; /* From 1; the kernel's own unit is the first. */
};

/* Frees the text. */
static const char *lasting(struct text *text)
{
    const char *string = text->failed ? NULL : intern(text_string(text));
    text_free(text);
    return string;
}

/* Adds "/NAME" for each step of `path` but those that ".." takes back, whose folders a capture may
 * lack. Drivers can't take a -I folder with blanks or quotes. Returns how far the path climbs. */
static size_t add_steps(struct text *place, const char *path, bool is_folder)
{
    size_t root = place->length, climbs = 0;
    for (size_t length; (length = strcspn(path += strspn(path, "/"), "/")); path += length) {
        struct span part = {path, length};
        if (span_is(part, "..")) {
            climbs += place->length == root;
            while (place->length > root && place->data[--place->length] != '/') {
            }
        } else if (!span_is(part, ".")) {
            text_add_char(place, '/');
            for (size_t i = 0; i < length; i++) {
                bool is_odd = (unsigned char)path[i] <= ' ' || strchr("\"'\\", path[i]);
                text_add_char(place, is_odd && (is_folder || path[length]) ? '_' : path[i]);
            }
        }
    }
    return climbs;
}

/* Where an absolute path lies in the capture. */
static const char *place_of(const struct saving *saving, const char *path, bool is_folder)
{
    struct text place = {0};
    text_format(&place, "include%.0zu", saving->number > 1 ? saving->number : 0);
    add_steps(&place, path, is_folder);
    return lasting(&place);
}

/* The name in the next #include that has a literal one. Its start is NULL at the end. */
static struct span next_included_name(const char *source)
{
    for (const char *at = source; (at = strchr(at, '#'));) {
        at += 1 + strspn(at + 1, " \t");
        if (strncmp(at, "include", strlen("include")) != 0)
            continue;
        at += strlen("include") + strspn(at + strlen("include"), " \t");
        size_t length = *at ? strcspn(at + 1, *at == '<' ? ">\r\n" : "\"\r\n") : 0;
        if ((*at == '"' || *at == '<') && at[1 + length] == (*at == '<' ? '>' : '"'))
            return (struct span){at + 1, length};
    }
    return (struct span){0};
}

static bool is_given_header(const struct source_unit *unit, struct span name)
{
    for (size_t i = 0; i < unit->header_count; i++)
        if (span_is(name, unit->headers[i].name))
            return true;
    return false;
}

/* The name by which an #include finds the capture's copy. */
static void add_included_name(struct text *text, const struct saving *saving, struct span name)
{
    char *path = string_copy_up_to(name.start, name.length);
    struct text steps = {0};
    if (!path || is_given_header(saving->unit, name)) {
        text_add_bytes(text, name.start, name.length);
    } else if (*path == '/') {
        const char *place = place_of(saving, path, false);
        text_add(text, place ? place : path);
    } else {
        for (size_t climbs = add_steps(&steps, path, false); climbs; climbs--)
            text_add(text, "../");
        text_add(text, text_string(&steps) + (steps.length > 0));
    }
    text->failed |= steps.failed;
    text_free(&steps);
    free(path);
}

static bool save_source(const struct saving *saving, const char *file, const char *source)
{
    struct text text = {0};
    for (struct span name; saving->unit->file_count && (name = next_included_name(source)).start;) {
        text_add_bytes(&text, source, (size_t)(name.start - source));
        add_included_name(&text, saving, name);
        source = name.start + name.length;
    }
    text_add(&text, source);
    if (file)
        return save_text(saving->folder, file, &text);
    text_free(&text);
    return false;
}

/* It must exist even if empty, since a name with ".." may lead through it. */
static void add_folder(const struct saving *saving, struct stored_unit *stored, struct span given)
{
    struct text path = {0};
    if (!saving->unit->file_count)
        return;
    text_format(&path, "%s/%.*s", span_starts(given, "/") ? "" : saving->unit->folder,
                (int)given.length, given.start);
    const char *place = place_of(saving, text_string(&path), true);
    for (size_t i = 0; i < stored->folder_count; i++)
        place = stored->folders[i] == place ? NULL : place;
    if (place) {
        path.length = 0;
        text_format(&path, "%s/%s", saving->folder, place);
        os_make_folders(text_string(&path));
        stored->folders[stored->folder_count++] = place;
    }
    text_free(&path);
}

/* Takes the -I options out, and lists their folders' copies. */
static bool split_options(const struct saving *saving, struct stored_unit *stored)
{
    const char *rest = saving->unit->options ? saving->unit->options : "";
    struct text others = {0};
    if (!(stored->folders = allocate((strlen(rest) / 2 + 3) * sizeof *stored->folders)))
        return false;
    for (struct span option; (option = next_option(&rest)).length;) {
        if (span_take(&option, "-I")) {
            add_folder(saving, stored, without_quotes(option.length ? option : next_option(&rest)));
        } else {
            text_separate(&others, " ");
            text_add_bytes(&others, option.start, option.length);
        }
    }
    add_folder(saving, stored, span_of("."));
    if (saving->unit->file_count)
        stored->folders[stored->folder_count++] = ".";
    return (stored->options = lasting(&others)) != NULL;
}

static bool save_unit(const struct saving *saving, struct stored_unit *stored)
{
    const struct source_unit *unit = saving->unit;
    struct text name = {0};
    text_format(&name, saving->number > 1 ? "part%zu.cl" : "kernel.cl", saving->number);
    if (!save_source(saving, stored->file = lasting(&name), unit->text) ||
        !split_options(saving, stored) ||
        !(stored->headers = allocate((unit->header_count + 1) * sizeof *stored->headers)))
        return false;
    for (size_t i = 0; i < unit->header_count; i++) {
        text_format(&name, "part%zu-header%zu.h", saving->number, i + 1);
        stored->headers[i] = (struct stored_header){intern(unit->headers[i].name), lasting(&name)};
        if (!stored->headers[i].name ||
            !save_source(saving, stored->headers[i].file, unit->headers[i].text))
            return false;
        stored->header_count++;
    }
    for (size_t i = 0; i < unit->file_count; i++)
        if (!save_source(saving, place_of(saving, unit->files[i].name, false), unit->files[i].text))
            return false;
    return true;
}

static bool save_recipe(struct stored_code *code, const struct snapshot_of_launch *snapshot)
{
    const struct recipe *recipe = snapshot->recipe;
    size_t first = snapshot->kernel_unit < recipe->unit_count ? snapshot->kernel_unit : 0;
    code->kind = recipe->is_separate ? CODE_LINKED : CODE_SOURCE;
    code->link_options = intern(recipe->link_options);
    for (size_t i = 0; i < recipe->unit_count; i++) {
        struct saving saving = {snapshot->folder, &recipe->units[(first + i) % recipe->unit_count],
                                i + 1};
        if (!save_unit(&saving, &code->units[i]))
            return false;
    }
    return true;
}

static void *binary_for_device(cl_program program, cl_device_id device, size_t *size)
{
    size_t bytes = 0, size_bytes = 0;
    cl_device_id *devices = driver_program_block(program, CL_PROGRAM_DEVICES, &bytes);
    size_t *sizes = driver_program_block(program, CL_PROGRAM_BINARY_SIZES, &size_bytes);
    size_t count = smaller(bytes / sizeof(cl_device_id), size_bytes / sizeof *sizes), own = 0;
    void **binaries = count ? allocate(count * sizeof *binaries) : NULL, *binary = NULL;
    bool has_room = binaries != NULL;
    for (size_t i = 0; has_room && i < count; i++) {
        own = devices[i] == device ? i : own;
        has_room = (binaries[i] = allocate(sizes[i] + 1)) != NULL;
    }
    if (has_room && sizes[own] &&
        !driver.clGetProgramInfo(program, CL_PROGRAM_BINARIES, count * sizeof *binaries, binaries,
                                 NULL)) {
        binary = binaries[own];
        binaries[own] = NULL;
        *size = sizes[own];
    }
    for (size_t i = 0; binaries && i < count; i++)
        free(binaries[i]);
    free(binaries);
    free(sizes);
    free(devices);
    return binary;
}

static const char *save_compiled(struct stored_code *code,
                                 const struct snapshot_of_launch *snapshot)
{
    struct source_unit unit = {.options = snapshot->build_options};
    struct stored_unit *stored = code->units;
    thread_mute();
    void *bytes = driver_program_block(snapshot->program, CL_PROGRAM_IL, &stored->size);
    code->kind = bytes && stored->size > 1 ? CODE_IL : CODE_BINARY;
    if (code->kind == CODE_BINARY) {
        free(bytes);
        bytes = binary_for_device(snapshot->program, snapshot->device, &stored->size);
    }
    thread_unmute();
    stored->file = code->kind == CODE_IL ? "program.spv" : "program.bin";
    bool is_saved = bytes && split_options(&(struct saving){snapshot->folder, &unit, 1}, stored) &&
                    save_file(snapshot->folder, stored->file, bytes, stored->size);
    const char *why = is_saved ? NULL
                      : bytes  ? strerror(errno)
                               : "its program has neither source nor a binary";
    free(bytes);
    return why;
}

const char *code_save(struct stored_code *code, const struct snapshot_of_launch *snapshot)
{
    size_t count = snapshot->recipe ? snapshot->recipe->unit_count : 1;
    if (!snapshot->recipe && !snapshot->program)
        return "the driver would not share its program";
    if (!(code->units = allocate(count * sizeof *code->units)))
        return strerror(ENOMEM);
    code->unit_count = count;
    const char *why = !snapshot->recipe             ? save_compiled(code, snapshot)
                      : save_recipe(code, snapshot) ? NULL
                                                    : strerror(errno);
    if (why)
        code_free(code);
    return why;
}
