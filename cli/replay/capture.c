#include "cli/replay/capture.h"

#include "cli/console.h"
#include "cli/merge/table.h"
#include "os/confined_files.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/strings.h"

#include <errno.h>
#include <stdlib.h>

enum { MOST_LOOKUPS = 200000, MOST_HEADER_BYTES = 64 << 20 };
#define BLANKS " \t\r\n\v\f"

/* The files that a unit's #include lines can mean. */
struct inclusion {
    struct capture *capture;
    const char *root; /* The folder, links resolved. */
    const struct stored_unit *unit;
    struct table files; /* Below the root. */
    size_t lookups;
};

static bool starts_with(const char *text, const char *start)
{
    return !strncmp(text, start, strlen(start));
}

/* Drivers split options at blanks, and some of them not inside quotes. */
static bool is_safe(const char *word, bool continues_macro)
{
    static const char *const starts[] = {"-D", "-U", "-cl-", "-W", "-O"};
    if (*word != '-' && *word != '@')
        return continues_macro;
    bool is_known = !strcmp(word, "-w") || !strcmp(word, "-g") ||
                    (continues_macro && *word == '-' && strchr("0123456789(.", word[1]));
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        is_known |= starts_with(word, starts[i]);
    /* -Wp, and its kin pass on any option. */
    return is_known && !(word[1] == 'W' && strchr(word, ','));
}

void sift_options(const char *options, struct text *safe, struct text *dropped)
{
    bool is_in_quotes = false, wants_macro = false;
    for (size_t length; options && (length = strcspn(options += strspn(options, BLANKS), BLANKS));
         options += length) {
        char *word = must_have(string_copy_up_to(options, length));
        bool is_kept = is_safe(word, is_in_quotes || wants_macro);
        text_separate(is_kept ? safe : dropped, " ");
        text_add(is_kept ? safe : dropped, word);
        wants_macro = !strcmp(word, "-D") || !strcmp(word, "-U");
        for (const char *quote = word; is_kept && (quote = strchr(quote, '"')); quote++)
            is_in_quotes = !is_in_quotes;
        free(word);
    }
}

static bool refuse_file(struct capture *capture, const char *name)
{
    return loaded_refuse(&capture->loaded, "can't read '%.300s': %s", name, file_trouble());
}

static bool look_in(struct inclusion *inclusion, const char *folder, int folder_length,
                    const char *name)
{
    if (++inclusion->lookups > MOST_LOOKUPS)
        return loaded_refuse(&inclusion->capture->loaded, "its source has too many #include lines");
    char *path = *name == '/'
                     ? new_string("%s", name)
                     : new_string("%s/%.*s/%s", inclusion->root, folder_length, folder, name);
    char *real = os_resolve_path(path);
    size_t length = strlen(inclusion->root);
    bool is_inside =
        real && !strncmp(real, inclusion->root, length) && (real[length] == '/' || !real[length]);
    bool leaves = real && !is_inside && !os_is_folder(real);
    if (is_inside && !os_is_folder(real))
        table_add_string(&inclusion->files, real + length + 1, NULL);
    free(real);
    free(path);
    return !leaves ||
           loaded_refuse(&inclusion->capture->loaded,
                         "its source includes '%.300s', which lies outside the folder", name);
}

static bool follow_includes(struct inclusion *inclusion, const char *file, const char *text)
{
    const struct stored_unit *unit = inclusion->unit;
    bool is_fine = true;
    while (is_fine && (text = strstr(text, "include"))) {
        text += strlen("include");
        text += starts_with(text, "_next") ? strlen("_next") : 0;
        text += strspn(text, " \t(");
        if (*text != '"' && *text != '<')
            continue;
        char *name = must_have(string_copy_up_to(text + 1, strcspn(text + 1, "\"<>\r\n")));
        text += strlen(name) + 1;
        is_fine = look_in(inclusion, "", 0, name) &&
                  look_in(inclusion, file, (int)(os_base_name(file) - file), name);
        for (size_t i = 0; is_fine && i < unit->folder_count; i++)
            is_fine = look_in(inclusion, unit->folders[i], (int)strlen(unit->folders[i]), name);
        free(name);
    }
    return is_fine;
}

static bool check_unit(struct capture *capture, const char *root, const struct stored_unit *unit)
{
    struct inclusion inclusion = {capture, root, unit, {0}, 0};
    enum code_kind kind = capture->loaded.launch.code.kind;
    bool is_fine = true;
    for (size_t i = 0; is_fine && i < unit->folder_count; i++) {
        const char *name = unit->folders[i];
        /* Archives and Git drop an empty folder. */
        int descriptor = open_inside(capture->folder, name, true);
        if (descriptor >= 0)
            os_close(descriptor);
        if (strpbrk(name, BLANKS "\"'\\") || *name == '-' ||
            (descriptor < 0 && (errno != ENOENT || strstr(name, "/../"))))
            is_fine = loaded_refuse(&capture->loaded,
                                    "'%.300s' is not a plain name of a folder inside it", name);
    }
    table_add_string(&inclusion.files, unit->file, NULL);
    for (size_t i = 0; is_fine && i < unit->header_count; i++) {
        const char *name = unit->headers[i].name;
        /* A driver may write the header to a file of that name. */
        if (*name == '/' || starts_with(name, "../") || strstr(name, "/../"))
            is_fine = loaded_refuse(&capture->loaded,
                                    "the header's name '%.300s' leads out of the folder", name);
        table_add_string(&inclusion.files, unit->headers[i].file, NULL);
    }
    for (uint32_t i = 0; is_fine && i < inclusion.files.count; i++) {
        struct text text = {0};
        char *file = new_string("%s", table_key(&inclusion.files, i));
        is_fine =
            read_inside(capture->folder, file, i ? MOST_HEADER_BYTES : MOST_CODE_BYTES, &text) ||
            refuse_file(capture, file);
        if (is_fine && (kind == CODE_SOURCE || kind == CODE_LINKED))
            is_fine = follow_includes(&inclusion, file, whole_string(&text));
        free(file);
        text_free(&text);
    }
    table_free(&inclusion.files);
    return is_fine;
}

static bool map_contents(struct capture *capture, struct contents *contents, size_t size)
{
    return !contents->file ||
           (contents->bytes = map_inside(capture->folder, contents->file, size)) ||
           refuse_file(capture, contents->file);
}

bool capture_open(struct capture *capture, const char *path)
{
    *capture = (struct capture){.folder = folder_open(path)};
    struct loaded *loaded = &capture->loaded;
    struct stored_launch *launch = &loaded->launch;
    char *root = capture->folder < 0 ? NULL : os_resolve_path(path);
    if (!root)
        return loaded_refuse(loaded, "%s", strerror(errno));
    struct text json = {0};
    bool is_fine =
        read_inside(capture->folder, CAPTURE_FILE, MOST_JSON_BYTES, &json) ||
        loaded_refuse(loaded, "can't read " CAPTURE_FILE ": %s%s", file_trouble(),
                      errno == ENOENT ? "; name one launch's folder, such as cldiag-captures/blur-1"
                                      : "");
    if (is_fine && !(loaded_parse(loaded, whole_string(&json), json.length) &&
                     loaded_check_format(loaded, CAPTURE_FORMAT, CAPTURE_VERSION) &&
                     loaded_read_launch(loaded, true))) {
        char *why = must_have(text_take(&loaded->why));
        is_fine = loaded_refuse(loaded, CAPTURE_FILE ": %s", why);
        free(why);
    }
    for (size_t i = 0; is_fine && i < launch->memory_count; i++)
        is_fine = map_contents(capture, &launch->memories[i].before, launch->memories[i].size) &&
                  map_contents(capture, &launch->memories[i].after, launch->memories[i].size);
    for (size_t i = 0; is_fine && i < launch->code.unit_count; i++)
        is_fine = check_unit(capture, root, &launch->code.units[i]);
    text_free(&json);
    free(root);
    return is_fine;
}

void capture_close(struct capture *capture)
{
    loaded_free(&capture->loaded);
    if (capture->folder >= 0)
        os_close(capture->folder);
}
