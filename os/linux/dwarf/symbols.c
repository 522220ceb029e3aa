#include "os/linux/dwarf/symbols.h"

#include "os/files.h"
#include "os/linux/dwarf/scopes.h"
#include "os/paths.h"
#include "os/process.h"

#include <stdlib.h>
#include <unistd.h>

struct function_symbol {
    GElf_Addr start, end;
    const char *name;
    int rank; /* Among aliases, the highest is shown. */
};

static void *allocate(size_t size)
{
    void *memory = calloc(1, size);
    if (!memory)
        dw.services->note_out_of_memory();
    return memory;
}

static bool has_checksum(int descriptor, GElf_Word wanted)
{
    char chunk[8192];
    unsigned long sum = 0;
    off_t at = 0;
    for (ssize_t got; (got = pread(descriptor, chunk, sizeof chunk, at)) > 0; at += got)
        sum = dw.crc32(sum, chunk, (unsigned)got);
    return sum == wanted;
}

/* One that is left from another build would give wrong lines. Build ids are quicker to compare. */
static bool is_its_debug_file(int descriptor, const unsigned char *id, int id_size,
                              GElf_Word checksum)
{
    Elf *elf = dw.elf_begin(descriptor, ELF_C_READ_MMAP, NULL);
    const void *found;
    ssize_t size = elf && id_size > 0 ? dw.dwelf_elf_gnu_build_id(elf, &found) : 0;
    bool same = size > 0 ? size == id_size && !memcmp(found, id, (size_t)size)
                         : has_checksum(descriptor, checksum);
    dw.elf_end(elf);
    return same;
}

/* The places where debuggers look. libdw's own search would also ask servers on the network. */
static int find_debug_file(Dwfl_Module *handle, void **data, const char *name, Dwarf_Addr base,
                           const char *file, const char *link, GElf_Word checksum, char **found)
{
    (void)data, (void)name, (void)base, (void)found;
    const unsigned char *id;
    GElf_Addr address;
    int id_size = dw.dwfl_module_build_id(handle, &id, &address);
    struct text paths[4] = {{0}};
    /* A link without a checksum asks for the file that dwz shares between packages. */
    bool is_shared = link && !checksum;
    for (int i = 0; i < id_size && !is_shared; i++)
        text_format(&paths[0], "%s%02x%s", i ? "" : "/usr/lib/debug/.build-id/", id[i],
                    i == 0             ? "/"
                    : i == id_size - 1 ? ".debug"
                                       : "");
    if (file && link) {
        int folder = *link == '/' ? 0 : (int)(os_base_name(file) - file);
        text_format(&paths[1], "%.*s%s", folder, file, link);
        text_format(&paths[2], "%.*s.debug/%s", folder, file, link);
        text_format(&paths[3], "/usr/lib/debug%.*s%s", folder, file, link);
    }
    int descriptor = -1;
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const char *path = text_string(&paths[i]);
        if (descriptor < 0 && os_is_regular_file(path) && !(file && !strcmp(path, file))) {
            descriptor = os_open_to_read(path);
            if (descriptor >= 0 && !is_shared &&
                !is_its_debug_file(descriptor, id, id_size, checksum)) {
                close(descriptor);
                descriptor = -1;
            }
        }
        text_free(&paths[i]);
    }
    return descriptor;
}

static bool has_build_id(Dwfl_Module *handle, const char *wanted)
{
    const unsigned char *id;
    GElf_Addr address;
    struct text found = {0};
    for (int i = 0, size = dw.dwfl_module_build_id(handle, &id, &address); i < size; i++)
        text_format(&found, "%02x", id[i]);
    bool same = !*wanted || !strcmp(text_string(&found), wanted);
    text_free(&found);
    return same;
}

static int compare_functions(const void *first, const void *second)
{
    const struct function_symbol *a = first, *b = second;
    return a->start != b->start ? (a->start > b->start) - (a->start < b->start) : a->rank - b->rank;
}

/* libdw's own look-up reads all of a module's symbols for each address. */
static void list_functions(struct symbols *symbols)
{
    int count = dw.dwfl_module_getsymtab(symbols->module);
    symbols->functions = count > 0 ? allocate((size_t)count * sizeof *symbols->functions) : NULL;
    if (!symbols->functions)
        return;
    for (int i = 0; i < count; i++) {
        GElf_Sym symbol;
        GElf_Addr start;
        const char *name =
            dw.dwfl_module_getsym_info(symbols->module, i, &symbol, &start, NULL, NULL, NULL);
        if (!name || GELF_ST_TYPE(symbol.st_info) != STT_FUNC || !symbol.st_size ||
            symbol.st_shndx == SHN_UNDEF)
            continue;
        int binding = GELF_ST_BIND(symbol.st_info);
        int strength = (binding != STB_LOCAL) + (binding == STB_GLOBAL);
        symbols->functions[symbols->function_count++] =
            (struct function_symbol){start, start + symbol.st_size, name, strength * count - i};
    }
    qsort(symbols->functions, symbols->function_count, sizeof *symbols->functions,
          compare_functions);
}

static const struct function_symbol *function_at(const struct symbols *symbols, GElf_Addr address)
{
    size_t after = 0;
    for (size_t end = symbols->functions ? symbols->function_count : 0; after < end;) {
        size_t middle = after + (end - after) / 2;
        if (symbols->functions[middle].start <= address)
            after = middle + 1;
        else
            end = middle;
    }
    return after && address < symbols->functions[after - 1].end ? &symbols->functions[after - 1]
                                                                : NULL;
}

struct symbols *debug_open(const char *path, const char *build_id, bool only_functions)
{
    static const Dwfl_Callbacks callbacks = {.find_debuginfo = find_debug_file};
    struct symbols *symbols = dw.is_complete ? allocate(sizeof *symbols) : NULL;
    if (!symbols)
        return NULL;
    symbols->only_functions = only_functions;
    symbols->session = dw.dwfl_begin(&callbacks);
    /* The running program is still there when a build has put another in its place. */
    const char *file = strcmp(path, os_program_path()) ? path : "/proc/self/exe";
    int descriptor = symbols->session ? os_open_to_read(file) : -1;
    if (descriptor < 0)
        return symbols;
    Dwfl_Module *handle = dw.dwfl_report_elf(symbols->session, path, path, descriptor, 0, true);
    dw.dwfl_report_end(symbols->session, NULL, NULL);
    if (!handle)
        close(descriptor);
    /* The file may have been rebuilt since it was loaded, and would give wrong lines. */
    else if (has_build_id(handle, build_id))
        symbols->module = handle;
    if (symbols->module)
        list_functions(symbols);
    return symbols;
}

static const char *readable_name(const char *symbol)
{
    if (!symbol)
        return NULL;
    /* The compiler's clones end in .cold, .constprop.0 and the like. */
    char *bare = strndup(symbol, strcspn(symbol + 1, ".@") + 1);
    char *demangled =
        bare && dw.demangle && !strncmp(bare, "_Z", 2) ? dw.demangle(bare, NULL, NULL, NULL) : NULL;
    const char *name = dw.services->intern(demangled ? demangled : bare);
    free(demangled);
    free(bare);
    return name;
}

static void set_line(struct code_place *place, Dwarf_Die *unit, const char *file, Dwarf_Word line)
{
    const char *folder = string_attribute(unit, DW_AT_comp_dir);
    struct text path = {0};
    if (file && *file != '/' && folder)
        text_format(&path, "%s/", folder);
    text_add(&path, file ? file : "");
    char *resolved = *text_string(&path) == '/' ? realpath(text_string(&path), NULL) : NULL;
    place->file =
        file && line ? dw.services->intern(resolved ? resolved : text_string(&path)) : NULL;
    place->line = (unsigned)line;
    free(resolved);
    text_free(&path);
}

static Dwarf_Die *find_unit(Dwfl_Module *handle, Dwarf_Addr address, Dwarf_Addr *bias)
{
    Dwarf_Die *unit = dw.dwfl_module_addrdie(handle, address, bias);
    if (unit && dw.dwarf_haspc(unit, address - *bias) > 0)
        return unit;
    /* Clang writes no table of address ranges. */
    for (unit = NULL; (unit = dw.dwfl_module_nextcu(handle, unit, bias));)
        if (dw.dwarf_haspc(unit, address - *bias) > 0)
            break;
    return unit;
}

/* With -gsplit-dwarf the module holds only a unit's lines, and a .dwo file the rest. */
static Dwarf_Die functions_of(const Dwarf_Die *unit)
{
    uint8_t type = 0;
    Dwarf_Die split = {0};
    dw.dwarf_cu_info(unit->cu, NULL, &type, NULL, &split, NULL, NULL, NULL);
    return type == DW_UT_skeleton && split.addr ? split : *unit;
}

bool unit_at(const struct symbols *symbols, Dwarf_Addr offset, Dwarf_Die *unit, Dwarf_Addr *address)
{
    Dwfl_Module *handle = symbols->only_functions ? NULL : symbols->module;
    Dwarf_Addr bias;
    const Dwarf_Die *found = handle ? find_unit(handle, offset, &bias) : NULL;
    if (!found)
        return false;
    *unit = functions_of(found);
    *address = offset - bias;
    return true;
}

static size_t add_inlined(Dwarf_Die *unit, Dwarf_Addr address, struct code_place *places)
{
    Dwarf_Die calls[MAX_INLINED - 1], functions = functions_of(unit);
    Dwarf_Files *files = NULL;
    size_t count = find_inlined_calls(&functions, address, calls, COUNT_OF(calls));
    dw.dwarf_getsrcfiles(unit, &files, NULL);
    for (size_t i = 0; i < count; i++) {
        const char *name = string_attribute(&calls[i], DW_AT_linkage_name);
        const char *file =
            dw.dwarf_filesrc(files, number_attribute(&calls[i], DW_AT_call_file), NULL, NULL);
        places[i + 1] = places[i];
        places[i].function = readable_name(name ? name : string_attribute(&calls[i], DW_AT_name));
        set_line(&places[i + 1], unit, file, number_attribute(&calls[i], DW_AT_call_line));
        places[i + 1].column = (unsigned)number_attribute(&calls[i], DW_AT_call_column);
    }
    return count + 1;
}

static bool libdw_finds_scopes(Dwarf_Die *unit, Dwarf_Addr address)
{
    Dwarf_Die *scopes = NULL;
    bool found = dw.dwarf_getscopes(unit, address, &scopes) > 0;
    free(scopes);
    return found;
}

size_t debug_describe(struct symbols *symbols, uint64_t offset,
                      struct code_place places[MAX_INLINED], bool *is_beyond_libdw)
{
    Dwfl_Module *handle = symbols->module;
    *places = (struct code_place){0};
    *is_beyond_libdw = false;
    if (!handle)
        return 1;
    Dwarf_Addr bias, address = offset;
    const struct function_symbol *function = function_at(symbols, address);
    if (function) {
        places->function = readable_name(function->name);
        places->function_offset = address - function->start;
    }
    Dwarf_Die *unit = symbols->only_functions ? NULL : find_unit(handle, address, &bias);
    Dwarf_Line *line = unit ? dw.dwarf_getsrc_die(unit, address - bias) : NULL;
    int number = 0, column = 0;
    if (!line || dw.dwarf_lineno(line, &number) != 0)
        return 1;
    set_line(places, unit, dw.dwarf_linesrc(line, NULL, NULL), (Dwarf_Word)number);
    dw.dwarf_linecol(line, &column);
    places->column = (unsigned)column;
    size_t count = add_inlined(unit, address - bias, places);
    *is_beyond_libdw = count > 1 && !libdw_finds_scopes(unit, address - bias);
    return count;
}
