#include "cli/replay/building.h"

#include "cli/console.h"
#include "os/confined_files.h"
#include "os/strings.h"

#include <stdlib.h>

struct building {
    const struct device *device;
    const struct capture *capture;
    const char *source;
    bool shows_log;
};

/* Malloc'd. */
static char *safe_options(const char *options, const struct stored_unit *unit)
{
    struct text safe = {0}, dropped = {0};
    for (size_t i = 0; unit && i < unit->folder_count; i++)
        text_format(&safe, "%s-I %s", i ? " " : "", unit->folders[i]);
    sift_options(options, &safe, &dropped);
    if (dropped.length)
        say(LEVEL_WARNING,
            "these build options are left out, since they are a vendor's or could name a file: "
            "%.500s",
            whole_string(&dropped));
    char *words = new_string("%s", whole_string(&safe));
    text_free(&safe);
    text_free(&dropped);
    return words;
}

static cl_program create_program(const struct building *building, const char *file,
                                 enum code_kind kind)
{
    const struct device *device = building->device;
    struct text text = {0};
    if (building->source && file == building->capture->loaded.launch.code.units->file) {
        text_add(&text, building->source);
        kind = CODE_SOURCE;
    } else if (!read_inside(building->capture->folder, file, MOST_CODE_BYTES, &text)) {
        say(LEVEL_ERROR, "can't read '%.300s': %s", file, file_trouble());
    }
    const char *bytes = whole_string(&text);
    cl_int status;
    cl_program program =
        kind == CODE_IL
            ? CL(device, clCreateProgramWithIL)(device->context, bytes, text.length, &status)
        : kind == CODE_BINARY
            ? CL(device, clCreateProgramWithBinary)(device->context, 1, &device->id, &text.length,
                                                    (const unsigned char **)&bytes, NULL, &status)
            : CL(device, clCreateProgramWithSource)(device->context, 1, &bytes, NULL, &status);
    text_free(&text);
    return succeeded(status,
                     kind == CODE_BINARY
                         ? "loading the binary, which only its own driver takes (try --source)"
                         : "making the program")
               ? program
               : NULL;
}

static void release_all(const struct device *device, cl_program *programs, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (programs[i])
            CL(device, clReleaseProgram)(programs[i]);
}

static void show_log(const struct device *device, cl_program program)
{
    enum { MOST_LOG_BYTES = 1 << 20 };
    char *log = must_have(calloc(MOST_LOG_BYTES + 1, 1));
    CL(device, clGetProgramBuildInfo)
    (program, device->id, CL_PROGRAM_BUILD_LOG, MOST_LOG_BYTES, log, NULL);
    for (char *rest = log, *line; (line = string_cut(&rest, "\n"));)
        if (*line)
            say(LEVEL_INFO, "%s", line);
    free(log);
}

/* Returns the program, or releases it. */
static cl_program if_built(const struct building *building, cl_program program, cl_int status)
{
    if (succeeded(status, "the build"))
        return program;
    if (program && building->shows_log)
        show_log(building->device, program);
    release_all(building->device, &program, 1);
    return NULL;
}

static cl_program compile(const struct building *building, const struct stored_unit *unit)
{
    const struct device *device = building->device;
    size_t count = unit->header_count, made = 0;
    cl_program *headers = must_have(calloc(count + 1, sizeof(cl_program)));
    const char **names = must_have(calloc(count + 1, sizeof *names));
    for (; made < count &&
           (headers[made] = create_program(building, unit->headers[made].file, CODE_SOURCE));
         made++)
        names[made] = unit->headers[made].name;
    char *options = safe_options(unit->options, unit);
    cl_program program = made == count ? create_program(building, unit->file, CODE_SOURCE) : NULL;
    if (program)
        program = if_built(building, program,
                           CL(device, clCompileProgram)(program, 1, &device->id, options,
                                                        (cl_uint)count, count ? headers : NULL,
                                                        count ? names : NULL, NULL, NULL));
    release_all(device, headers, made);
    free(options);
    free(names);
    free(headers);
    return program;
}

static cl_program build_in_steps(const struct building *building, const struct stored_code *code)
{
    const struct device *device = building->device;
    cl_program *parts = must_have(calloc(code->unit_count, sizeof(cl_program))), program = NULL;
    size_t made = 0;
    while (made < code->unit_count && (parts[made] = compile(building, &code->units[made])))
        made++;
    if (made == code->unit_count) {
        char *options = safe_options(code->link_options, NULL);
        cl_int status;
        program = CL(device, clLinkProgram)(device->context, 1, &device->id, options, (cl_uint)made,
                                            parts, NULL, NULL, &status);
        program = if_built(building, program, status);
        free(options);
    }
    release_all(device, parts, made);
    free(parts);
    return program;
}

static cl_program build_at_once(const struct building *building, const struct stored_code *code)
{
    const struct device *device = building->device;
    char *options = safe_options(code->units->options, code->units);
    cl_program program = create_program(building, code->units->file, code->kind);
    if (program)
        program =
            if_built(building, program,
                     CL(device, clBuildProgram)(program, 1, &device->id, options, NULL, NULL));
    free(options);
    return program;
}

cl_kernel build_kernel(const struct device *device, const struct capture *capture,
                       const char *source, bool shows_log)
{
    const struct stored_launch *launch = &capture->loaded.launch;
    struct building building = {device, capture, source, shows_log};
    cl_program program = (launch->code.kind == CODE_LINKED ? build_in_steps : build_at_once)(
        &building, &launch->code);
    if (!program)
        return NULL;
    cl_int status;
    cl_kernel kernel = CL(device, clCreateKernel)(program, launch->kernel, &status);
    CL(device, clReleaseProgram)(program);
    return succeeded(status, "finding the kernel in its program") ? kernel : NULL;
}
