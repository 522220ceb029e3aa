/* A mock OpenCL driver. Select it with OCL_ICD_VENDORS=<build>/tests/mock/vendors/, or with
 * harness.run(..., mock={"fail": ...}).
 *
 * It has every core object, with reference counts, and hands a freed address to the next object of
 * the same kind. Transfers move real bytes; kernels do nothing. A command runs in the thread that
 * makes it ready, and so do its callbacks, outside the driver's one lock. Like a lax real driver it
 * accepts most mistakes, refuses only what would break its own memory, and crashes on a handle that
 * points nowhere. The OpenGL, EGL and Direct3D slots are NULL.
 *
 * Its compiler reads `kernel void name(...)`, reqd_work_group_size, typedefs of built-in types,
 * `#error` and `#warning`, and expands no macro. A binary is "MOCK" and then the source; so is IL.
 * The option -bad is invalid.
 *
 * Variables. N counts from 1 and 0 means every time. QUERY is a param_name such as
 * 0x1183 (CL_PROGRAM_BUILD_LOG), or #N for the Nth clGet*Info call of any kind.
 *
 *   MOCK_VERSION=3.0                     or 1.1, 1.2, 3.1
 *   MOCK_DEVICE_CLAIMS=12                the devices say 1.2, and still do all that the platform
 * does MOCK_PLATFORMS=1, MOCK_DEVICES=1     or 2; each platform has its own extension functions
 *   MOCK_EXTENSIONS=TEXT                 the devices' extensions
 *   MOCK_FAIL=FUNCTION:N:STATUS,...      the call fails; STATUS is any number
 *   MOCK_COMMAND=FUNCTION:N:STATUS,...   the enqueue succeeds, and the command ends with STATUS
 *   MOCK_CRASH=FUNCTION:N,...            SIGSEGV inside the call
 *   MOCK_MESSAGE=FUNCTION:TEXT           the call sends TEXT to the context's callback
 *   MOCK_FAIL_QUERY=QUERY,...            the query fails with CL_OUT_OF_RESOURCES
 *   MOCK_ANSWER=QUERY:NUMBER,...         a wrong answer; one that is not 4 or 8 bytes long has
 *                                        NUMBER in every byte, so a string is left unterminated
 *   MOCK_ANSWER_SIZE=QUERY:NUMBER,...    a wrong param_value_size_ret
 *   MOCK_ASYNC_BUILDS=1                  a build with a callback ends later, in another thread
 *   MOCK_BUILD_LOG=TEXT                  the log of a clean build
 *   MOCK_ARG_INFO=option                 only after -cl-kernel-arg-info; or always, never
 *   MOCK_SIZEOF=16                       the size of a type that the compiler does not know
 *   MOCK_CHECK_SIZES=1                   clSetKernelArg rejects a value of the wrong size
 *   MOCK_REPORT=PATH                     at exit, "NAME COUNT" lines: each function called,
 *                                        `queries`, and `live` (objects not yet destroyed)
 *
 * extensions.c lists the extension functions. No layer can know those that end in MOCK. */
#ifndef TESTS_MOCK_MOCK_H
#define TESTS_MOCK_MOCK_H

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_icd.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum kind {
    DEAD,
    PLATFORM,
    DEVICE,
    CONTEXT,
    QUEUE,
    MEMORY,
    SAMPLER,
    PROGRAM,
    KERNEL,
    EVENT,
    KINDS
};
enum { MOST_DEVICES = 2, MOST_ALLOCATED = 1 << 28, MOST_PARAMETERS = 32, NAME_SIZE = 96 };

struct callback {
    struct callback *next;
    enum { ON_OBJECT, ON_EVENT, ON_MESSAGE } shape;
    void (*function)(void);
    struct object *object;
    void *user;
    cl_int status;
    bool holds_reference;
};

struct object {
    const cl_icd_dispatch *dispatch;
    enum kind kind;
    cl_uint references;
    /* Each holds a reference. A context's parent is its platform. */
    struct object *parent;
    cl_context context;
    struct callback *destructors;
    void (*destroy)(void *self);
    struct object *next_free;
};

struct _cl_platform_id {
    struct object base;
    cl_device_id devices[MOST_DEVICES];
    int index;
};

struct _cl_device_id {
    struct object base;
};

struct _cl_context {
    struct object base;
    cl_device_id devices[MOST_DEVICES];
    cl_uint device_count;
    void (*notify)(void);
    void *user;
};

struct _cl_command_queue {
    struct object base;
    cl_device_id device;
    cl_command_queue_properties properties;
    cl_queue_properties list[8];
    size_t list_size, pending, pending_barriers;
    /* What the current pass over the pending commands has left waiting. */
    bool command_waits, barrier_waits;
};

struct _cl_mem {
    struct object base;
    cl_mem_object_type type;
    cl_mem_flags flags;
    char *bytes, *allocation;
    void *host_pointer;
    size_t size, offset, pixel, extent[3];
    cl_uint maps;
    cl_image_format format;
};

struct parameter {
    char name[NAME_SIZE], type[NAME_SIZE];
    cl_uint address, access;
    cl_kernel_arg_type_qualifier qualifier;
    size_t size;
};

struct signature {
    char name[NAME_SIZE];
    size_t required[3];
    cl_uint count;
    struct parameter parameters[MOST_PARAMETERS];
};

struct _cl_program {
    struct object base;
    char *source, *options, *log;
    bool from_source, has_arg_info;
    cl_build_status status;
    cl_program_binary_type binary_type;
    /* Bit i is the context's device i. */
    unsigned built_for;
    unsigned kernels;
};

struct query {
    cl_uint name;
    size_t size;
    void *value;
    size_t *size_ret;
    /* For the queries that have them. */
    cl_device_id device;
    cl_uint index;
};

/* Rows of `region[0]` bytes: copied from `from`, or with a `pattern_size`, filled. */
struct transfer {
    char *to;
    const char *from;
    size_t region[3], to_pitch[2], from_pitch[2], pattern_size;
    char pattern[128];
    cl_mem objects[2];
    void *to_free;
};

#define QUERY_PARAMETERS cl_uint name, size_t size, void *value, size_t *size_ret
#define QUERY ((struct query){name, size, value, size_ret, NULL, 0})
#define ANSWER(type, ...) answer(query, &(type){__VA_ARGS__}, sizeof(type))
#define EVENT_PARAMETERS cl_uint wait_count, const cl_event *wait_list, cl_event *event
#define EVENTS wait_count, wait_list, event
/* The function mock_NAME is the entry point NAME. */
#define ENTER(handle, kind) enter(&__func__[sizeof "mock_" - 1], handle, kind)
#define SLOT(name) table->name = mock_##name

/* driver.c. An entry point holds the lock from enter() to leave(). */
const char *setting(const char *name, const char *otherwise);
long number_setting(const char *name, long otherwise);
cl_int enter(const char *function, const void *handle, enum kind kind);
cl_int leave(cl_int status);
void *leave_with(void *result, cl_int status, cl_int *errcode_ret);
cl_int planned_command_status(void);
void await_change(void);
void announce_change(void);
void *allocate(size_t size);
bool is(const void *handle, enum kind kind);
void *create(enum kind kind, size_t size, void *parent);
void retain(void *handle);
void release(void *handle);
struct callback *new_callback(void (*function)(void), void *object, void *user);
void call_later(struct callback *callback);
cl_int answer(struct query query, const void *bytes, size_t size);
cl_int answer_text(struct query query, const char *text);
cl_int query_object(const char *function, void *handle, enum kind kind, struct query query,
                    cl_int (*describe)(void *handle, struct query query));

cl_int submit(cl_command_queue queue, cl_command_type type, bool blocking,
              const struct transfer *transfer, EVENT_PARAMETERS);
void run_transfer(const struct transfer *transfer);
cl_ulong clock_now(void);
cl_command_queue new_queue(cl_context context, cl_device_id device,
                           const cl_queue_properties *list);
cl_mem new_memory(cl_context context, cl_mem_flags flags, size_t size, void *host, cl_int *status);
cl_program load_program(cl_context context, const void *bytes, size_t size);
void *svm_allocate(size_t size);
cl_int svm_free(void *pointer);
/* Leaves the call that `status` came from. */
cl_int finish_svm_copy(cl_int status, cl_command_queue queue, bool blocking, void *to,
                       const void *from, size_t size, EVENT_PARAMETERS);
cl_int set_argument(cl_kernel kernel, cl_uint index);
bool is_executable(cl_program program);
/* Reads the next kernel at or after `cursor`; returns where it ends, or NULL. */
const char *next_kernel(const char *source, const char *cursor, struct signature *signature);
void *extension_function(int platform, const char *name);

void add_platform_slots(cl_icd_dispatch *table);
void add_command_slots(cl_icd_dispatch *table);
void add_memory_slots(cl_icd_dispatch *table);
void add_transfer_slots(cl_icd_dispatch *table);
void add_program_slots(cl_icd_dispatch *table);
void add_kernel_slots(cl_icd_dispatch *table);
extern cl_icd_dispatch dispatch;

#endif
