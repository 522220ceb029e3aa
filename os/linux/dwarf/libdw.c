#include "os/linux/dwarf/libdw.h"

#include <dlfcn.h>

struct libraries dw;

const char *debug_why_left_out(void)
{
    return NULL;
}

static void *find_function(void *library, const char *name, bool *is_complete)
{
    void *function = library ? dlsym(library, name) : NULL;
    *is_complete &= function != NULL;
    return function;
}

struct debug_obstacle debug_load(const struct debug_services *services)
{
    struct libraries loaded = {.services = services, .is_complete = true};
    void *library = dlopen("libdw.so.1", RTLD_LAZY);
#define FIND(name) loaded.name = find_function(library, #name, &loaded.is_complete)
    LIBDW_FUNCTIONS(FIND);
    FIND(crc32);
    /* A program with C++ names has its runtime loaded, and another must not be loaded beside it. */
    void *runtime = dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_NOLOAD);
    loaded.demangle = dlsym(runtime ? runtime : RTLD_DEFAULT, "__cxa_demangle");
    if (!loaded.demangle && (runtime = dlopen("libstdc++.so.6", RTLD_LAZY)))
        loaded.demangle = dlsym(runtime, "__cxa_demangle");
    dlerror();
    services->lock();
    dw = loaded;
    services->unlock();
    return (struct debug_obstacle){loaded.is_complete ? NULL : "libdw.so.1 is not installed",
                                   "install libdw, which is part of elfutils"};
}

const char *string_attribute(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    return dw.dwarf_formstring(dw.dwarf_attr_integrate(entry, name, &attribute));
}

Dwarf_Word number_attribute(Dwarf_Die *entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    dw.dwarf_formudata(dw.dwarf_attr_integrate(entry, name, &attribute), &number);
    return number;
}
