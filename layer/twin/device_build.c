#include "layer/twin/device_build.h"

#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/source/option_words.h"
#include "os/strings.h"

#include <stdlib.h>

static bool take_preprocessor_option(struct span *option)
{
    static const char *const names[] = {"-D", "-U", "-I", "-include", "-imacros", "-isystem"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (span_take(option, names[i]))
            return true;
    return false;
}

void add_compiler_options(struct text *text, const char *options)
{
    for (struct span option; options && (option = next_option(&options)).length;) {
        if (take_preprocessor_option(&option)) {
            if (!option.length)
                next_option(&options);
        } else if (!span_starts(option, "-Werror") && !span_is(option, "-w") &&
                   !span_is(option, "-create-library") &&
                   !span_is(option, "-enable-link-options")) {
            text_separate(text, " ");
            text_add_bytes(text, option.start, option.length);
        }
    }
}

static cl_int translate(cl_program program, cl_device_id device, const char *flags, bool is_whole)
{
    return is_whole
               ? driver.clBuildProgram(program, 1, &device, flags, NULL, NULL)
               : driver.clCompileProgram(program, 1, &device, flags, 0, NULL, NULL, NULL, NULL);
}

static cl_program conclude(cl_program program, cl_device_id device, cl_int status, struct text *log)
{
    char *said = program ? driver_build_text(program, device, CL_PROGRAM_BUILD_LOG) : NULL;
    text_add(log, said ? said : "");
    free(said);
    if (status == CL_SUCCESS)
        return program;
    text_format(log, "\nerror %d\n", status);
    if (program)
        driver.clReleaseProgram(program);
    return NULL;
}

static cl_program make_unit(struct target target, const char *source, const char *options,
                            bool is_whole, struct text *log)
{
    /* Without -w, PoCL would count the warnings on the program's stderr. */
    static const char quiet[] = "-w";
    cl_device_id device = HANDLE(target.device);
    struct text flags = {0};
    text_add(&flags, quiet);
    add_compiler_options(&flags, options);
    cl_int status = CL_OUT_OF_HOST_MEMORY;
    cl_program program =
        flags.failed ? NULL
                     : driver.clCreateProgramWithSource(target.context, 1, &source, NULL, &status);
    if (program)
        status = translate(program, device, text_string(&flags), is_whole);
    if (program && (status == CL_INVALID_BUILD_OPTIONS || status == CL_INVALID_COMPILER_OPTIONS))
        status = translate(program, device, text_string(&flags) + strlen(quiet), is_whole);
    text_free(&flags);
    return conclude(program, device, status, log);
}

cl_program device_build(struct target target, const char *source, const char *options,
                        struct text *log)
{
    return make_unit(target, source, options, true, log);
}

static cl_program link_parts(struct target target, const cl_program *parts, size_t count,
                             const char *options, struct text *log)
{
    cl_device_id device = HANDLE(target.device);
    struct text flags = {0};
    add_compiler_options(&flags, options);
    cl_int status = CL_OUT_OF_HOST_MEMORY;
    cl_program program = flags.failed
                             ? NULL
                             : driver.clLinkProgram(target.context, 1, &device, text_string(&flags),
                                                    (cl_uint)count, parts, NULL, NULL, &status);
    text_free(&flags);
    return conclude(program, device, status, log);
}

cl_program device_build_plan(struct target target, const struct twin_plan *plan,
                             const struct recipe *recipe, struct text *log)
{
    if (!recipe->is_separate)
        return device_build(target, twin_text(plan, plan->units[0]), recipe->units->options, log);
    cl_program *parts = allocate(recipe->unit_count * sizeof(void *)), linked = NULL;
    size_t built = 0;
    while (parts && built < recipe->unit_count &&
           (parts[built] = make_unit(target, twin_text(plan, plan->units[built]),
                                     recipe->units[built].options, false, log)))
        built++;
    if (built == recipe->unit_count)
        linked = link_parts(target, parts, built, recipe->link_options, log);
    while (built)
        driver.clReleaseProgram(parts[--built]);
    free(parts);
    return linked;
}

bool blame_compiler(struct setback *setback, const char *subject, const struct text *log)
{
    const char *error = find_in_any_case(text_string(log), "error");
    struct span line = error ? take_line(&error) : span_of("");
    return setback_set(setback, "set dump_dir to see the source and the log, or " LEAVE_KERNEL_OUT,
                       "the device's compiler refused %s: %.*s", subject, (int)line.length,
                       line.start);
}
