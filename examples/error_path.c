/* Checks every status code, and is clean as long as all goes well. But one of its error paths
 * leaks, and no ordinary run takes that path. Make the second allocation fail to see it:
 *
 *     cc -g error_path.c -o error_path -lOpenCL
 *     cldiag run --inject clCreateBuffer:2:CL_MEM_OBJECT_ALLOCATION_FAILURE -- ./error_path
 */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>

enum { FRAME_BYTES = 1 << 20 };

struct frames {
    cl_mem front, back;
};

static cl_int create_frames(cl_context context, size_t bytes, struct frames *frames)
{
    cl_int status;
    frames->front = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    if (status != CL_SUCCESS)
        return status;
    frames->back = clCreateBuffer(context, CL_MEM_READ_WRITE, bytes, NULL, &status);
    /* The mistake: if that failed, front must be released. */
    return status;
}

int main(void)
{
    cl_platform_id platform;
    cl_device_id device;
    if (clGetPlatformIDs(1, &platform, NULL) != CL_SUCCESS ||
        clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, NULL) != CL_SUCCESS) {
        fputs("No OpenCL device was found.\n", stderr);
        return 1;
    }
    cl_int status;
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, &status);
    if (status != CL_SUCCESS) {
        fprintf(stderr, "No context: error %d.\n", status);
        return 1;
    }

    /* When memory is short, make do with smaller frames. */
    struct frames frames;
    size_t bytes = FRAME_BYTES;
    status = create_frames(context, bytes, &frames);
    if (status != CL_SUCCESS)
        status = create_frames(context, bytes /= 4, &frames);

    if (status == CL_SUCCESS) {
        printf("two frames of %zu bytes\n", bytes);
        clReleaseMemObject(frames.front);
        clReleaseMemObject(frames.back);
    } else {
        fprintf(stderr, "No frames: error %d.\n", status);
    }
    clReleaseContext(context);
    return status != CL_SUCCESS;
}
