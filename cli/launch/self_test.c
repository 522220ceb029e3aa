#include "cli/launch/self_test.h"

#include "cli/console.h"
#include "cli/launch/environment.h"
#include "cli/launch/folder.h"
#include "common/settings.h"
#include "os/children.h"
#include "os/libraries.h"

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

enum { MOST_HANDLES = 32 };

/* The command links no loader: which one to use is the question. */
#define FROM(library, function) ((__typeof__(function) *)library_function(library, #function))

static void print_line(const char *indent, const char *name, const char *version)
{
    struct text line = {0};
    add_line(&line, "%s%s (%s)", indent, name, version);
    flush_text(&line, stdout);
    fflush(stdout);
    text_free(&line);
}

static bool err_on(void *loader, cl_device_id device)
{
    cl_context context = FROM(loader, clCreateContext)(NULL, 1, &device, NULL, NULL, NULL);
    if (!context)
        return false;
    cl_mem empty = FROM(loader, clCreateBuffer)(context, CL_MEM_READ_WRITE, 0, NULL, NULL);
    if (empty)
        FROM(loader, clReleaseMemObject)(empty);
    FROM(loader, clReleaseContext)(context);
    return true;
}

static bool try_platform(void *loader, cl_platform_id platform)
{
    char name[256] = "", version[256] = "";
    cl_device_id devices[MOST_HANDLES];
    cl_uint count = 0;
    FROM(loader, clGetPlatformInfo)(platform, CL_PLATFORM_NAME, sizeof name - 1, name, NULL);
    FROM(loader, clGetPlatformInfo)
    (platform, CL_PLATFORM_VERSION, sizeof version - 1, version, NULL);
    print_line("  ", name, version);
    if (FROM(loader, clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, MOST_HANDLES, devices, &count))
        count = 0;
    for (cl_uint i = 0; i < count && i < MOST_HANDLES; i++) {
        *name = *version = '\0';
        FROM(loader, clGetDeviceInfo)(devices[i], CL_DEVICE_NAME, sizeof name - 1, name, NULL);
        FROM(loader, clGetDeviceInfo)
        (devices[i], CL_DRIVER_VERSION, sizeof version - 1, version, NULL);
        print_line("    ", name, version);
    }
    if (!count)
        puts("    no device");
    return count && err_on(loader, devices[0]);
}

/* True if the mistake was made. The user's settings might hide it, or write files. */
static bool make_mistakes(const void *path)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        const struct setting_entry *entry = &setting_table[setting];
        set_variable(entry->variable, *entry->initial ? entry->initial : "none");
    }
    void *loader = library_open_for_all(path);
    cl_platform_id platforms[MOST_HANDLES];
    cl_uint count = 0;
    if (!loader || !FROM(loader, clGetPlatformIDs) ||
        FROM(loader, clGetPlatformIDs)(MOST_HANDLES, platforms, &count) != CL_SUCCESS)
        return false;
    bool made = false;
    for (cl_uint i = 0; i < count && i < MOST_HANDLES; i++)
        made |= try_platform(loader, platforms[i]);
    return made;
}

bool self_test(const char *loader, const char *folder, struct text *devices, struct text *result)
{
    const char *rule = rules[RULE_MEMORY_SIZE].name;
    int ending = child_capture(make_mistakes, loader, devices);
    whole_string(devices);
    struct merged merged;
    merged_init(&merged);
    folder_read(folder, &merged);
    bool reported = table_find(&merged.rules, rule, strlen(rule)) != TABLE_NONE;
    if (child_capture_timed_out(ending)) {
        text_format(result, "a driver gave no answer in %d seconds", CAPTURE_SECONDS);
    } else if (ending < 0) {
        text_add(result, "the test was killed by ");
        add_signal(result, -ending);
    } else if (ending) {
        text_add(result, "no driver has a device that takes a context");
    } else if (!merged.processes.count) {
        text_add(result, "OpenCL works, but the loader did not start the layer");
    } else {
        text_format(result, "a buffer of size 0 was %sreported as %s", reported ? "" : "not ",
                    rule);
    }
    merged_free(&merged);
    return reported && !ending;
}
