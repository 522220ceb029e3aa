#include "layer/report/modules.h"

#include "common/hash.h"
#include "common/os.h"
#include "layer/base/arena.h"
#include "layer/base/host_memory.h"
#include "layer/base/lock.h"
#include "layer/base/python.h"
#include "layer/base/region.h"

#include <link.h>
#include <stdlib.h>

static struct module *modules; /* The most recently used first. */
static struct table by_bias;
static unsigned long long changes_seen;

static void read_build_id(struct module *module, const unsigned char *notes, size_t size)
{
    ElfW(Nhdr) note;
    for (size_t at = 0; at + sizeof note <= size;) {
        memcpy(&note, notes + at, sizeof note);
        size_t id = at + sizeof note + ((size_t)note.n_namesz + 3) / 4 * 4;
        at = id + ((size_t)note.n_descsz + 3) / 4 * 4;
        if (note.n_type != NT_GNU_BUILD_ID || at > size ||
            note.n_descsz > sizeof module->build_id / 2)
            continue;
        for (size_t i = 0; i < 2 * (size_t)note.n_descsz; i++)
            module->build_id[i] = "0123456789abcdef"[notes[id + i / 2] >> (i % 2 ? 0 : 4) & 15];
    }
}

/* Looks among the names of its dynamic symbols, since dlsym would take the dynamic linker's lock.
 */
static bool mentions_symbol(const struct module *module, const ElfW(Dyn) * entry, const char *name)
{
    size_t names = 0, size = 0;
    for (; entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB)
            names = entry->d_un.d_ptr + (entry->d_un.d_ptr < module->start ? module->bias : 0);
        else if (entry->d_tag == DT_STRSZ)
            size = entry->d_un.d_val;
    }
    /* A layer exports little, and a library with many symbols would be slow to search. */
    return names && size < 16384 && memmem(host_address(names), size, name, strlen(name) + 1);
}

static bool starts_with(const char *string, const char *start)
{
    return !strncmp(string, start, strlen(start));
}

static void note_part_in_python(struct module *module)
{
    uintptr_t interpreter = (uintptr_t)python_code_address();
    const char *name = os_base_name(module->path);
    module->holds_python = interpreter >= module->start && interpreter < module->end;
    module->is_only_python =
        module->holds_python && (starts_with(name, "python") || starts_with(name, "libpython"));
    module->is_thin_binding = strstr(module->path, "/pyopencl/_cl.") ||
                              starts_with(name, "libOpenCL-") || starts_with(name, "_ctypes.") ||
                              starts_with(name, "_cffi_backend.") || starts_with(name, "libffi");
}

static void add_module(const struct dl_phdr_info *info, const char *path)
{
    size_t path_size = strlen(path) + 1;
    struct module *module = allocate_for_good(sizeof *module + path_size);
    if (!module || !table_add(&by_bias, &module->entry, hash_word(0, info->dlpi_addr)))
        return;
    memcpy(module->path, path, path_size);
    module->bias = info->dlpi_addr;
    module->start = UINTPTR_MAX;
    const ElfW(Dyn) *dynamic = NULL;
    for (const ElfW(Phdr) *segment = info->dlpi_phdr; segment < info->dlpi_phdr + info->dlpi_phnum;
         segment++) {
        uintptr_t start = module->bias + segment->p_vaddr;
        if (segment->p_type == PT_LOAD) {
            module->start = smaller(module->start, start);
            module->end = larger(module->end, start + segment->p_memsz);
        } else if (segment->p_type == PT_NOTE) {
            read_build_id(module, host_address(start), segment->p_memsz);
        } else if (segment->p_type == PT_DYNAMIC) {
            dynamic = host_address(start);
        }
    }
    module->is_this_layer =
        (uintptr_t)&modules >= module->start && (uintptr_t)&modules < module->end;
    module->is_libc = !strncmp(os_base_name(path), "libc.so", 7);
    module->is_plumbing =
        !strncmp(os_base_name(path), "libOpenCL.", 10) ||
        (*info->dlpi_name && dynamic && mentions_symbol(module, dynamic, "clGetLayerInfo"));
    note_part_in_python(module);
    module->is_loaded = true;
    module->next = modules;
    modules = module;
}

static int visit_library(struct dl_phdr_info *info, size_t size, void *is_first)
{
    (void)size;
    if (*(bool *)is_first) {
        if (changes_seen == info->dlpi_adds + info->dlpi_subs)
            return 1;
        changes_seen = info->dlpi_adds + info->dlpi_subs;
        for (struct module *module = modules; module; module = module->next)
            module->is_loaded = false;
        *(bool *)is_first = false;
    }
    const char *path = *info->dlpi_name ? info->dlpi_name : os_program_path();
    struct module *module = table_chain(&by_bias, hash_word(0, info->dlpi_addr));
    while (module && (module->bias != info->dlpi_addr ||
                      strcmp(os_base_name(module->path), os_base_name(path)) != 0))
        module = (struct module *)module->entry.next;
    if (module) {
        module->is_loaded = true;
        return 0;
    }
    struct text absolute = {0};
    os_add_absolute_path(&absolute, path);
    add_module(info, text_string(&absolute));
    text_free(&absolute);
    return 0;
}

void modules_refresh(void)
{
    assert_locked(LOCK_STACKS);
    bool is_first = true;
    dl_iterate_phdr(visit_library, &is_first);
}

struct module *module_at(uintptr_t address)
{
    assert_locked(LOCK_STACKS);
    for (struct module **link = &modules, *module; (module = *link); link = &module->next) {
        if (module->is_loaded && address >= module->start && address < module->end) {
            *link = module->next;
            module->next = modules;
            return modules = module;
        }
    }
    return NULL;
}
