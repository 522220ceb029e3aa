#include "os/modules.h"

#include "os/paths.h"
#include "os/process.h"

#include <link.h>
#include <sys/param.h>

static void read_build_id(char build_id[BUILD_ID_SIZE], const unsigned char *notes, size_t size)
{
    ElfW(Nhdr) note;
    for (size_t at = 0; at + sizeof note <= size;) {
        memcpy(&note, notes + at, sizeof note);
        size_t id = at + sizeof note + ((size_t)note.n_namesz + 3) / 4 * 4;
        at = id + ((size_t)note.n_descsz + 3) / 4 * 4;
        if (note.n_type != NT_GNU_BUILD_ID || at > size || note.n_descsz > BUILD_ID_SIZE / 2)
            continue;
        for (size_t i = 0; i < 2 * (size_t)note.n_descsz; i++)
            build_id[i] = "0123456789abcdef"[notes[id + i / 2] >> (i % 2 ? 0 : 4) & 15];
    }
}

/* Looks among the names of its dynamic symbols, since dlsym would take the dynamic linker's lock.
 */
static bool mentions_symbol(const ElfW(Dyn) * entry, uintptr_t bias, uintptr_t start,
                            const char *name)
{
    size_t names = 0, size = 0;
    for (; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB)
            names = entry->d_un.d_ptr + (entry->d_un.d_ptr < start ? bias : 0);
        else if (entry->d_tag == DT_STRSZ)
            size = entry->d_un.d_val;
    }
    /* A layer exports little, and a library with many symbols would be slow to search. */
    return names && size < 16384 && memmem((const void *)names, size, name, strlen(name) + 1);
}

static bool starts_with(const char *string, const char *start)
{
    return !strncmp(string, start, strlen(start));
}

struct os_module_facts os_module_facts(const struct os_module *module)
{
    const struct dl_phdr_info *info = module->record;
    struct os_module_facts facts = {.start = UINTPTR_MAX};
    const ElfW(Dyn) *dynamic = NULL;
    for (const ElfW(Phdr) *segment = info->dlpi_phdr; segment < info->dlpi_phdr + info->dlpi_phnum;
         segment++) {
        uintptr_t start = module->bias + segment->p_vaddr;
        if (segment->p_type == PT_LOAD) {
            facts.start = MIN(facts.start, start);
            facts.end = MAX(facts.end, start + segment->p_memsz);
        } else if (segment->p_type == PT_NOTE) {
            read_build_id(facts.build_id, (const void *)start, segment->p_memsz);
        } else if (segment->p_type == PT_DYNAMIC) {
            dynamic = (const void *)start;
        }
    }
    facts.is_c_library = starts_with(os_base_name(module->path), "libc.so");
    facts.is_opencl_loader = starts_with(os_base_name(module->path), "libOpenCL.");
    facts.is_layer = *info->dlpi_name && dynamic &&
                     mentions_symbol(dynamic, module->bias, facts.start, "clGetLayerInfo");
    return facts;
}

struct visitor {
    void (*begin)(void); /* NULL once it has run. */
    void (*visit)(const struct os_module *);
};

static int visit_library(struct dl_phdr_info *info, size_t size, void *state)
{
    static unsigned long long changes_seen;
    struct visitor *visitor = state;
    (void)size;
    if (visitor->begin) {
        if (changes_seen == info->dlpi_adds + info->dlpi_subs)
            return 1;
        changes_seen = info->dlpi_adds + info->dlpi_subs;
        visitor->begin();
        visitor->begin = NULL;
    }
    const char *path = *info->dlpi_name ? info->dlpi_name : os_program_path();
    visitor->visit(&(struct os_module){path, info->dlpi_addr, info});
    return 0;
}

void os_visit_modules_if_changed(void (*begin)(void), void (*visit)(const struct os_module *))
{
    dl_iterate_phdr(visit_library, &(struct visitor){begin, visit});
}

bool os_is_start_up_function(const char *name)
{
    return starts_with(name, "__libc_start_call_main") || starts_with(name, "__libc_start_main") ||
           starts_with(name, "start_thread");
}
