/* Programs and their builds. */
#include "tests/mock/mock.h"

#include <pthread.h>
#include <unistd.h>

#define MAGIC "MOCK"
enum { MAGIC_SIZE = sizeof MAGIC - 1, BUILD_MICROSECONDS = 20000 };

typedef void (*build_callback)(cl_program, void *);

static void append(char **text, const char *more, size_t length)
{
    size_t used = *text ? strlen(*text) : 0;
    char *longer = allocate(used + length + 1);
    if (*text)
        memcpy(longer, *text, used);
    memcpy(longer + used, more, length);
    free(*text);
    *text = longer;
}

static void replace(char **text, const char *other)
{
    free(*text);
    *text = NULL;
    append(text, other, strlen(other));
}

static void free_texts(void *self)
{
    cl_program program = self;
    free(program->source);
    free(program->options);
    free(program->log);
}

static cl_program new_program(cl_context context)
{
    cl_program program = create(PROGRAM, sizeof *program, context);
    program->base.destroy = free_texts;
    program->status = CL_BUILD_NONE;
    replace(&program->source, "");
    return program;
}

cl_program load_program(cl_context context, const void *bytes, size_t size)
{
    if (!bytes || size < MAGIC_SIZE || memcmp(bytes, MAGIC, MAGIC_SIZE) != 0)
        return NULL;
    cl_program program = new_program(context);
    append(&program->source, (const char *)bytes + MAGIC_SIZE, size - MAGIC_SIZE);
    return program;
}

static cl_program mock_clCreateProgramWithSource(cl_context context, cl_uint count,
                                                 const char **strings, const size_t *lengths,
                                                 cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    if (status || !strings)
        return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
    cl_program program = new_program(context);
    program->from_source = true;
    for (cl_uint i = 0; i < count; i++)
        if (strings[i])
            append(&program->source, strings[i],
                   lengths && lengths[i] ? lengths[i] : strlen(strings[i]));
    return leave_with(program, status, error);
}

static cl_program mock_clCreateProgramWithBinary(cl_context context, cl_uint count,
                                                 const cl_device_id *devices, const size_t *lengths,
                                                 const unsigned char **binaries, cl_int *statuses,
                                                 cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    if (status || !count || !lengths || !binaries)
        return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
    cl_program program = load_program(context, binaries[0], lengths[0]);
    status = program ? CL_SUCCESS : CL_INVALID_BINARY;
    if (program)
        program->binary_type = CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
    for (cl_uint i = 0; statuses && i < count; i++)
        statuses[i] = status;
    return leave_with(program, status, error);
}

static cl_program mock_clCreateProgramWithIL(cl_context context, const void *il, size_t size,
                                             cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    cl_program program = status ? NULL : load_program(context, il, size);
    return leave_with(program, status || program ? status : CL_INVALID_VALUE, error);
}

static cl_program mock_clCreateProgramWithBuiltInKernels(cl_context context, cl_uint count,
                                                         const cl_device_id *devices,
                                                         const char *names, cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
}

/* Logs the first #error or #warning as clang would. */
static bool log_directive(cl_program program, const char *directive)
{
    const char *found = strstr(program->source, directive);
    if (!found)
        return false;
    char line[256];
    unsigned number = 1;
    for (const char *at = program->source; at < found; at++)
        number += *at == '\n';
    found += strlen(directive);
    snprintf(line, sizeof line, "<source>:%u:2: %s:%.*s\n", number, directive + 1,
             (int)strcspn(found, "\n"), found);
    append(&program->log, line, strlen(line));
    return true;
}

static bool end_build(cl_program program, struct callback *callback)
{
    replace(&program->log, setting("MOCK_BUILD_LOG", ""));
    log_directive(program, "#warning");
    bool failed = log_directive(program, "#error");
    program->status = failed ? CL_BUILD_ERROR : CL_BUILD_SUCCESS;
    if (failed)
        program->binary_type = CL_PROGRAM_BINARY_TYPE_NONE;
    if (callback)
        call_later(callback);
    return !failed;
}

static void *build_in_background(void *argument)
{
    struct callback *callback = argument;
    cl_program program = (cl_program)callback->object;
    usleep(BUILD_MICROSECONDS);
    enter("background build", NULL, DEAD);
    end_build(program, callback);
    release(program);
    leave(CL_SUCCESS);
    return NULL;
}

struct build {
    cl_uint device_count;
    const cl_device_id *devices;
    const char *options;
    build_callback function;
    void *user;
    cl_program_binary_type result;
    cl_int bad_options, failure;
};

static cl_int start_build(cl_program program, struct build build)
{
    const char *options = build.options ? build.options : "";
    if (program->kernels || program->status == CL_BUILD_IN_PROGRESS)
        return CL_INVALID_OPERATION;
    if (strstr(options, "-bad"))
        return build.bad_options;
    replace(&program->options, options);
    program->has_arg_info |= strstr(options, "-cl-kernel-arg-info") != NULL;
    program->binary_type = build.result;
    program->built_for |= build.devices ? 0 : ~0U;
    for (cl_uint i = 0; build.devices && i < build.device_count; i++)
        program->built_for |= build.devices[i] == program->base.context->devices[0] ? 1 : 2;

    struct callback *callback = NULL;
    pthread_t thread;
    if (build.function) {
        callback = new_callback((void (*)(void))build.function, program, build.user);
        callback->holds_reference = true;
    }
    if (!callback || !number_setting("MOCK_ASYNC_BUILDS", 0) ||
        pthread_create(&thread, NULL, build_in_background, callback))
        return end_build(program, callback) ? CL_SUCCESS : build.failure;
    pthread_detach(thread);
    program->status = CL_BUILD_IN_PROGRESS;
    retain(program);
    return CL_SUCCESS;
}

static cl_int mock_clBuildProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                                  const char *options, build_callback function, void *user)
{
    cl_int status = ENTER(program, PROGRAM);
    struct build build = {count,
                          devices,
                          options,
                          function,
                          user,
                          CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                          CL_INVALID_BUILD_OPTIONS,
                          CL_BUILD_PROGRAM_FAILURE};
    return leave(status ? status : start_build(program, build));
}

static cl_int mock_clCompileProgram(cl_program program, cl_uint count, const cl_device_id *devices,
                                    const char *options, cl_uint header_count,
                                    const cl_program *headers, const char **names,
                                    build_callback function, void *user)
{
    cl_int status = ENTER(program, PROGRAM);
    struct build build = {count,
                          devices,
                          options,
                          function,
                          user,
                          CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                          CL_INVALID_COMPILER_OPTIONS,
                          CL_COMPILE_PROGRAM_FAILURE};
    return leave(status ? status : start_build(program, build));
}

static cl_program mock_clLinkProgram(cl_context context, cl_uint count, const cl_device_id *devices,
                                     const char *options, cl_uint input_count,
                                     const cl_program *inputs, build_callback function, void *user,
                                     cl_int *error)
{
    cl_int status = ENTER(context, CONTEXT);
    if (status || !inputs)
        return leave_with(NULL, status ? status : CL_INVALID_VALUE, error);
    for (cl_uint i = 0; i < input_count; i++)
        if (!is(inputs[i], PROGRAM))
            return leave_with(NULL, CL_INVALID_PROGRAM, error);
    cl_program program = new_program(context);
    for (cl_uint i = 0; i < input_count; i++) {
        append(&program->source, inputs[i]->source, strlen(inputs[i]->source));
        program->has_arg_info |= inputs[i]->has_arg_info;
    }
    bool library = options && strstr(options, "-create-library");
    struct build build = {count,
                          devices,
                          options,
                          function,
                          user,
                          library ? CL_PROGRAM_BINARY_TYPE_LIBRARY
                                  : CL_PROGRAM_BINARY_TYPE_EXECUTABLE,
                          CL_INVALID_LINKER_OPTIONS,
                          CL_LINK_PROGRAM_FAILURE};
    status = start_build(program, build);
    if (status == CL_INVALID_LINKER_OPTIONS) {
        release(program);
        program = NULL;
    }
    return leave_with(program, status, error);
}

static cl_int describe_kernels(cl_program program, struct query query)
{
    struct signature signature;
    char *names = NULL;
    size_t count = 0;
    if (!is_executable(program))
        return CL_INVALID_PROGRAM_EXECUTABLE;
    for (const char *at = program->source; (at = next_kernel(program->source, at, &signature));) {
        append(&names, ";", count++ > 0);
        append(&names, signature.name, strlen(signature.name));
    }
    cl_int status =
        query.name == CL_PROGRAM_NUM_KERNELS ? ANSWER(size_t, count) : answer_text(query, names);
    free(names);
    return status;
}

static cl_int describe_binaries(cl_program program, struct query query)
{
    cl_uint count = program->base.context->device_count;
    size_t size = program->binary_type ? MAGIC_SIZE + strlen(program->source) : 0;
    if (query.name == CL_PROGRAM_BINARY_SIZES)
        return answer(query, (size_t[MOST_DEVICES]){size, size}, count * sizeof size);
    char **binaries = query.value;
    if (binaries && query.size < count * sizeof *binaries)
        return CL_INVALID_VALUE;
    if (query.size_ret)
        *query.size_ret = count * sizeof *binaries;
    for (cl_uint i = 0; binaries && size && i < count; i++)
        if (binaries[i])
            memcpy(mempcpy(binaries[i], MAGIC, MAGIC_SIZE), program->source, size - MAGIC_SIZE);
    return CL_SUCCESS;
}

static cl_int describe_program(void *handle, struct query query)
{
    cl_program program = handle;
    cl_context context = program->base.context;
    switch (query.name) {
    case CL_PROGRAM_REFERENCE_COUNT:
        return ANSWER(cl_uint, program->base.references);
    case CL_PROGRAM_CONTEXT:
        return ANSWER(cl_context, context);
    case CL_PROGRAM_NUM_DEVICES:
        return ANSWER(cl_uint, context->device_count);
    case CL_PROGRAM_DEVICES:
        return answer(query, context->devices, context->device_count * sizeof(cl_device_id));
    case CL_PROGRAM_SOURCE:
        return answer_text(query, program->from_source ? program->source : "");
    case CL_PROGRAM_BINARY_SIZES:
    case CL_PROGRAM_BINARIES:
        return describe_binaries(program, query);
    case CL_PROGRAM_NUM_KERNELS:
    case CL_PROGRAM_KERNEL_NAMES:
        return describe_kernels(program, query);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetProgramInfo(cl_program program, QUERY_PARAMETERS)
{
    return query_object("clGetProgramInfo", program, PROGRAM, QUERY, describe_program);
}

static cl_int describe_build(void *handle, struct query query)
{
    cl_program program = handle;
    bool built = program->built_for & (query.device == program->base.context->devices[0] ? 1 : 2);
    switch (query.name) {
    case CL_PROGRAM_BUILD_STATUS:
        return ANSWER(cl_build_status, built ? program->status : CL_BUILD_NONE);
    case CL_PROGRAM_BUILD_OPTIONS:
        return answer_text(query, built ? program->options : "");
    case CL_PROGRAM_BUILD_LOG:
        return answer_text(query, built ? program->log : "");
    case CL_PROGRAM_BINARY_TYPE:
        return ANSWER(cl_program_binary_type,
                      built || !program->built_for ? program->binary_type : 0);
    default:
        return CL_INVALID_VALUE;
    }
}

static cl_int mock_clGetProgramBuildInfo(cl_program program, cl_device_id device, QUERY_PARAMETERS)
{
    struct query query = QUERY;
    query.device = device;
    return query_object("clGetProgramBuildInfo", program, PROGRAM, query, describe_build);
}

static cl_int mock_clSetProgramSpecializationConstant(cl_program program, cl_uint id, size_t size,
                                                      const void *value)
{
    return leave(ENTER(program, PROGRAM));
}

static cl_int mock_clUnloadPlatformCompiler(cl_platform_id platform)
{
    return leave(ENTER(platform, PLATFORM));
}

void add_program_slots(cl_icd_dispatch *table)
{
    SLOT(clCreateProgramWithSource), SLOT(clCreateProgramWithBinary), SLOT(clCreateProgramWithIL);
    SLOT(clCreateProgramWithBuiltInKernels), SLOT(clSetProgramSpecializationConstant);
    SLOT(clBuildProgram), SLOT(clCompileProgram), SLOT(clLinkProgram);
    SLOT(clGetProgramInfo), SLOT(clGetProgramBuildInfo), SLOT(clUnloadPlatformCompiler);
}
