/* libdw as debug_load found it. It is loaded late, so that a machine without it runs the layer. */
#ifndef CLDIAG_OS_LINUX_DWARF_LIBDW_H
#define CLDIAG_OS_LINUX_DWARF_LIBDW_H

#include "os/debug_info.h"

#include <dwarf.h>
#include <elfutils/libdwelf.h>
#include <elfutils/libdwfl.h>

#define LIBDW_FUNCTIONS(X)                                                                         \
    X(dwfl_begin);                                                                                 \
    X(dwfl_report_elf);                                                                            \
    X(dwfl_report_end);                                                                            \
    X(dwfl_module_getsymtab);                                                                      \
    X(dwfl_module_getsym_info);                                                                    \
    X(dwfl_module_build_id);                                                                       \
    X(dwfl_module_addrdie);                                                                        \
    X(dwfl_module_nextcu);                                                                         \
    X(elf_begin);                                                                                  \
    X(elf_end);                                                                                    \
    X(dwelf_elf_gnu_build_id);                                                                     \
    X(dwarf_haspc);                                                                                \
    X(dwarf_getsrc_die);                                                                           \
    X(dwarf_linesrc);                                                                              \
    X(dwarf_linecol);                                                                              \
    X(dwarf_cu_info);                                                                              \
    X(dwarf_lineno);                                                                               \
    X(dwarf_getscopes);                                                                            \
    X(dwarf_tag);                                                                                  \
    X(dwarf_attr_integrate);                                                                       \
    X(dwarf_formstring);                                                                           \
    X(dwarf_formudata);                                                                            \
    X(dwarf_getsrcfiles);                                                                          \
    X(dwarf_child);                                                                                \
    X(dwarf_siblingof);                                                                            \
    X(dwarf_attr);                                                                                 \
    X(dwarf_formref_die);                                                                          \
    X(dwarf_peel_type);                                                                            \
    X(dwarf_aggregate_size);                                                                       \
    X(dwarf_getlocation_addr);                                                                     \
    X(dwarf_getlocation_attr);                                                                     \
    X(dwarf_formaddr);                                                                             \
    X(dwarf_filesrc)

#define DECLARE(name) __typeof__(name) *(name)
struct libraries {
    LIBDW_FUNCTIONS(DECLARE);
    char *(*demangle)(const char *, char *, size_t *, int *);
    unsigned long (*crc32)(unsigned long, const void *, unsigned); /* zlib's, which libdw loads. */
    const struct debug_services *services;
    bool is_complete;
};
extern struct libraries dw;

const char *string_attribute(Dwarf_Die *entry, unsigned name);
Dwarf_Word number_attribute(Dwarf_Die *entry, unsigned name);

#endif
