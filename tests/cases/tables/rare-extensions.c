// Extensions that PoCL 3.1 lacks, and functions that no layer can know.
// drivers: mock
#include "table.h"

#include <sys/mman.h>
#include <ucontext.h>

enum { SEMAPHORE_TYPE = 0x203d, OPAQUE_FD = 0x2055, INVALID_SEMAPHORE = -1142 };

static cl_command_queue second;
static cl_mem buffer;
static cl_program program;

static void *fetch(const char *name)
{
    return clGetExtensionFunctionAddressForPlatform(e.platform, name);
}

static cl_int fill_on(cl_command_queue queue, cl_uint count, const cl_event *list)
{
    return clEnqueueFillBuffer(queue, buffer, host, 4, 0, 64, count, list, NULL) || clFlush(queue);
}

#define FILL(queue) fill_on(queue, 0, NULL)
#define DRAIN clFinish(second) || clFinish(q)

static cl_mem released_buffer(void)
{
    cl_mem gone = clCreateBuffer(ctx, 0, 64, NULL, NULL);
    OK(clReleaseMemObject(gone));
    return gone;
}

static void semaphores(void)
{
    typedef cl_int (*operation)(cl_command_queue, cl_uint, void **, const cl_ulong *, cl_uint,
                                const cl_event *, cl_event *);
    void *(*create)(cl_context, const cl_properties *, cl_int *) =
        fetch("clCreateSemaphoreWithPropertiesKHR");
    cl_int (*release)(void *) = fetch("clReleaseSemaphoreKHR");
    operation give = fetch("clEnqueueSignalSemaphoresKHR"),
              take = fetch("clEnqueueWaitSemaphoresKHR");
    cl_context other = clCreateContext(NULL, 1, &dev, NULL, NULL, NULL);
    void *own = create(ctx, LIST(cl_properties, SEMAPHORE_TYPE, 1, 0), NULL);
    void *shared = create(ctx, LIST(cl_properties, SEMAPHORE_TYPE, 1, OPAQUE_FD, 9, 0), NULL);
    void *foreign = create(other, LIST(cl_properties, SEMAPHORE_TYPE, 1, 0), NULL);
#define GIVE(queue, semaphore) give(queue, 1, &(semaphore), NULL, NO_EVENTS) || clFlush(queue)
#define TAKE(queue, semaphore) take(queue, 1, &(semaphore), NULL, NO_EVENTS)
    GOOD(FILL(q) || GIVE(q, own) || TAKE(second, own) || FILL(second) || DRAIN);
    BAD("sync.race", "", GIVE(q, own) || FILL(q) || TAKE(second, own) || FILL(second) || DRAIN);
    GOOD(TAKE(second, own) || FILL(second) || FILL(q) || GIVE(q, own) || DRAIN);
    GOOD(FILL(q) || TAKE(second, shared) || FILL(second) || DRAIN);
    GOOD(FILL(q) || GIVE(q, shared) || FILL(second) || DRAIN);
    BAD("sync.race", "", FILL(q) || FILL(second) || DRAIN);
    BAD("object.context", "sema_objects[0]", GIVE(q, foreign));
    OK(release(own) || release(shared) || release(foreign) || clReleaseContext(other));
    BLOCK("object.released", "clCreateSemaphoreWithPropertiesKHR", INVALID_SEMAPHORE, TAKE(q, own));
}

static void vendors_memory(void)
{
    cl_mem (*import)(cl_context, cl_mem_flags, const void *, void *, size_t, cl_int *) =
        fetch("clImportMemoryARM");
    cl_mem (*create)(cl_context, cl_mem_flags, cl_bitfield, size_t, void *, cl_int *) =
        fetch("clCreateBufferNV");
    cl_mem (*flatten)(cl_mem, cl_mem_flags, cl_int *) = fetch("clCreateBufferFromImageQCOM");
    cl_int (*acquire)(cl_command_queue, cl_uint, const cl_mem *, cl_uint, const cl_event *,
                      cl_event *) = fetch("clEnqueueAcquireExternalMemObjectsKHR");
    cl_mem imported = own_memory(import(ctx, 0, NULL, host + 8192, 100, NULL));
    GOOD(acquire(q, 1, &imported, NO_EVENTS));
    GOOD(clEnqueueReadBuffer(q, imported, CL_TRUE, 0, 100, host, NO_EVENTS));
    BAD("memory.bounds", "101|100",
        clEnqueueReadBuffer(q, imported, CL_TRUE, 0, 101, host, NO_EVENTS));
    BLOCK("object.released", "mem_objects[0]", CL_INVALID_MEM_OBJECT,
          acquire(q, 1, LIST(cl_mem, released_buffer()), NO_EVENTS));
    GOOD(create(ctx, 0, 1, 64, NULL, &err));
    BAD("memory.size", "clCreateBufferNV|0", create(ctx, 0, 1, 0, NULL, &err));
    GOOD(flatten(new_image(0, flat(4, 4)), 0, &err));
    EITHER("object.invalid", "image", flatten(buffer, 0, &err));
}

static void pointers(void)
{
    void *(*allocate)(cl_context, cl_mem_flags, size_t, cl_uint) = fetch("clSVMAllocARM");
    void (*release)(cl_context, void *) = fetch("clSVMFreeARM");
    cl_int (*copy)(cl_command_queue, cl_bool, void *, const void *, size_t, cl_uint,
                   const cl_event *, cl_event *) = fetch("clEnqueueSVMMemcpyARM");
    cl_int (*set_address)(cl_kernel, cl_uint, cl_ulong) = fetch("clSetKernelArgDevicePointerEXT");
    char *block = allocate(ctx, 0, 100, 0);
    GOOD(copy(q, CL_TRUE, block, host, 100, NO_EVENTS));
    BAD("memory.bounds", "101|100", copy(q, CL_TRUE, host, block, 101, NO_EVENTS));
    GOOD((release(ctx, block), 0));
    BAD("memory.svm", "freed", (release(ctx, block), 0));

    cl_kernel put = new_kernel(program, "put");
    GOOD(set_address(put, 0, 4096));
    BAD("arg.unset", "value", launch_on(q, put, 1));
    BAD("arg.kind", "value", set_address(put, 1, 4096));
    GOOD(clSetKernelArg(put, 1, sizeof(cl_int), host) || launch_on(q, put, 1));
}

static cl_int gate_many(cl_event *gates, int count, cl_command_queue queue)
{
    for (int i = 0; i < count; i++) {
        gates[i] = clCreateUserEvent(ctx, NULL);
        OK(clEnqueueMarkerWithWaitList(queue, 1, &gates[i], NULL));
    }
    return CL_SUCCESS;
}

static cl_int open_gates(cl_event *gates, int first, int end, int step)
{
    for (int i = first; i != end; i += step)
        OK(clSetUserEventStatus(gates[i], CL_COMPLETE) || clReleaseEvent(gates[i]));
    return CL_SUCCESS;
}

static void many_user_events(void)
{
    static cl_event gates[1000];
    GOOD(gate_many(gates, 1000, second) || FILL(second) || open_gates(gates, 999, 0, -1) ||
         FILL(q) || clFinish(q) || open_gates(gates, 0, 1, 1) || DRAIN);
    BAD("sync.race", "",
        gate_many(gates, 1000, second) || FILL(second) || FILL(q) ||
            open_gates(gates, 0, 1000, 1) || DRAIN);
}

static void unknown_commands(void)
{
    cl_int (*join)(cl_command_queue, cl_bool, cl_uint, const cl_event *, cl_event *) =
        fetch("clEnqueueJoinMOCK");
    cl_command_queue third = clCreateCommandQueue(ctx, dev, 0, NULL);
    cl_event joined, gate = clCreateUserEvent(ctx, NULL);
    BLOCK("object.invalid", "", CL_INVALID_EVENT, clRetainEvent((void *)host));
    GOOD(FILL(q) || join(q, CL_TRUE, NO_EVENTS) || FILL(second) || DRAIN);
    GOOD(FILL(q) || join(q, CL_FALSE, 0, NULL, &joined) || fill_on(second, 1, &joined) ||
         clWaitForEvents(1, &joined) || clReleaseEvent(joined) || DRAIN);
    GOOD(join(second, CL_FALSE, 1, &gate, NULL) || FILL(second) || FILL(q) || clFinish(q) ||
         clSetUserEventStatus(gate, CL_COMPLETE) || DRAIN);
    BAD("sync.race", "", FILL(q) || FILL(second) || DRAIN);
    BAD("sync.race", "", join(third, CL_FALSE, NO_EVENTS) || FILL(q) || FILL(second) || DRAIN);
    BLOCK("object.invalid", "", CL_INVALID_MEM_OBJECT, clRetainMemObject((void *)host));
    OK(clReleaseEvent(gate) || clReleaseCommandQueue(third));
}

static void unknown_setters_and_makers(void)
{
    cl_int (*set)(cl_kernel, cl_uint, const void *) = fetch("clSetKernelArgMOCK");
    cl_mem (*create)(cl_context, size_t) = fetch("clCreateBufferMOCK");
    cl_kernel put = new_kernel(program, "put");
    GOOD(set(put, 0, host));
    BAD("arg.unset", "1 argument|value", launch_on(q, put, 1));
    GOOD(clSetKernelArg(put, 1, sizeof(cl_int), host) || launch_on(q, put, 1));

    cl_mem older = clCreateBuffer(ctx, 0, 64, NULL, NULL);
    released_buffer(); /* The next buffer gets its address. */
    cl_mem unknown = create(ctx, 64);
    GOOD(clEnqueueCopyBuffer(q, unknown, older, 0, 0, 64, NO_EVENTS));
    GOOD(clEnqueueReadBuffer(q, older, CL_TRUE, 0, 64, host, NO_EVENTS));
    GOOD(clReleaseMemObject(unknown) || clReleaseMemObject(older));
    BLOCK("object.released", "", CL_INVALID_MEM_OBJECT, clRetainMemObject(older));
}

static double *(*weigh)(cl_char, float, long, long, long, long, long, long, long, double, long,
                        long, long, long, long, long, long, cl_short);
static cl_mem (*create_unknown)(cl_context, size_t);
static cl_mem made;

static void make_in_coroutine(void)
{
    made = create_unknown(ctx, 64);
}

/* A page that can't be read lies just above the caller's frame. */
static cl_int call_at_top_of_stack(void)
{
    const size_t size = 1 << 18;
    char *stack = mmap(NULL, 2 * size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    static ucontext_t caller, coroutine;
    REQUIRE(!mprotect(stack + size, size, PROT_NONE) && !getcontext(&coroutine));
    coroutine.uc_stack = (stack_t){.ss_sp = stack, .ss_size = size};
    coroutine.uc_link = &caller;
    makecontext(&coroutine, make_in_coroutine, 0);
    REQUIRE(!swapcontext(&caller, &coroutine));
    return clReleaseMemObject(made);
}

static void unknown_signatures(void)
{
    weigh = fetch("clWeighMOCK");
    create_unknown = fetch("clCreateBufferMOCK");
    GOOD(fetch("clWeighMOCK") != (void *)weigh);
    GOOD(*weigh(-1, 0.5F, 2, 3, 4, 5, 6, 7, 8, 0.125, 9, 10, 11, 12, 13, 14, 15, -16) != 982.75);
    /* Sanitizers lose their way when the stack changes. */
    if (!getenv("TEST_SANITIZE") || !*getenv("TEST_SANITIZE"))
        GOOD(call_at_top_of_stack());
    BAD("sync.race", "", DRAIN || FILL(q) || FILL(second) || DRAIN);
}

int main(void)
{
    table_open();
    second = clCreateCommandQueue(ctx, dev, 0, NULL);
    buffer = new_buffer(0, 64);
    program = new_program("kernel void put(global int *out, int value) { *out = value; }", NULL);
    many_user_events();
    semaphores();
    vendors_memory();
    pointers();
    unknown_commands();
    unknown_setters_and_makers();
    unknown_signatures();
    OK(clReleaseCommandQueue(second));
    return table_close();
}
