#include "os/linker.h"

#include "os/files.h"
#include "os/libraries.h"
#include "os/paths.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <link.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

struct quest {
    const char *name;
    library_visitor *visit;
    void *context;
};

static bool search_folders(const struct quest *quest, const Dl_serpath *folders, size_t count)
{
    bool stopped = false;
    for (size_t i = 0; i < count && !stopped; i++) {
        struct text path = {0};
        text_format(&path, "%s/%s", folders[i].dls_name, quest->name);
        stopped = os_is_regular_file(text_string(&path)) &&
                  quest->visit(text_string(&path), quest->context);
        text_free(&path);
    }
    return stopped;
}

/* Entries stand in the order of preference, and their strings are offsets from the header. */
static bool search_cache(const struct quest *quest)
{
    static const char magic[] = "glibc-ld.so.cache1.1";
    enum { COUNT_AT = 20, HEADER_SIZE = 48, ENTRY_SIZE = 24, PATH_AT = 8, LARGEST = 64 << 20 };
    struct text file = {0};
    const char *cache = os_read_file("/etc/ld.so.cache", LARGEST, &file)
                            ? memmem(text_string(&file), file.length, magic, strlen(magic))
                            : NULL;
    size_t size = cache ? file.length - (size_t)(cache - text_string(&file)) : 0;
    uint32_t count = 0, path;
    bool stopped = false;
    if (size >= HEADER_SIZE)
        memcpy(&count, cache + COUNT_AT, sizeof count);
    for (size_t i = 0; i < count && i < (size - HEADER_SIZE) / ENTRY_SIZE && !stopped; i++) {
        memcpy(&path, cache + HEADER_SIZE + i * ENTRY_SIZE + PATH_AT, sizeof path);
        stopped = path < size && !strcmp(os_base_name(cache + path), quest->name) &&
                  quest->visit(cache + path, quest->context);
    }
    text_free(&file);
    return stopped;
}

/* RPATH, LD_LIBRARY_PATH, RUNPATH and the system's folders. Malloc'd, or NULL. */
static Dl_serinfo *program_folders(void)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    Dl_serinfo size;
    Dl_serinfo *list =
        dlinfo(program, RTLD_DI_SERINFOSIZE, &size) == 0 ? malloc(size.dls_size) : NULL;
    if (list) {
        list->dls_size = size.dls_size;
        list->dls_cnt = size.dls_cnt;
        if (dlinfo(program, RTLD_DI_SERINFO, list) != 0)
            list->dls_cnt = 0;
    }
    return list;
}

/* The list does not mark the system's folders, but the first of them is libc's. */
static size_t count_before_system(const Dl_serpath *folders, size_t count)
{
    const char *libc = library_path(library_if_loaded(LIBC_SO));
    size_t length = (size_t)(os_base_name(libc) - libc);
    for (size_t i = count; length && i-- > 0;)
        if (strlen(folders[i].dls_name) == length - 1 &&
            !strncmp(folders[i].dls_name, libc, length - 1))
            return i;
    return count;
}

bool search_libraries(const char *name, library_visitor *visit, void *context)
{
    const struct quest quest = {name, visit, context};
    Dl_serinfo *list = program_folders();
    if (!list)
        return search_cache(&quest);
    const Dl_serpath *folders = list->dls_serpath;
    size_t own = count_before_system(folders, list->dls_cnt);
    bool stopped = search_folders(&quest, folders, own) || search_cache(&quest) ||
                   search_folders(&quest, folders + own, list->dls_cnt - own);
    free(list);
    return stopped;
}

struct image {
    uintptr_t inside, bias;
    const ElfW(Phdr) * segments;
    size_t segment_count;
};

static void *at(uintptr_t address)
{
    return (void *)address; /* NOLINT(performance-no-int-to-ptr): ELF gives addresses as numbers */
}

static const ElfW(Phdr) * segment_at(const struct image *image, unsigned type, uintptr_t address)
{
    for (size_t i = 0; i < image->segment_count; i++) {
        const ElfW(Phdr) *segment = &image->segments[i];
        if (segment->p_type == type && address - image->bias - segment->p_vaddr < segment->p_memsz)
            return segment;
    }
    return NULL;
}

static int find_image(struct dl_phdr_info *info, size_t size, void *context)
{
    (void)size;
    struct image *image = context;
    *image = (struct image){image->inside, info->dlpi_addr, info->dlpi_phdr, info->dlpi_phnum};
    return segment_at(image, PT_LOAD, image->inside) != NULL;
}

static uintptr_t dynamic_value(const struct image *image, long tag)
{
    for (size_t i = 0; i < image->segment_count; i++)
        if (image->segments[i].p_type == PT_DYNAMIC)
            for (const ElfW(Dyn) *entry = at(image->bias + image->segments[i].p_vaddr);
                 entry->d_tag != DT_NULL; entry++)
                if (entry->d_tag == tag)
                    return entry->d_un.d_val;
    return 0;
}

/* glibc relocates the entries in place, except where the section is read-only. */
static const char *dynamic_address(const struct image *image, long tag)
{
    uintptr_t value = dynamic_value(image, tag);
    return value ? at(value < image->bias ? value + image->bias : value) : NULL;
}

static void overwrite(const struct image *image, uintptr_t place, void *function)
{
    const ElfW(Phdr) *segment = segment_at(image, PT_LOAD, place);
    const ElfW(Phdr) *sealed = segment_at(image, PT_GNU_RELRO, place);
    uintptr_t page_size = (uintptr_t)sysconf(_SC_PAGESIZE), page = place & -page_size;
    /* Only whole pages of that segment were made read-only. */
    bool is_sealed = sealed && page + page_size <= image->bias + sealed->p_vaddr + sealed->p_memsz;
    if (!segment || !(segment->p_flags & PF_W) ||
        (is_sealed && mprotect(at(page), page_size, PROT_READ | PROT_WRITE) != 0))
        return;
    memcpy(at(place), &function, sizeof function);
    if (is_sealed)
        mprotect(at(page), page_size, PROT_READ);
}

void rebind_library_at(const void *address, void *(*choose)(const char *name))
{
    struct image image = {.inside = (uintptr_t)address};
    if (!dl_iterate_phdr(find_image, &image))
        return;
    const ElfW(Sym) *symbols = (const void *)dynamic_address(&image, DT_SYMTAB);
    const char *names = dynamic_address(&image, DT_STRTAB);
    const struct {
        long start, size;
        bool has_addends;
    } tables[] = {{DT_JMPREL, DT_PLTRELSZ, dynamic_value(&image, DT_PLTREL) == DT_RELA},
                  {DT_RELA, DT_RELASZ, true},
                  {DT_REL, DT_RELSZ, false}};
    for (size_t i = 0; symbols && names && i < COUNT_OF(tables); i++) {
        const char *table = dynamic_address(&image, tables[i].start);
        size_t size = table ? dynamic_value(&image, tables[i].size) : 0;
        size_t step = tables[i].has_addends ? sizeof(ElfW(Rela)) : sizeof(ElfW(Rel));
        for (size_t done = 0; done + step <= size; done += step) {
            const ElfW(Rel) *entry = (const void *)(table + done);
            size_t symbol = entry->r_info >> (sizeof entry->r_info == 8 ? 32 : 8);
            void *function = symbol ? choose(names + symbols[symbol].st_name) : NULL;
            if (function)
                overwrite(&image, image.bias + entry->r_offset, function);
        }
    }
}
