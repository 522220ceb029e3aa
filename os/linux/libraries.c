#include "os/libraries.h"

#include <dlfcn.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>

/* RTLD_DEEPBIND would spare the shim its rebinding, but it also bypasses the program's malloc, and
 * sanitizers refuse it. */
void *library_open(const char *name)
{
    return dlopen(name, RTLD_LAZY | RTLD_LOCAL);
}

void *library_open_for_all(const char *name)
{
    return dlopen(name, RTLD_NOW | RTLD_GLOBAL);
}

const char *library_error(void)
{
    const char *error = dlerror();
    return error ? error : "no reason given";
}

/* The program must not find our failure in dlerror. */
static void *without_error(void *result)
{
    if (!result)
        dlerror();
    return result;
}

void *library_if_loaded(const char *name)
{
    return without_error(dlopen(name, RTLD_LAZY | RTLD_NOLOAD));
}

const char *library_path(void *library)
{
    struct link_map *map = NULL;
    return library && dlinfo(library, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : "";
}

void *library_function(void *library, const char *name)
{
    return without_error(dlsym(library, name));
}

static const char *path_at(const void *address)
{
    Dl_info module;
    return address && dladdr(address, &module) ? module.dli_fname : NULL;
}

bool library_defines(void *library, const char *name)
{
    const char *holder = path_at(library_function(library, name));
    return holder && !strcmp(holder, library_path(library));
}

const char *next_library_with(const char *function)
{
    return path_at(without_error(dlsym(RTLD_NEXT, function)));
}

void *program_symbol(const char *name)
{
    return without_error(dlsym(RTLD_DEFAULT, name));
}

char *os_module_path(const void *address)
{
    Dl_info module;
    return dladdr(address, &module) && module.dli_fname ? realpath(module.dli_fname, NULL) : NULL;
}
