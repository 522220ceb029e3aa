/* A kernel follows pointers into SVM allocations that are not its arguments and are declared only
 * through clSetKernelExecInfo. */
#include "tests/support/case.h"

static const char *source =
    "typedef struct node { global struct node *next; int value; int visited; } node;\n"
    "kernel void walk(global node *head, global int *sum)\n"
    "{\n"
    "    for (global node *n = head; n; n = n->next) {\n"
    "        *sum += n->value;\n"
    "        n->visited = head[-1].value;\n"
    "    }\n"
    "}\n";

struct node {
    struct node *next;
    cl_int value, visited;
};

static void launch(struct env e, cl_kernel kernel, size_t global, size_t local)
{
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &global, local ? &local : NULL, 0, NULL,
                              NULL));
}

/* 120 for OpenCL 1.2. */
static int device_version(struct env e)
{
    char text[256];
    int major, minor;
    OK(clGetDeviceInfo(e.device, CL_DEVICE_VERSION, sizeof text, text, NULL));
    REQUIRE(sscanf(text, "OpenCL %d.%d", &major, &minor) == 2);
    return 100 * major + 10 * minor;
}

int main(void)
{
    struct env e = env_open();
    cl_device_svm_capabilities svm = 0;
    if (device_version(e) >= 200)
        OK(clGetDeviceInfo(e.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL));
    if (!(svm)) {
        env_close(e);
        SKIP_UNLESS(0);
    }
    struct node *blocks[4];
    size_t bytes = 2 * sizeof(struct node);
    for (int i = 3; i >= 0; i--) {
        blocks[i] = clSVMAlloc(e.context, CL_MEM_READ_WRITE, bytes, 0);
        REQUIRE(blocks[i]);
        OK(clEnqueueSVMMap(e.queue, CL_TRUE, CL_MAP_WRITE, blocks[i], bytes, 0, NULL, NULL));
        blocks[i][0] = (struct node){NULL, 9, 0};
        blocks[i][1] = (struct node){i < 3 ? blocks[i + 1] + 1 : NULL, 1 << i, 0};
        OK(clEnqueueSVMUnmap(e.queue, blocks[i], 0, NULL, NULL));
    }
    cl_int got;
    cl_kernel kernel = env_kernel(e, source, "walk");
    cl_mem sum = env_buffer(e, sizeof got);
    OK(clSetKernelArgSVMPointer(kernel, 0, blocks[0] + 1));
    OK(clSetKernelArg(kernel, 1, sizeof sum, &sum));
    OK(clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, 3 * sizeof *blocks, blocks + 1));
    launch(e, kernel, 1, 1);
    OK(clEnqueueReadBuffer(e.queue, sum, CL_TRUE, 0, sizeof got, &got, 0, NULL, NULL));
    REQUIRE(got == 15);
    for (int i = 0; i < 4; i++) {
        struct node copy[2];
        OK(clEnqueueSVMMemcpy(e.queue, CL_TRUE, copy, blocks[i], bytes, 0, NULL, NULL));
        REQUIRE(copy[0].visited == 0 && copy[1].visited == 9);
        clSVMFree(e.context, blocks[i]);
    }
    OK(clReleaseMemObject(sum));
    OK(clReleaseKernel(kernel));
    env_close(e);
    return 0;
}
