/* Objects that leak, die and come from extension functions. */
#include "tests/layer/scenes.h"

#include <CL/cl_ext.h>

static struct env e;
static cl_mem kept;

static void leak_three_buffers(void)
{
    for (int i = 0; i < 3; i++)
        clCreateBuffer(e.context, 0, 1000, NULL, NULL); // leak_three_buffers
}

static void leak_from_many_callers(void)
{
    for (int i = 0; i < 3; i++) {
        env_buffer(e, 100);
        env_buffer(e, 200);
        env_buffer(e, 300);
        env_buffer(e, 400);
        env_buffer(e, 500);
        env_buffer(e, 600);
        env_buffer(e, 700);
    }
}

static void leak_kernel(void)
{
    env_kernel(e, "kernel void forgotten(void) {}", "forgotten");
}

static void leak_sub_buffer(void)
{
    cl_mem parent = env_buffer(e, 64);
    clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, &(cl_buffer_region){0, 8}, NULL);
    OK(clReleaseMemObject(parent));
}

static void leak_by_retain(void)
{
    cl_mem buffer = env_buffer(e, 64);
    OK(clRetainMemObject(buffer) || clReleaseMemObject(buffer));
}

static void leak_svm(void)
{
    REQUIRE(clSVMAlloc(e.context, CL_MEM_READ_WRITE, 777, 0));
}

static void release_mapped(void)
{
    cl_mem buffer = env_buffer(e, 64);
    clEnqueueMapBuffer(e.queue, buffer, CL_TRUE, CL_MAP_READ, 0, 64, 0, NULL, NULL, NULL);
    OK(clReleaseMemObject(buffer));
}

static void use_after_release(void)
{
    cl_mem buffer = clCreateBuffer(e.context, 0, 64, NULL, NULL); // made
    clReleaseMemObject(buffer);                                   // released
    clRetainMemObject(buffer);                                    // used
}

static void reuse_addresses(void)
{
    cl_mem first = env_buffer(e, 8);
    OK(clReleaseMemObject(first));
    for (size_t size = 9; size < 99; size++) {
        char bytes[99];
        cl_mem next = env_buffer(e, size);
        REQUIRE(next == first);
        OK(clEnqueueReadBuffer(e.queue, next, CL_TRUE, 0, size, bytes, 0, NULL, NULL));
        OK(clReleaseMemObject(next));
    }
}

static void CL_CALLBACK release_kept(cl_mem dying, void *user)
{
    (void)dying;
    OK(clReleaseMemObject(user));
}

static void CL_CALLBACK use_event(cl_event event, cl_int status, void *user)
{
    cl_command_type type;
    (void)status, (void)user;
    OK(clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, sizeof type, &type, NULL));
    puts("event callback ran");
}

/* The event's callback comes after the program's last release of it. */
static void callbacks(void)
{
    cl_mem owner = env_buffer(e, 8);
    cl_event gate = clCreateUserEvent(e.context, NULL), marker;
    OK(clSetMemObjectDestructorCallback(owner, release_kept, env_buffer(e, 8)));
    OK(clEnqueueFillBuffer(e.queue, owner, "", 1, 0, 8, 1, &gate, &marker));
    OK(clSetEventCallback(marker, CL_COMPLETE, use_event, NULL));
    OK(clReleaseEvent(marker) || clReleaseMemObject(owner));
    OK(clSetUserEventStatus(gate, CL_COMPLETE) || clReleaseEvent(gate));
}

static void release_at_exit(void)
{
    if (kept)
        OK(clReleaseMemObject(kept));
}

static void keep_until_exit(void)
{
    kept = env_buffer(e, 8);
}

static void failing_command(void)
{
    cl_mem buffer = env_buffer(e, 8);
    cl_event filled, marked;
    OK(clEnqueueFillBuffer(e.queue, buffer, "", 1, 0, 8, 0, NULL, &filled));
    OK(clEnqueueMarkerWithWaitList(e.queue, 1, &filled, &marked));
    clWaitForEvents(1, &marked);
    OK(clReleaseEvent(filled) || clReleaseEvent(marked) || clReleaseMemObject(buffer));
}

static void both_platforms(void)
{
    cl_platform_id platforms[2];
    clCreateCommandQueueWithPropertiesKHR_fn create[2];
    OK(clGetPlatformIDs(2, platforms, NULL));
    for (int i = 0; i < 2; i++)
        create[i] = clGetExtensionFunctionAddressForPlatform(
            platforms[i], "clCreateCommandQueueWithPropertiesKHR");
    for (int i = 0; i < 2; i++) {
        cl_device_id device;
        cl_int status;
        OK(clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL));
        cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
        cl_command_queue queue = create[i](context, device, NULL, &status);
        printf("queue gave %d\n", status);
        if (queue)
            OK(clFinish(queue) || clReleaseCommandQueue(queue));
        OK(clReleaseContext(context));
    }
}

static void unknown_extension(void)
{
    char bytes[64] = "";
    cl_mem (*create)(cl_context, size_t) =
        clGetExtensionFunctionAddressForPlatform(e.platform, "clCreateBufferMOCK");
    cl_mem buffer = create(e.context, sizeof bytes);
    cl_kernel kernel = env_kernel(e, "kernel void k(global int *out) {}", "k");
    OK(clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, 0, sizeof bytes, bytes, 0, NULL, NULL));
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, NULL) || clFinish(e.queue));
    OK(clReleaseKernel(kernel) || clReleaseMemObject(buffer));
}

static void one_of_each(void)
{
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = 4, .image_height = 4};
    cl_image_format format = {CL_RGBA, CL_FLOAT};
    cl_kernel kernel = env_kernel(e, "kernel void blur(void) {}", "blur");
    cl_event event;
    OK(clRetainKernel(kernel) || clReleaseKernel(kernel));
    OK(clEnqueueTask(e.queue, kernel, 0, NULL, &event) || clFinish(e.queue));
    OK(clReleaseEvent(event) || clReleaseKernel(kernel));
    OK(clReleaseMemObject(env_buffer(e, 4321)) || clReleaseMemObject(env_buffer(e, 8)));
    OK(clReleaseMemObject(clCreateImage(e.context, 0, &format, &shape, NULL, NULL)));
    OK(clReleaseMemObject(clCreatePipe(e.context, 0, 4, 4, NULL, NULL)));
    OK(clReleaseSampler(clCreateSamplerWithProperties(e.context, NULL, NULL)));
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {
        SCENE(leak_three_buffers), SCENE(leak_kernel),     SCENE(leak_sub_buffer),
        SCENE(leak_by_retain),     SCENE(leak_svm),        SCENE(release_mapped),
        SCENE(use_after_release),  SCENE(reuse_addresses), SCENE(callbacks),
        SCENE(keep_until_exit),    SCENE(failing_command), SCENE(both_platforms),
        SCENE(unknown_extension),  SCENE(one_of_each),     SCENE(leak_from_many_callers)};
    atexit(release_at_exit);
    e = env_open();
    PLAY(scenes, argc, argv);
    env_close(e);
    return 0;
}
