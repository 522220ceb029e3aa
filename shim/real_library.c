#include "shim/real_library.h"

#include "common/shim.h"
#include "os/libraries.h"
#include "os/linker.h"
#include "os/names.h"
#include "os/process.h"
#include "shim/complain.h"

#include <stdlib.h>

struct search {
    void *found;
    struct text failures;
};

static const char *being_opened;

void *real_library_being_opened(void)
{
    return being_opened ? library_if_loaded(being_opened) : NULL;
}

static bool try_library(const char *path, void *context)
{
    struct search *search = context;
    being_opened = path;
    void *library = library_open(path);
    being_opened = NULL;
    if (!library)
        text_format(&search->failures, "%s; ", library_error());
    else if (library_defines(library, SHIM_SYMBOL))
        text_format(&search->failures, "%s is the shim; ", path);
    else if (!library_function(library, "clGetPlatformIDs"))
        text_format(&search->failures, "%s has no clGetPlatformIDs; ", path);
    else
        search->found = library;
    return search->found;
}

void *real_library_open(void)
{
    struct search search = {0};
    const char *named = os_trusted_variable(SHIM_REAL_VARIABLE);
    /* A program may be linked with a vendor's library under another name, such as libmali.so. */
    const char *linked = next_library_with("clGetPlatformIDs");
    if (named && *named)
        try_library(named, &search);
    else if (!(linked && try_library(linked, &search)) &&
             !search_libraries(OS_LOADER_NAME, try_library, &search))
        search_libraries(OS_UNVERSIONED_LOADER_NAME, try_library, &search);
    if (!search.found)
        COMPLAIN("the shim finds no OpenCL library to call, so the program sees no platform: %s"
                 "set " SHIM_REAL_VARIABLE " to the path of the real one",
                 text_string(&search.failures));
    text_free(&search.failures);
    return search.found;
}
