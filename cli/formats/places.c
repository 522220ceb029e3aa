#include "cli/formats/places.h"

#include "cli/console.h"
#include "common/library_frames.h"
#include "common/os.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

/* A CI job may get its sources without .git. */
static bool is_checkout(const char *folder)
{
    static const char *const variables[] = {"GITHUB_WORKSPACE", "CI_PROJECT_DIR"};
    char *marker = new_string("%s/.git", folder);
    bool found = access(marker, F_OK) == 0;
    free(marker);
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        found |= value && !strcmp(value, folder);
    }
    return found;
}

static void cut_to_checkout(char *folder)
{
    char *above = new_string("%s", folder);
    while (*above && !is_checkout(above))
        *strrchr(above, '/') = '\0';
    if (*above)
        folder[strlen(above)] = '\0';
    free(above);
}

char *find_source_root(const char *given, struct text *complaints)
{
    char *root = realpath(given ? given : ".", NULL);
    /* A report may be made on another machine than the run, where the sources are not. */
    if (!root && given && *given == '/') {
        struct text plain = {0};
        text_add_char(&plain, '/');
        add_rooted_path(&plain, given, "");
        return must_have(text_take(&plain));
    }
    if (!root || !os_is_folder(root)) {
        add_line(complaints, "can't use '%s' as the source root: %s", given ? given : ".",
                 strerror(root ? ENOTDIR : errno));
        free(root);
        return NULL;
    }
    if (!given)
        cut_to_checkout(root);
    if (!strcmp(root, "/"))
        *root = '\0';
    return root;
}

/* Each part gets a slash before it. */
static void add_parts(struct text *text, const char *path)
{
    while (*(path += strspn(path, "/"))) {
        size_t length = strcspn(path, "/");
        if (length == 2 && !strncmp(path, "..", 2)) {
            while (text->length && text->data[--text->length] != '/') {
            }
        } else if (length != 1 || *path != '.') {
            text_add_char(text, '/');
            text_add_bytes(text, path, length);
        }
        path += length;
    }
}

static const char *below(const char *path, const char *root)
{
    size_t length = strlen(root);
    return !strncmp(path, root, length) && path[length] == '/' ? path + length + 1 : NULL;
}

bool add_rooted_path(struct text *text, const char *path, const char *root)
{
    struct text plain = {0};
    /* -ffile-prefix-map leaves paths relative to the project. */
    if (*path != '/')
        add_parts(&plain, root);
    add_parts(&plain, path);
    const char *rest = below(whole_string(&plain), root);
    char *resolved = rest || *path != '/' ? NULL : realpath(path, NULL);
    if (resolved)
        rest = below(resolved, root);
    text_add(text, rest ? rest : plain.length ? text_string(&plain) : "/");
    free(resolved);
    text_free(&plain);
    return rest != NULL;
}

const struct frame *best_frame(struct frames stack, const char *root)
{
    const struct frame *with_file = NULL;
    const bool skips_libraries = has_users_frame(stack);
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        if (skips_libraries && frame->is_library)
            continue;
        struct text path = {0};
        bool own = frame->file && add_rooted_path(&path, frame->file, root);
        /* A relative path may as well be the C library's, so it has to be there to count. */
        if (own && *frame->file != '/') {
            char *whole = new_string("%s/%s", root, text_string(&path));
            own = os_is_regular_file(whole);
            free(whole);
        }
        text_free(&path);
        if (own)
            return frame;
        if (frame->file && !with_file)
            with_file = frame;
    }
    return with_file ? with_file : users_frame(stack);
}

const struct frame *best_place(const struct output *output, const struct kernel_place *inside,
                               struct frames stack)
{
    for (size_t i = 0; i < inside->count; i++) {
        const struct frame *frame = kernel_source_of(&output->kernel_sources, &inside->frames[i]);
        if (frame)
            return frame;
    }
    return best_frame(stack, output->source_root);
}

const struct frame *main_frame(const struct output *output, const struct finding *finding)
{
    const struct frame *frame = best_place(output, &finding->inside, finding->stack);
    for (size_t i = 0; !frame && i < finding->related_count; i++)
        frame = best_frame(finding->related[i].stack, output->source_root);
    return frame;
}
