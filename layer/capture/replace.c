#include "layer/capture/replace.h"

#include "layer/base/options.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"
#include "layer/state/objects.h"
#include "os/files.h"
#include "os/folders.h"
#include "os/paths.h"
#include "os/process.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_BYTES = 64 << 20 };

static _Atomic bool was_used;

/* As dump_dir names it, but from any run. */
static bool is_copy_of(const char *name, uint64_t program)
{
    const char *process = os_base_name(os_program_path());
    char ending[48];
    snprintf(ending, sizeof ending, "-program%" PRIu64 ".cl", program);
    if (strncmp(name, process, strlen(process)) != 0 || name[strlen(process)] != '-')
        return false;
    name += strlen(process) + 1;
    return !strcmp(name + strspn(name, "0123456789"), ending);
}

struct search {
    const char *folder;
    uint64_t program;
    char *found;
    uint64_t modified_ns;
};

static void take_if_newer(const char *name, void *state)
{
    struct search *search = state;
    if (!is_copy_of(name, search->program))
        return;
    struct text path = {0};
    struct os_file_facts facts;
    text_format(&path, "%s/%s", search->folder, name);
    if (os_file_facts(text_string(&path), &facts) &&
        (!search->found || facts.modified_ns > search->modified_ns)) {
        free(search->found);
        search->found = text_take(&path);
        search->modified_ns = facts.modified_ns;
    }
    text_free(&path);
}

/* If several runs left one, the one that was changed last. Malloc'd, or NULL. */
static char *find_copy(const char *folder, uint64_t program)
{
    struct search search = {.folder = folder, .program = program};
    os_list_folder(folder, false, take_if_newer, &search);
    return search.found;
}

bool replace_source(struct text *source)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    uint64_t program = objects_made(NOUN_PROGRAM) + 1;
    struct text folder = {0}, copy = {0};
    option_add_path(&folder, SETTING_REPLACE_DIR);
    char *path = find_copy(text_string(&folder), program);
    bool is_read = path && os_read_file(path, MOST_BYTES, &copy);
    const char *edited = text_string(&copy);
    bool is_text = is_read && strlen(edited) == copy.length;
    bool is_changed = is_text && strcmp(edited, text_string(source)) != 0;
    if (path && !is_text)
        sink_complaint("replace_dir: can't use %s: %s", path,
                       is_read ? "it holds a zero byte; save it as UTF-8" : strerror(errno));
    if (is_changed) {
        sink_complaint("replace_dir: program#%" PRIu64 " is built from %s", program,
                       os_shorten_path(path));
        source->length = 0;
        text_add(source, edited + (strncmp(edited, byte_order_mark, 3) ? 0 : 3));
        was_used = true;
    }
    free(path);
    text_free(&copy);
    text_free(&folder);
    return is_changed;
}

void replace_note_unused(void)
{
    if (*option_text(SETTING_REPLACE_DIR) && !was_used && objects_made(NOUN_PROGRAM))
        note_unchecked_with_remedy("replace_dir",
                                   "edit a .cl file that dump_dir wrote, keep its name, and turn "
                                   "the program's own kernel cache off",
                                   "'%.200s' has no changed source of any program of this process",
                                   option_text(SETTING_REPLACE_DIR));
}
