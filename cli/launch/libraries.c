#include "cli/launch/libraries.h"

#include "cli/console.h"
#include "cli/launch/child.h"
#include "cli/launch/environment.h"
#include "common/lines.h"
#include "common/os.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <stdlib.h>
#include <unistd.h>

enum { LARGEST_FILE = 64 << 20 };

static char *resolve_program(const char *path)
{
    return os_is_regular_file(path) && access(path, X_OK) == 0 ? realpath(path, NULL) : NULL;
}

char *find_program(const char *name)
{
    if (strchr(name, '/'))
        return resolve_program(name);
    const char *search = getenv("PATH");
    char *list = new_string("%s", search ? search : "/bin:/usr/bin"), *found = NULL;
    for (char *rest = list; rest && !found;) {
        const char *folder = strsep(&rest, ":");
        char *path = new_string("%s/%s", *folder ? folder : ".", name);
        found = resolve_program(path);
        free(path);
    }
    free(list);
    return found;
}

static bool read_elf_header(const char *path, ElfW(Ehdr) * header)
{
    int descriptor = os_is_regular_file(path) ? os_open(path, O_RDONLY) : -1;
    if (descriptor < 0)
        return false;
    bool whole = read(descriptor, header, sizeof *header) == sizeof *header;
    close(descriptor);
    return whole;
}

bool is_native_elf(const char *path)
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

/* As ldd does, with our linker and not the one that the program names. A preloaded name is sought
 * just as one that the program passes to dlopen. */
static bool list_dependencies(const void *context)
{
    const struct question *question = context;
    const char *linker = NULL;
    dl_iterate_phdr(note_linker, &linker);
    if (question->preload)
        append_to_variable("LD_PRELOAD", question->preload);
    if (question->with_errors)
        dup2(STDOUT_FILENO, STDERR_FILENO);
    set_variable("LD_TRACE_LOADED_OBJECTS", "1");
    return linker && execl(linker, linker, question->program, (char *)NULL) == 0;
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

static char *ask_linker(struct question question, const char *prefix)
{
    struct text listing = {0};
    char *found = NULL;
    if (is_native_elf(question.program))
        child_capture(list_dependencies, &question, &listing);
    for (char *rest = listing.data, *line; !found && (line = next_item(&rest, "\n"));) {
        const char *path = path_in_line(line);
        if (path && !strncmp(os_base_name(path), prefix, strlen(prefix))) {
            struct text absolute = {0};
            os_add_absolute_path(&absolute, path);
            found = must_have(text_take(&absolute));
        }
    }
    text_free(&listing);
    return found;
}

char *linked_library(const char *program, const char *prefix)
{
    return ask_linker((struct question){.program = program}, prefix);
}

char *opened_library(const char *program, const char *name)
{
    return ask_linker((struct question){.program = program, .preload = name}, name);
}

/* The program's libraries are loaded long before the driver, so they win over those that it brings.
 */
static char *list_preloads(const char *program, const char *library)
{
    struct text listing = {0}, preloads = {0};
    child_capture(list_dependencies, &(struct question){.program = program}, &listing);
    for (char *rest = listing.data, *line; (line = next_item(&rest, "\n"));) {
        bool is_library = strstr(line, " => ");
        const char *path = path_in_line(line);
        if (is_library && path && !strpbrk(path, ": "))
            text_format(&preloads, "%s:", path);
    }
    text_add(&preloads, library);
    text_free(&listing);
    return must_have(text_take(&preloads));
}

/* The linker's line reads "PROGRAM: PATH: version `NAME' not found (required by PATH)". */
char *library_in_the_way(const char *program, const char *library, struct text *why)
{
    if (!is_native_elf(program) || strpbrk(library, ": "))
        return NULL;
    struct text listing = {0};
    char *preloads = list_preloads(program, library), *found = NULL;
    child_capture(list_dependencies, &(struct question){program, preloads, true}, &listing);
    char *opening = new_string("%s: ", program);
    for (char *rest = listing.data, *line; !found && (line = next_item(&rest, "\n"));) {
        const char *version = strstr(line, ": version `");
        if (!version || strncmp(line, opening, strlen(opening)) != 0 ||
            version < line + strlen(opening))
            continue;
        line += strlen(opening);
        text_add(why, line);
        found = new_string("%.*s", (int)(version - line), line);
    }
    free(opening);
    free(preloads);
    text_free(&listing);
    return found;
}

static void list_in_folders(const char *folders, const char *name, struct table *paths)
{
    char *list = new_string("%s", folders ? folders : "");
    for (char *rest = list, *folder; (folder = next_item(&rest, ":;"));) {
        struct text path = {0};
        os_add_absolute_path(&path, folder);
        text_format(&path, "/%s", name);
        if (is_native_elf(whole_string(&path)))
            table_add_string(paths, text_string(&path), NULL);
        text_free(&path);
    }
    free(list);
}

/* In every version of its format, the cache holds paths as plain strings. */
static void list_in_cache(const char *name, struct table *paths)
{
    struct text cache = {0};
    if (os_read_file("/etc/ld.so.cache", LARGEST_FILE, &cache)) {
        const char *at = text_string(&cache), *end = at + cache.length;
        for (; at < end; at += strlen(at) + 1)
            if (*at == '/' && !strcmp(os_base_name(at), name) && is_native_elf(at))
                table_add_string(paths, at, NULL);
    }
    text_free(&cache);
}

void list_installed(const char *name, struct table *paths)
{
    list_in_folders(getenv("LD_LIBRARY_PATH"), name, paths);
    list_in_cache(name, paths);
    list_in_folders("/usr/lib/" CLDIAG_MULTIARCH ":/usr/lib64:/usr/lib:/usr/local/lib:"
                    "/usr/local/cuda/lib64",
                    name, paths);
}

bool library_mentions(const char *path, const char *name)
{
    struct text bytes = {0};
    bool found = os_read_file(path, LARGEST_FILE, &bytes) &&
                 memmem(whole_string(&bytes), bytes.length, name, strlen(name));
    whole_string(&bytes);
    text_free(&bytes);
    return found;
}

static bool try_loading(const void *path)
{
    if (dlopen(path, RTLD_LAZY))
        return true;
    fputs(dlerror(), stdout);
    return false;
}

bool library_loads(const char *path, struct text *why)
{
    struct text output = {0};
    bool loads = child_capture(try_loading, path, &output) == 0;
    if (!loads)
        text_add(why, output.length ? text_string(&output) : "it crashes or hangs when loaded");
    text_free(&output);
    return loads;
}
