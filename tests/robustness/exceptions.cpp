// Throws around calls, inside a callback, and on a thread, with releases during the unwinding.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>
#include <cstdio>
#include <memory>
#include <thread>

namespace
{
cl_context context;
int caught;

void create_and_throw(size_t size)
{
    cl_int status;
    std::unique_ptr<_cl_mem, decltype(&clReleaseMemObject)> buffer(
        clCreateBuffer(context, 0, size, nullptr, &status), clReleaseMemObject);
    throw status;
}

void attempt(size_t size, cl_int expected)
{
    try {
        create_and_throw(size);
    } catch (cl_int status) {
        caught += status == expected;
    }
}

void attempt_both()
{
    attempt(64, CL_SUCCESS);
    attempt(0, CL_INVALID_BUFFER_SIZE);
}

void CL_CALLBACK on_complete(cl_event, cl_int, void *)
{
    attempt_both();
}
} // namespace

int main()
{
    context = clCreateContextFromType(nullptr, CL_DEVICE_TYPE_ALL, nullptr, nullptr, nullptr);
    attempt_both();
    std::thread(attempt_both).join();
    cl_event event = clCreateUserEvent(context, nullptr);
    clSetEventCallback(event, CL_COMPLETE, on_complete, nullptr);
    clSetUserEventStatus(event, CL_COMPLETE);
    clReleaseEvent(event);
    clReleaseContext(context);
    std::printf("caught %d\n", caught);
}
