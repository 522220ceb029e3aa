#include "os/programs.h"

#include "os/children.h"
#include "os/files.h"
#include "os/paths.h"
#include "os/process.h"

#include <link.h>
#include <stdlib.h>
#include <unistd.h>

enum { LARGEST_CACHE = 64 << 20 };

/* Frees `used`, on which `answer` rests. */
static void finish_with(struct text *answer, struct text *used)
{
    answer->failed |= used->failed;
    text_free(used);
}

static bool add_if_program(struct text *found, const char *path)
{
    char *resolved = os_is_program(path) ? realpath(path, NULL) : NULL;
    if (!resolved)
        return false;
    text_add(found, resolved);
    free(resolved);
    return true;
}

void os_add_program_named(struct text *path, const char *name)
{
    if (strchr(name, '/')) {
        add_if_program(path, name);
        return;
    }
    const char *search = getenv("PATH");
    bool found = false;
    for (const char *folder = search ? search : "/bin:/usr/bin"; folder && !found;) {
        int length = (int)strcspn(folder, ":");
        struct text candidate = {0};
        text_format(&candidate, "%.*s/%s", length ? length : 1, length ? folder : ".", name);
        found = add_if_program(path, text_string(&candidate));
        finish_with(path, &candidate);
        folder = folder[length] ? folder + length + 1 : NULL;
    }
}

static bool read_elf_header(const char *path, ElfW(Ehdr) * header)
{
    int descriptor = os_is_regular_file(path) ? os_open_to_read(path) : -1;
    if (descriptor < 0)
        return false;
    bool whole = read(descriptor, header, sizeof *header) == sizeof *header;
    close(descriptor);
    return whole;
}

bool os_is_native_binary(const char *path)
{
    ElfW(Ehdr) own, other;
    return read_elf_header(os_program_path(), &own) && read_elf_header(path, &other) &&
           !memcmp(own.e_ident, other.e_ident, EI_DATA + 1) && own.e_machine == other.e_machine;
}

/* The first module is the command itself. */
static int note_linker(struct dl_phdr_info *module, size_t size, void *linker)
{
    (void)size;
    for (size_t i = 0; i < module->dlpi_phnum; i++)
        if (module->dlpi_phdr[i].p_type == PT_INTERP)
            *(const char **)linker =
                (const char *)(module->dlpi_addr + module->dlpi_phdr[i].p_vaddr);
    return 1;
}

struct question {
    const char *program;
    const char *preload;
    bool with_errors;
};

static bool add_preload(const char *library)
{
    const char *others = getenv("LD_PRELOAD");
    struct text all = {0};
    text_add(&all, others ? others : "");
    text_separate(&all, ":");
    text_add(&all, library);
    bool is_set = !all.failed && os_set_variable("LD_PRELOAD", text_string(&all));
    text_free(&all);
    return is_set;
}

/* As ldd does, with our linker and not the one that the program names. A preloaded name is sought
 * just as one that the program passes to dlopen. */
static bool list_dependencies(const void *context)
{
    const struct question *question = context;
    const char *linker = NULL;
    dl_iterate_phdr(note_linker, &linker);
    if (question->with_errors)
        dup2(STDOUT_FILENO, STDERR_FILENO);
    return linker && (!question->preload || add_preload(question->preload)) &&
           os_set_variable("LD_TRACE_LOADED_OBJECTS", "1") &&
           execl(linker, linker, question->program, (char *)NULL) == 0;
}

/* Returns where next_line() starts. */
static char *ask_linker(struct question question, struct text *listing)
{
    if (os_is_native_binary(question.program))
        child_capture(list_dependencies, &question, listing);
    return *text_string(listing) ? listing->data : NULL;
}

static char *next_line(char **rest)
{
    char *line = strsep(rest, "\n");
    return line ? line + strspn(line, " \t") : NULL;
}

/* Lines read "NAME => PATH (0x...)", or "PATH (0x...)". Cuts the line; NULL for any other. */
static const char *path_in_line(char *line)
{
    char *address = strrchr(line, '('), *arrow = strstr(line, " => ");
    if (!address || address == line || strncmp(address - 1, " (0x", 4) != 0)
        return NULL;
    address[-1] = '\0';
    return arrow ? arrow + strlen(" => ") : line;
}

static void add_listed(struct text *found, struct question question, const char *prefix)
{
    struct text listing = {0};
    for (char *rest = ask_linker(question, &listing), *line; (line = next_line(&rest));) {
        const char *path = path_in_line(line);
        if (path && !strncmp(os_base_name(path), prefix, strlen(prefix))) {
            os_add_absolute_path(found, path);
            break;
        }
    }
    finish_with(found, &listing);
}

void os_add_linked_library(struct text *path, const char *program, const char *prefix)
{
    add_listed(path, (struct question){.program = program}, prefix);
}

void os_add_opened_library(struct text *path, const char *program, const char *name)
{
    add_listed(path, (struct question){.program = program, .preload = name}, name);
}

/* The program's libraries are loaded long before the driver, so they win over those that it brings.
 */
static void list_preloads(struct text *preloads, const char *program, const char *library)
{
    struct text listing = {0};
    char *rest = ask_linker((struct question){.program = program}, &listing);
    for (char *line; (line = next_line(&rest));) {
        bool is_library = strstr(line, " => ");
        const char *path = path_in_line(line);
        if (is_library && path && !strpbrk(path, ": "))
            text_format(preloads, "%s:", path);
    }
    text_add(preloads, library);
    finish_with(preloads, &listing);
}

/* The linker's line reads "PROGRAM: PATH: version `NAME' not found (required by PATH)". */
void os_add_library_in_the_way(struct text *path, const char *program, const char *library,
                               struct text *why)
{
    if (strpbrk(library, ": "))
        return;
    struct text listing = {0}, preloads = {0};
    list_preloads(&preloads, program, library);
    char *rest = ask_linker((struct question){program, text_string(&preloads), true}, &listing);
    size_t length = strlen(program);
    for (const char *line; (line = next_line(&rest));) {
        if (strncmp(line, program, length) != 0 || strncmp(line + length, ": ", 2) != 0)
            continue;
        const char *version = strstr(line, ": version `"), *words = line + length + 2;
        if (version && version >= words) {
            text_add(why, words);
            text_add_bytes(path, words, (size_t)(version - words));
            break;
        }
    }
    finish_with(path, &preloads);
    finish_with(path, &listing);
}

static void add_if_native(struct text *paths, const char *path)
{
    if (os_is_native_binary(path))
        text_add_bytes(paths, path, strlen(path) + 1);
}

static void list_in_folders(struct text *paths, const char *folders, const char *name)
{
    struct text list = {0};
    text_add(&list, folders ? folders : "");
    char *rest = *text_string(&list) ? list.data : NULL;
    for (const char *folder; (folder = strsep(&rest, ":;"));) {
        if (!*folder)
            continue;
        struct text path = {0};
        os_add_absolute_path(&path, folder);
        text_format(&path, "/%s", name);
        add_if_native(paths, text_string(&path));
        finish_with(paths, &path);
    }
    finish_with(paths, &list);
}

/* In every version of its format, the cache holds paths as plain strings. */
static void list_in_cache(struct text *paths, const char *name)
{
    struct text cache = {0};
    if (os_read_file("/etc/ld.so.cache", LARGEST_CACHE, &cache)) {
        const char *at = text_string(&cache), *end = at + cache.length;
        for (; at < end; at += strlen(at) + 1)
            if (*at == '/' && !strcmp(os_base_name(at), name))
                add_if_native(paths, at);
    }
    finish_with(paths, &cache);
}

void os_add_installed_libraries(struct text *paths, const char *name)
{
    list_in_folders(paths, getenv("LD_LIBRARY_PATH"), name);
    list_in_cache(paths, name);
    list_in_folders(paths,
                    "/usr/lib/" CLDIAG_MULTIARCH ":/usr/lib64:/usr/lib:/usr/local/lib:"
                    "/usr/local/cuda/lib64",
                    name);
}
