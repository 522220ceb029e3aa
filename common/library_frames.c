#include "common/library_frames.h"

#include "common/cpp_names.h"
#include "common/lines.h"
#include "common/suppressions.h"
#include "os/names.h"
#include "os/paths.h"
#include "os/strings.h"

#include <stdlib.h>

static const char *const library_sources[] = {
    "opencl.hpp",      "cl2.hpp",          "cl.hpp",      "boost/compute/*.hpp",
    "include/boost/*", OS_SYSTEM_SOURCES,  "lib/clang/*", "include/c++/*",
    "include/gtest/*", "googletest/src/*", "cldiag.h",    "cldiag_gtest.h",
};

/* Names in angle brackets are those of code that Python, PyOpenCL or pytools made in memory. */
static const char *const library_scripts[] = {
    "*-packages/pyopencl/*", "*-packages/pytools/*", "*-packages/numpy/*",
    "*-packages/_pytest/*",  "*-packages/pytest/*",  "*-packages/pluggy/*",
    "*-packages/xdist/*",    "*-packages/execnet/*", "<frozen *",
    "<pyopencl *",           "<generated*",
};

/* By their names alone: an extension may lie in a folder called python3. */
static const char *const library_modules[] = {
    "_cl.cpython-*", "_cl.abi3.*",      "_ctypes.*", "_cffi_backend.*", "libffi*",
    "libOpenCL-*",   OS_SYSTEM_MODULES, "libgtest*", "libpython3*",     "python3*",
};

/* For frames without a file. */
static const char *const library_functions[] = {"cl::*", "boost::*", "std::*", "__gnu_cxx::*",
                                                "testing::*"};

static bool is_among(const char *path, const char *const *globs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (glob_matches_path(globs[i], path))
            return true;
    return false;
}
#define IS_AMONG(path, globs) is_among(path, globs, COUNT_OF(globs))

static bool is_in_standard_library(const char *file)
{
    return (strstr(file, "/lib/python3.") || strstr(file, "/lib64/python3.")) &&
           !strstr(file, "-packages/");
}

static bool is_named(const struct frame *frame, const char *outline, const char *globs)
{
    char *copy = *globs ? string_copy(globs) : NULL, *rest = copy;
    bool named = false;
    for (const char *glob; copy && !named && (glob = next_item(&rest, ",;"));) {
        /* A folder stands for all that is in it. */
        struct text inside = {0};
        text_format(&inside, "%s%s*", glob, glob[strlen(glob) - 1] == '/' ? "" : "/");
        named = glob_matches_path(glob, frame->file) ||
                glob_matches_path(text_string(&inside), frame->file) ||
                (!frame->is_python && glob_matches_path(glob, frame->module)) ||
                glob_matches_function(glob, frame->function) ||
                (frame->function && glob_matches_function(glob, outline));
        text_free(&inside);
    }
    free(copy);
    return named;
}

bool is_library_frame(const struct frame *frame, const char *more_globs)
{
    struct text outline = {0};
    add_name_outline(&outline, frame->function ? frame->function : "");
    bool is_library = is_named(frame, text_string(&outline), more_globs);
    if (frame->is_python && frame->file)
        is_library |= IS_AMONG(frame->file, library_scripts) || is_in_standard_library(frame->file);
    else if (frame->file)
        is_library |= IS_AMONG(frame->file, library_sources);
    else
        is_library |= IS_AMONG(text_string(&outline), library_functions);
    text_free(&outline);
    return is_library || (!frame->is_python && frame->module &&
                          IS_AMONG(os_base_name(frame->module), library_modules));
}

const struct frame *users_frame(struct frames stack)
{
    const struct frame *without_line = NULL;
    for (size_t i = 0; i < stack.count; i++) {
        const struct frame *frame = &stack.items[i];
        if (!frame->is_library && frame->file)
            return frame;
        if (!frame->is_library && !without_line)
            without_line = frame;
    }
    return without_line ? without_line : stack.count ? stack.items : NULL;
}

bool has_users_frame(struct frames stack)
{
    return stack.count && !users_frame(stack)->is_library;
}
