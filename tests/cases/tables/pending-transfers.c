// What ends the watch on a non-blocking transfer's host memory, and what does not.
// checks: all
// drivers: visible
#include "table.h"

#include <semaphore.h>
#include <sys/mman.h>

enum { PAGE = 4096, BYTES = 4 * PAGE };

static const char *source = "kernel void bump(global int *p) { p[get_global_id(0)] += 1; }\n"
                            "kernel void clear(global int *p) { p[get_global_id(0)] = 0; }\n";
static cl_program program;
static cl_mem data;
static sem_t called_back;

static cl_int read_later(void *to)
{
    return clEnqueueReadBuffer(q, data, CL_FALSE, 0, BYTES, to, NO_EVENTS);
}

/* A system call fails, where a load would fault, if the page is protected. */
static bool can_be_saved(const void *bytes)
{
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    bool is_saved = write(ends[1], bytes, BYTES) == BYTES;
    close(ends[0]);
    close(ends[1]);
    return is_saved;
}

static char *map(cl_mem buffer, size_t offset, size_t size)
{
    char *view =
        clEnqueueMapBuffer(q, buffer, CL_TRUE, CL_MAP_WRITE, offset, size, NO_EVENTS, &err);
    REQUIRE(view);
    return view;
}

static cl_int refill_staging(bool wait)
{
    cl_mem pinned = new_buffer(CL_MEM_ALLOC_HOST_PTR, BYTES);
    char *staging = map(pinned, 0, BYTES);
    OK(clEnqueueWriteBuffer(q, data, CL_FALSE, 0, BYTES, staging, NO_EVENTS));
    if (wait)
        OK(clFinish(q));
    staging[9]++;
    return unmap(pinned, staging);
}

static cl_int stage_into_kernel(void)
{
    cl_mem work = new_buffer(0, BYTES);
    cl_kernel bump = new_kernel(program, "bump");
    char *view = map(work, 0, BYTES);
    OK(read_later(view) || unmap(work, view));
    return set_memory(bump, 0, work) || launch_on(q, bump, BYTES / 4);
}

static cl_int read_into_mapped_halves(size_t second_half)
{
    cl_mem pinned = new_buffer(CL_MEM_ALLOC_HOST_PTR, 2 * BYTES);
    char *first = map(pinned, 0, PAGE), *second = map(pinned, PAGE, second_half);
    if (second == first + PAGE)
        OK(clEnqueueReadBuffer(q, data, CL_TRUE, 0, BYTES, first, NO_EVENTS));
    OK(clEnqueueReadBuffer(q, data, CL_TRUE, 0, BYTES - PAGE, second, NO_EVENTS));
    return unmap(pinned, first) || unmap(pinned, second);
}

static cl_int wrap_pending_result(void)
{
    cl_kernel bump = new_kernel(program, "bump");
    OK(read_later(host));
    cl_mem wrapper = clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, BYTES, host, NULL);
    OK(set_memory(bump, 0, wrapper) || launch_on(q, bump, BYTES / 4) || clFinish(q));
    return clReleaseMemObject(wrapper);
}

static cl_int keep_new_permissions(void)
{
    char *pages = mmap(NULL, BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    cl_event done;
    int zeros = open("/dev/zero", O_RDONLY);
    OK(clEnqueueReadBuffer(q, data, CL_FALSE, 0, BYTES, pages, 0, NULL, &done));
    OK(mprotect(pages, BYTES, PROT_READ | PROT_WRITE | PROT_EXEC) || clWaitForEvents(1, &done));
    char line[512], wanted[64];
    bool is_kept = false;
    FILE *maps = fopen("/proc/self/maps", "r");
    snprintf(wanted, sizeof wanted, "%lx-%lx rwx", (unsigned long)pages,
             (unsigned long)pages + BYTES);
    while (fgets(line, sizeof line, maps))
        is_kept |= strstr(line, wanted) != NULL;
    REQUIRE(is_kept && read(zeros, pages, BYTES) == BYTES);
    return fclose(maps) || close(zeros) || munmap(pages, BYTES) || clReleaseEvent(done);
}

static cl_int read_result_behind_svm_launch(void *block, bool wait)
{
    cl_kernel clear = new_kernel(program, "clear");
    OK(read_later(host) || clSetKernelArgSVMPointer(clear, 0, block) || launch_on(q, clear, 1));
    if (wait)
        OK(clFinish(q));
    (void)*(volatile char *)host;
    return clFinish(q);
}

static void CL_CALLBACK free_and_wake(cl_command_queue queue, cl_uint count, void *pointers[],
                                      void *unused)
{
    (void)queue, (void)count, (void)unused;
    clSVMFree(ctx, pointers[0]);
    sem_post(&called_back);
}

static cl_int learn_from_free_callback(void *block)
{
    cl_command_queue other = clCreateCommandQueue(ctx, dev, 0, NULL);
    OK(read_later(host) || clEnqueueSVMFree(q, 1, &block, free_and_wake, NULL, NO_EVENTS));
    OK(clFlush(q) || sem_wait(&called_back));
    REQUIRE(can_be_saved(host));
    OK(clEnqueueWriteBuffer(other, data, CL_TRUE, 0, BYTES, host, NO_EVENTS));
    return clReleaseCommandQueue(other);
}

static void CL_CALLBACK wake(cl_context context, void *unused)
{
    (void)context, (void)unused;
    sem_post(&called_back);
}

static cl_int learn_from_context_destructor(void)
{
    struct env own = env_open();
    cl_mem buffer = env_buffer(own, BYTES);
    OK(clSetContextDestructorCallback(own.context, wake, NULL));
    OK(clEnqueueReadBuffer(own.queue, buffer, CL_FALSE, 0, BYTES, host, NO_EVENTS));
    OK(clReleaseMemObject(buffer) || clReleaseCommandQueue(own.queue));
    OK(clReleaseContext(own.context) || sem_wait(&called_back));
    REQUIRE(can_be_saved(host));
    return CL_SUCCESS;
}

static cl_int scribble_then_fill(size_t filled, const char *kernel_name)
{
    char *storage = host + 8 * PAGE;
    cl_mem buffer = clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, PAGE, storage, NULL);
    cl_kernel kernel = new_kernel(program, kernel_name);
    storage[PAGE - 1]++;
    for (size_t at = 0; at < filled; at += PAGE / 2)
        OK(clEnqueueFillBuffer(q, buffer, "", 1, at, PAGE / 2, NO_EVENTS));
    OK(set_memory(kernel, 0, buffer) || launch_on(q, kernel, PAGE / 4) || clFinish(q));
    return clReleaseMemObject(buffer);
}

int main(void)
{
    table_open();
    OK(sem_init(&called_back, 0, 0));
    program = new_program(source, NULL);
    data = new_buffer(0, BYTES);
    GOOD(refill_staging(true));
    BAD("sync.host-write", "clEnqueueWriteBuffer", refill_staging(false));
    GOOD(stage_into_kernel());
    GOOD(read_into_mapped_halves(BYTES - PAGE));
    BAD("memory.host", "clEnqueueReadBuffer|mapping", read_into_mapped_halves(BYTES - PAGE - 1));
    GOOD(wrap_pending_result());
    GOOD(keep_new_permissions());
    GOOD(scribble_then_fill(PAGE, "bump"));
    GOOD(scribble_then_fill(0, "clear"));
    BAD("sync.host-ptr", "CL_MEM_USE_HOST_PTR", scribble_then_fill(PAGE / 2, "bump"));
    if (device_version() >= 30)
        GOOD(learn_from_context_destructor());
    void *block = device_number(CL_DEVICE_SVM_CAPABILITIES) ? clSVMAlloc(ctx, 0, 64, 0) : NULL;
    if (block) {
        GOOD(read_result_behind_svm_launch(block, true));
        BAD("sync.host-read", "clEnqueueReadBuffer", read_result_behind_svm_launch(block, false));
        GOOD(learn_from_free_callback(block));
    }
    return table_close();
}
