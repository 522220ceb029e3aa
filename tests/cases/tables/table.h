/* A table is a program in which each row is one call and what the layer must say about it:
 *
 *   GOOD(call)                      legal: it succeeds, and nothing is reported
 *   PROBE(call)                     legal: it may fail, and nothing is reported
 *   BAD(rules, words, call)         an error; WARN is a warning, and EITHER may be both
 *   REFUSED(rules, words, call)     an error if the driver fails it, and else nothing is reported,
 *                                   since a vendor may allow it
 *   BLOCK(rules, words, code, call) an error that would crash a driver: the call returns `code`
 *
 * `rules` is "a|b" where two rules fit. The finding must hold every one of `words`, written
 * "this|that", where "this/these" leaves a choice. A row's call gives a status, or an object that
 * it made with &err, which the row then releases. Rows write their bounds into the layer's JSON
 * file, so that ../test_tables.py can tell whose each finding is. */
#ifndef TESTS_CASES_TABLES_TABLE_H
#define TESTS_CASES_TABLES_TABLE_H

#include "tests/support/case.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <unistd.h>

#define NO_EVENTS 0, NULL, NULL
#define XYZ(x, y, z) ((size_t[]){x, y, z})
#define LIST(type, ...) ((type[]){__VA_ARGS__})

#define ROW(kind, rules, words, code, call)                                                        \
    do {                                                                                           \
        if (row_begin(__LINE__, kind, rules, words, code))                                         \
            _Generic((call), cl_int                                                                \
                     : row_end, cl_mem                                                             \
                     : row_end_memory, cl_context                                                  \
                     : row_end_context, cl_command_queue                                           \
                     : row_end_queue, cl_sampler                                                   \
                     : row_end_sampler, cl_program                                                 \
                     : row_end_program, cl_kernel                                                  \
                     : row_end_kernel, cl_event                                                    \
                     : row_end_event)(call);                                                       \
    } while (0)
#define GOOD(call) ROW("good", "", "", 0, call)
#define PROBE(call) ROW("probe", "", "", 0, call)
#define BAD(rules, words, call) ROW("error", rules, words, 0, call)
#define WARN(rules, words, call) ROW("warning", rules, words, 0, call)
#define EITHER(rules, words, call) ROW("error warning", rules, words, 0, call)
#define REFUSED(rules, words, call) ROW("error if refused", rules, words, 0, call)
#define BLOCK(rules, words, code, call) ROW("error", rules, words, code, call)

enum { ROW_SECONDS = 40 };

static struct env e;
static cl_context ctx;
static cl_device_id dev;
static cl_command_queue q;
static cl_int err;
static _Alignas(4096) char host[1 << 16];

__attribute__((format(printf, 1, 2))) static inline const char *say(const char *format, ...)
{
    static char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}

static inline void row_write(const char *record)
{
    const char *path = getenv("CLDIAG_JSON_FILE");
    int file = path ? open(path, O_WRONLY | O_APPEND | O_CREAT, 0600) : STDOUT_FILENO;
    REQUIRE(write(file, record, strlen(record)) > 0);
    if (path)
        close(file);
}

/* TABLE_SKIP and TABLE_MISTAKES hold line numbers, as ",12,40,". */
static inline bool row_begin(int line, const char *kind, const char *rules, const char *words,
                             cl_int code)
{
    char record[1024];
    const char *skipped = getenv("TABLE_SKIP"), *mistakes = getenv("TABLE_MISTAKES");
    snprintf(record, sizeof record, ",%d,", line);
    if ((skipped && strstr(skipped, record)) || (*rules && mistakes && !strstr(mistakes, record)))
        return false;
    snprintf(record, sizeof record,
             "{\"type\":\"row\",\"line\":%d,\"kind\":\"%s\",\"rules\":\"%s\",\"words\":\"%s\","
             "\"code\":%d}\n",
             line, kind, rules, words, code);
    row_write(record);
    err = CL_SUCCESS;
    alarm(ROW_SECONDS);
    return true;
}

static inline void row_end(cl_int status)
{
    if (q)
        clFinish(q);
    row_write(say("{\"type\":\"row-end\",\"status\":%d}\n", status));
}

#define DEFINE_ROW_END(name, type, release)                                                        \
    static inline void name(type object)                                                           \
    {                                                                                              \
        if (object)                                                                                \
            release(object);                                                                       \
        row_end(err);                                                                              \
    }
DEFINE_ROW_END(row_end_memory, cl_mem, clReleaseMemObject)
DEFINE_ROW_END(row_end_queue, cl_command_queue, clReleaseCommandQueue)
DEFINE_ROW_END(row_end_sampler, cl_sampler, clReleaseSampler)
DEFINE_ROW_END(row_end_program, cl_program, clReleaseProgram)
DEFINE_ROW_END(row_end_kernel, cl_kernel, clReleaseKernel)
DEFINE_ROW_END(row_end_event, cl_event, clReleaseEvent)

/* PoCL 3.1 hands out a useless context along with CL_DEVICE_NOT_FOUND. */
static inline void row_end_context(cl_context context)
{
    if (context && err == CL_SUCCESS)
        clReleaseContext(context);
    row_end(err);
}

/* What the table made with the functions below, released when it closes. */
static struct {
    cl_mem memory[128];
    cl_kernel kernels[64];
    cl_program programs[64];
    size_t memory_count, kernel_count, program_count;
} owned;

static inline cl_mem own_memory(cl_mem memory)
{
    REQUIRE(memory);
    return owned.memory[owned.memory_count++] = memory;
}

static inline cl_program own_program(cl_program program)
{
    REQUIRE(program);
    return owned.programs[owned.program_count++] = program;
}

static inline cl_kernel own_kernel(cl_kernel kernel)
{
    REQUIRE(kernel);
    return owned.kernels[owned.kernel_count++] = kernel;
}

static inline void table_open(void)
{
    e = env_open();
    ctx = e.context;
    dev = e.device;
    q = e.queue;
}

static inline int table_close(void)
{
    clFinish(q);
    while (owned.kernel_count)
        clReleaseKernel(owned.kernels[--owned.kernel_count]);
    while (owned.program_count)
        clReleaseProgram(owned.programs[--owned.program_count]);
    while (owned.memory_count)
        clReleaseMemObject(owned.memory[--owned.memory_count]);
    env_close(e);
    return 0;
}

static inline cl_mem new_buffer(cl_mem_flags flags, size_t size)
{
    return own_memory(clCreateBuffer(ctx, flags | CL_MEM_COPY_HOST_PTR, size, host, NULL));
}

static inline cl_mem sub_buffer(cl_mem parent, cl_mem_flags flags, size_t origin, size_t size)
{
    cl_buffer_region region = {origin, size};
    return clCreateSubBuffer(parent, flags, CL_BUFFER_CREATE_TYPE_REGION, &region, &err);
}

/* Four bytes a pixel. */
static const cl_image_format rgba = {CL_RGBA, CL_UNORM_INT8};

static inline cl_mem new_image(cl_mem_flags flags, cl_image_desc description)
{
    flags |= CL_MEM_COPY_HOST_PTR;
    return own_memory(clCreateImage(ctx, flags, &rgba, &description, host, NULL));
}

static inline cl_image_desc shape(cl_mem_object_type type, size_t width, size_t height,
                                  size_t depth, size_t layers)
{
    return (cl_image_desc){.image_type = type,
                           .image_width = width,
                           .image_height = height,
                           .image_depth = depth,
                           .image_array_size = layers};
}

static inline cl_image_desc flat(size_t width, size_t height)
{
    return shape(CL_MEM_OBJECT_IMAGE2D, width, height, 0, 0);
}

static inline cl_program from_source(const char *source)
{
    return own_program(clCreateProgramWithSource(ctx, 1, &source, NULL, NULL));
}

static inline cl_program new_program(const char *source, const char *options)
{
    return own_program(env_program(e, source, options));
}

static inline cl_kernel new_kernel(cl_program program, const char *name)
{
    return own_kernel(clCreateKernel(program, name, NULL));
}

/* Not yet built. */
static inline cl_program from_binary_of(cl_program program)
{
    size_t size;
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    unsigned char *bytes = malloc(size);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof bytes, &bytes, NULL));
    const unsigned char *binary = bytes;
    cl_program loaded = clCreateProgramWithBinary(ctx, 1, &dev, &size, &binary, NULL, NULL);
    free(bytes);
    return own_program(loaded);
}

static inline cl_int set_memory(cl_kernel kernel, cl_uint index, cl_mem memory)
{
    return clSetKernelArg(kernel, index, sizeof(cl_mem), &memory);
}

static inline cl_int launch_on(cl_command_queue queue, cl_kernel kernel, size_t count)
{
    return clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &count, NULL, NO_EVENTS);
}

static inline cl_int unmap(cl_mem memory, void *pointer)
{
    if (pointer)
        clEnqueueUnmapMemObject(q, memory, pointer, NO_EVENTS);
    return err;
}

/* Any numeric query of the device; 0 if it has no answer. */
static inline size_t device_number(cl_device_info name)
{
    size_t size = 0;
    cl_uint narrow = 0;
    cl_ulong wide = 0;
    if (clGetDeviceInfo(dev, name, 0, NULL, &size) != CL_SUCCESS)
        return 0;
    OK(clGetDeviceInfo(dev, name, size, size == sizeof narrow ? (void *)&narrow : &wide, NULL));
    return narrow + wide;
}

static inline bool device_says(cl_device_info name, const char *word)
{
    static char text[1 << 14];
    return clGetDeviceInfo(dev, name, sizeof text, text, NULL) == CL_SUCCESS && strstr(text, word);
}

/* 12 for OpenCL 1.2. */
static inline int device_version(void)
{
    char text[1024];
    OK(clGetDeviceInfo(dev, CL_DEVICE_VERSION, sizeof text, text, NULL));
    return (text[7] - '0') * 10 + text[9] - '0';
}

#endif
