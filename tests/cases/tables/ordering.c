// Races, mappings and flushes. Each function is one small program, right or wrong by its arguments.
#include "table.h"

static const char *source =
    "kernel void produce(global int *out) { out[get_global_id(0)] = 1; }\n"
    "kernel void consume(global int *in, global int *out) { out[0] = in[0]; }\n";

static cl_command_queue second, unordered;
static cl_kernel produce, consume;
static cl_mem data, result;
static size_t align;

enum link { NOTHING, FLUSH, FINISH, WAIT, EVENT, MARKER, BARRIER, EARLIER_EVENT };

static cl_int fill(cl_command_queue queue, cl_mem buffer, size_t offset, size_t size)
{
    return clEnqueueFillBuffer(queue, buffer, host, 1, offset, size, NO_EVENTS);
}

static cl_int get(cl_command_queue queue, cl_mem buffer, size_t offset, size_t size)
{
    return clEnqueueReadBuffer(queue, buffer, CL_TRUE, offset, size, host + 1024, NO_EVENTS);
}

static cl_int finish(cl_int status)
{
    OK(clFinish(q) || clFinish(second) || (unordered && clFinish(unordered)));
    return status;
}

/* A fill on `from`, then a copy of those bytes on `to`. */
static cl_int hand_over(cl_command_queue from, cl_command_queue to, enum link link)
{
    cl_event earlier, filled, marker;
    OK(clEnqueueMarkerWithWaitList(from, 0, NULL, &earlier));
    OK(clEnqueueFillBuffer(from, data, host, 1, 0, 64, 0, NULL, &filled));
    OK(clEnqueueMarkerWithWaitList(from, 0, NULL, &marker));
    if (link != NOTHING)
        OK(link == FINISH ? clFinish(from)
           : link == WAIT ? clWaitForEvents(1, &filled)
                          : clFlush(from));
    if (link == BARRIER)
        OK(clEnqueueBarrierWithWaitList(to, from != to, from != to ? &filled : NULL, NULL));
    cl_event *list = link == EVENT           ? &filled
                     : link == MARKER        ? &marker
                     : link == EARLIER_EVENT ? &earlier
                                             : NULL;
    OK(clEnqueueCopyBuffer(to, data, result, 0, 0, 64, list != NULL, list, NULL));
    return finish(clReleaseEvent(earlier) || clReleaseEvent(filled) || clReleaseEvent(marker));
}

static cl_int two_fills(cl_mem a, size_t a_offset, cl_mem b, size_t b_offset)
{
    OK(fill(q, a, a_offset, 32));
    return finish(fill(second, b, b_offset, 32));
}

static cl_int two_reads(void)
{
    OK(clEnqueueCopyBuffer(q, data, result, 0, 0, 64, NO_EVENTS));
    return finish(get(second, data, 0, 64));
}

static cl_int kernel_and_read(cl_kernel kernel)
{
    OK(launch_on(q, kernel, 1));
    return finish(get(second, data, 0, 64));
}

static cl_int columns(size_t x)
{
    const size_t *zero = XYZ(0, 0, 0), *region = XYZ(8, 4, 1);
    OK(clEnqueueWriteBufferRect(q, data, CL_FALSE, zero, zero, region, 16, 0, 0, 0, host,
                                NO_EVENTS));
    return finish(clEnqueueWriteBufferRect(second, data, CL_FALSE, XYZ(x, 0, 0), zero, region, 16,
                                           0, 0, 0, host, NO_EVENTS));
}

static cl_int image_fills(cl_mem image, size_t y)
{
    OK(clEnqueueFillImage(q, image, host, XYZ(0, 0, 0), XYZ(8, 4, 1), NO_EVENTS));
    return finish(clEnqueueFillImage(second, image, host, XYZ(0, y, 0), XYZ(8, 4, 1), NO_EVENTS));
}

static cl_int svm_fills(char *block, size_t offset)
{
    OK(clEnqueueSVMMemFill(q, block, host, 1, 32, NO_EVENTS));
    return finish(clEnqueueSVMMemFill(second, block + offset, host, 1, 32, NO_EVENTS));
}

static void races(void)
{
    GOOD(hand_over(q, q, NOTHING));
    BAD("sync.race", "clEnqueueFillBuffer|clEnqueueCopyBuffer|buffer#1",
        hand_over(q, second, NOTHING));
    BAD("sync.race", "queue#1|queue#2", hand_over(q, second, FLUSH));
    BAD("sync.race", "", hand_over(q, second, EARLIER_EVENT));
    GOOD(hand_over(q, second, FINISH));
    GOOD(hand_over(q, second, WAIT));
    GOOD(hand_over(q, second, EVENT));
    GOOD(hand_over(q, second, MARKER));
    GOOD(hand_over(q, second, BARRIER));
    if (unordered) {
        BAD("sync.race", "buffer#1", hand_over(unordered, unordered, NOTHING));
        GOOD(hand_over(unordered, unordered, EVENT));
        GOOD(hand_over(unordered, unordered, MARKER));
        GOOD(hand_over(unordered, unordered, BARRIER));
    }

    cl_mem tail = own_memory(sub_buffer(data, 0, align, align));
    GOOD(two_reads());
    GOOD(two_fills(data, 0, data, 32));
    BAD("sync.race", "buffer#1", two_fills(data, 0, data, 31));
    GOOD(two_fills(data, align - 32, tail, 0));
    BAD("sync.race", "", two_fills(data, align - 31, tail, 0));
    GOOD(columns(8));
    EITHER("sync.race", "clEnqueueWriteBufferRect", columns(7));
    /* consume lacks const, but only reads. */
    GOOD(kernel_and_read(consume));
    WARN("sync.race", "produce", kernel_and_read(produce));
    if (device_number(CL_DEVICE_IMAGE_SUPPORT)) {
        cl_mem image = new_image(0, flat(8, 8));
        GOOD(image_fills(image, 4));
        BAD("sync.race", "image#1", image_fills(image, 3));
    }
    if (device_number(CL_DEVICE_SVM_CAPABILITIES)) {
        char *block = clSVMAlloc(ctx, CL_MEM_READ_WRITE, 64, 0);
        GOOD(svm_fills(block, 32));
        BAD("sync.race", "clEnqueueSVMMemFill", svm_fills(block, 31));
        clSVMFree(ctx, block);
    }
}

static void mappings(void)
{
    void *view = clEnqueueMapBuffer(q, data, CL_TRUE, CL_MAP_READ, 0, 32, NO_EVENTS, NULL);
    GOOD(get(q, data, 0, 64));
    GOOD(launch_on(q, consume, 1));
    GOOD(fill(q, data, 32, 32));
    BAD("sync.mapped", "buffer#1|clEnqueueUnmapMemObject", fill(q, data, 31, 32));
    EITHER("sync.mapped", "produce", launch_on(q, produce, 1));
    OK(clEnqueueUnmapMemObject(q, data, view, NO_EVENTS));
    GOOD(fill(q, data, 0, 64));

    view = clEnqueueMapBuffer(q, data, CL_TRUE, CL_MAP_WRITE, 0, 32, NO_EVENTS, NULL);
    GOOD(get(q, data, 32, 32));
    BAD("sync.mapped", "buffer#1", get(q, data, 0, 64));
    EITHER("sync.mapped", "consume", launch_on(q, consume, 1));
    OK(clEnqueueUnmapMemObject(q, data, view, NO_EVENTS));
    GOOD(launch_on(q, consume, 1));
}

static cl_int wait_across_queues(bool flush)
{
    cl_event marker;
    OK(clEnqueueFillBuffer(second, data, host, 1, 0, 64, 0, NULL, &marker));
    if (flush)
        OK(clFlush(second));
    OK(clEnqueueReadBuffer(q, data, CL_TRUE, 0, 64, host + 1024, 1, &marker, NULL));
    return finish(clReleaseEvent(marker));
}

static cl_int free_svm(bool finished)
{
    char *block = clSVMAlloc(ctx, CL_MEM_READ_WRITE, 64, 0);
    cl_event filled;
    OK(clEnqueueSVMMemFill(q, block, host, 1, 64, 0, NULL, &filled));
    /* The fill has long ended, but the program can't know. */
    OK(finished ? clWaitForEvents(1, &filled) : clFlush(q));
    usleep(100000);
    clSVMFree(ctx, block);
    return finish(clReleaseEvent(filled));
}

int main(void)
{
    table_open();
    align = device_number(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    second = clCreateCommandQueue(ctx, dev, 0, NULL);
    if (device_number(CL_DEVICE_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)
        unordered = clCreateCommandQueue(ctx, dev, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, NULL);
    data = new_buffer(0, 2 * align);
    result = new_buffer(0, 64);
    cl_program program = new_program(source, NULL);
    produce = new_kernel(program, "produce");
    consume = new_kernel(program, "consume");
    OK(set_memory(produce, 0, data) || set_memory(consume, 0, data) ||
       set_memory(consume, 1, result));

    races();
    mappings();
    GOOD(wait_across_queues(true));
    WARN("sync.flush", "clFlush|queue#2", wait_across_queues(false));
    if (device_number(CL_DEVICE_SVM_CAPABILITIES)) {
        GOOD(free_svm(true));
        BAD("memory.svm", "clEnqueueSVMMemFill", free_svm(false));
    }
    if (unordered)
        OK(clReleaseCommandQueue(unordered));
    OK(clReleaseCommandQueue(second));
    return table_close();
}
