/* Builds the program's source once more, with a kernel added for each type whose size is wanted.
 * That kernel's reqd_work_group_size is the sizeof, which any driver gives back. */
#include "layer/base/driver.h"
#include "layer/base/unchecked.h"
#include "layer/instrument/argument_sizes.h"
#include "layer/state/devices.h"
#include "os/threads.h"

#include <stdio.h>
#include <stdlib.h>

enum { NOT_RUN, RUNNING, FINISHED };
enum { MAX_TYPES = 1024 };

struct wanted {
    struct type_size types[MAX_TYPES];
    size_t count;
};

static void want_types_of(struct wanted *wanted, const struct signature *signature)
{
    for (cl_uint i = 0; signature && signature->unit != SIZE_MAX && i < signature->parameter_count;
         i++) {
        const struct parameter *parameter = &signature->parameters[i];
        size_t known = 0;
        while (known < wanted->count && (wanted->types[known].type != parameter->type ||
                                         wanted->types[known].unit != signature->unit))
            known++;
        if (parameter->kind == PARAMETER_VALUE && !parameter->size && known == wanted->count &&
            known < MAX_TYPES)
            wanted->types[wanted->count++] =
                (struct type_size){.type = parameter->type, .unit = signature->unit};
    }
}

static void want_all_types(struct wanted *wanted, const struct kernel *kernel)
{
    struct program *program = kernel_program(kernel);
    cl_uint count = 0;
    want_types_of(wanted, kernel->signature);
    if (program->build != kernel->signature->build ||
        driver.clCreateKernelsInProgram(HANDLE(program), 0, NULL, &count) || count < 2)
        return;
    cl_kernel *all = allocate(count * sizeof(void *));
    if (all && driver.clCreateKernelsInProgram(HANDLE(program), count, all, NULL) == CL_SUCCESS) {
        for (cl_uint i = 0; i < count; i++) {
            want_types_of(wanted, signature_of(program, all[i]));
            driver.clReleaseKernel(all[i]);
        }
    }
    free(all);
}

static cl_program create_from(cl_context context, const char *source)
{
    return driver.clCreateProgramWithSource(context, 1, &source, NULL, NULL);
}

static void release_all(cl_program *programs, size_t count)
{
    for (size_t i = 0; programs && i < count; i++)
        if (programs[i])
            driver.clReleaseProgram(programs[i]);
    free(programs);
}

static cl_int compile_with_headers(cl_context context, cl_device_id device, cl_program program,
                                   const struct source_unit *unit, const char *flags)
{
    cl_uint count = (cl_uint)unit->header_count;
    cl_program *headers = allocate(count * sizeof(void *));
    const char **names = allocate(count * sizeof(void *));
    cl_int status = headers && names ? CL_SUCCESS : CL_OUT_OF_HOST_MEMORY;
    for (size_t i = 0; status == CL_SUCCESS && i < count; i++) {
        names[i] = unit->headers[i].name;
        if (!(headers[i] = create_from(context, unit->headers[i].text)))
            status = CL_OUT_OF_HOST_MEMORY;
    }
    if (status == CL_SUCCESS)
        status = driver.clCompileProgram(program, 1, &device, flags, count, count ? headers : NULL,
                                         count ? names : NULL, NULL, NULL);
    release_all(headers, count);
    free(names);
    return status;
}

static cl_program build_unit(cl_context context, cl_device_id device, const struct recipe *recipe,
                             size_t index, const struct wanted *wanted)
{
    const struct source_unit *unit = &recipe->units[index];
    struct text source = {0}, flags = {0};
    if (source_unit_has_changed(unit))
        return NULL;
    text_format(&source, "%s\n\n", unit->text);
    for (size_t i = 0; i < wanted->count; i++)
        if (wanted->types[i].unit == index)
            text_format(&source,
                        "__kernel __attribute__((reqd_work_group_size(sizeof(%s), 1, 1))) void "
                        "cldiag_size_%zu(int unused) {}\n",
                        wanted->types[i].type, i);
    /* Without -w, PoCL would count the warnings on the program's stderr a second time. */
    text_format(&flags, "-w %s", unit->options ? unit->options : "");
    cl_program program =
        source.failed || flags.failed ? NULL : create_from(context, text_string(&source));
    if (program &&
        (recipe->is_separate
             ? compile_with_headers(context, device, program, unit, text_string(&flags))
             : driver.clBuildProgram(program, 1, &device, text_string(&flags), NULL, NULL))) {
        driver.clReleaseProgram(program);
        program = NULL;
    }
    text_free(&source);
    text_free(&flags);
    return program;
}

static cl_program build_recipe(cl_context context, cl_device_id device, const struct recipe *recipe,
                               const struct wanted *wanted)
{
    if (!recipe->is_separate)
        return build_unit(context, device, recipe, 0, wanted);
    cl_program *parts = allocate(recipe->unit_count * sizeof(void *)), linked = NULL;
    size_t built = 0;
    while (parts && built < recipe->unit_count &&
           (parts[built] = build_unit(context, device, recipe, built, wanted)))
        built++;
    if (built == recipe->unit_count)
        linked = driver.clLinkProgram(context, 1, &device, NULL, (cl_uint)built, parts, NULL, NULL,
                                      NULL);
    release_all(parts, built);
    return linked;
}

static void read_sizes(cl_program program, cl_device_id device, struct wanted *wanted)
{
    for (size_t i = 0; i < wanted->count; i++) {
        char name[48];
        size_t required[3] = {0};
        snprintf(name, sizeof name, "cldiag_size_%zu", i);
        cl_kernel probe = driver.clCreateKernel(program, name, NULL);
        if (!probe)
            continue;
        if (driver.clGetKernelWorkGroupInfo(probe, device, CL_KERNEL_COMPILE_WORK_GROUP_SIZE,
                                            sizeof required, required, NULL) == CL_SUCCESS)
            wanted->types[i].size = required[0];
        driver.clReleaseKernel(probe);
    }
}

static void run(const struct kernel *kernel, struct build *build)
{
    const struct context *context = kernel->object.context;
    uint64_t built_for = kernel_program(kernel)->executable;
    cl_device_id device = HANDLE(context->devices[built_for ? __builtin_ctzll(built_for) : 0]);
    struct wanted *wanted = allocate(sizeof *wanted);
    if (!wanted)
        return;
    thread_mute();
    want_all_types(wanted, kernel);
    cl_program program =
        wanted->count ? build_recipe(HANDLE(context), device, build->recipe, wanted) : NULL;
    if (program) {
        read_sizes(program, device, wanted);
        driver.clReleaseProgram(program);
        build->sizes = duplicate(wanted->types, wanted->count * sizeof *wanted->types);
        build->size_count = build->sizes ? wanted->count : 0;
    }
    thread_unmute();
    free(wanted);
}

size_t size_from_compiler(const struct kernel *kernel, const struct parameter *parameter)
{
    enum { NAP_NS = 1000000, MOST_NAPS = 60000 };
    struct build *build = kernel->signature->build;
    int state = NOT_RUN;
    if (!build->recipe)
        return 0;
    if (atomic_compare_exchange_strong(&build->side_compile, &state, RUNNING)) {
        run(kernel, build);
        build->side_compile = FINISHED;
    }
    for (int naps = 0; build->side_compile != FINISHED; naps++) {
        if (naps == MOST_NAPS)
            return 0;
        nap(NAP_NS);
    }
    for (size_t i = 0; i < build->size_count; i++)
        if (build->sizes[i].type == parameter->type &&
            build->sizes[i].unit == kernel->signature->unit)
            return build->sizes[i].size;
    return 0;
}
