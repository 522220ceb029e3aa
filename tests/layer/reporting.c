/* Small mistakes, and things that processes do, for the tests of how findings are reported. */
#include "tests/layer/scenes.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static struct env e;
static cl_mem buffer;
static char host[256];
static int exit_status;

static void overrun(void)
{
    clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, 100, host, 0, NULL, NULL); // overrun
}

static void five_overruns(void)
{
    for (int i = 0; i < 5; i++)
        overrun();
}

static void other_overrun(void)
{
    clEnqueueWriteBuffer(e.queue, buffer, CL_TRUE, 60, 5, host, 0, NULL, NULL);
}

static void warning(void)
{
    clReleaseMemObject(NULL);
}

static void probe(void)
{
    cl_device_id device;
    clGetDeviceIDs(e.platform, CL_DEVICE_TYPE_GPU, 1, &device, NULL);
}

static void flush(void)
{
    errno = EDOM;
    cl_int status = clFlush(e.queue); // flush
    REQUIRE(errno == EDOM);
    printf("flush gave %d\n", status);
}

static void second_buffer(void)
{
    cl_mem second = clCreateBuffer(e.context, 0, 8, NULL, NULL); // second_buffer
    if (second)
        clReleaseMemObject(second);
}

static void dead_buffer(void)
{
    cl_mem dead = env_buffer(e, 8);
    OK(clReleaseMemObject(dead));
    printf("write gave %d\n",
           clEnqueueWriteBuffer(e.queue, dead, CL_TRUE, 0, 8, host, 0, NULL, NULL));
}

/* One line, and so one stack, for two kernels and three parameters. */
static void wrong_sizes(void)
{
    const char *source = "kernel void left(int a, int b) {} kernel void right(int a) {}";
    cl_kernel kernels[2] = {env_kernel(e, source, "left"), env_kernel(e, source, "right")};
    for (int i = 0; i < 6; i++)
        clSetKernelArg(kernels[i % 3 / 2], i % 3 % 2, 2, host);
    OK(clReleaseKernel(kernels[0]) || clReleaseKernel(kernels[1]));
}

static void hostile_name(void)
{
    cl_program program = env_program(e, "kernel void harmless(void) {}", NULL);
    clCreateKernel(program, "a\"b\\c\033[31m\n::error::%n\xff", NULL);
    OK(clReleaseProgram(program));
}

static void CL_CALLBACK on_message(const char *message, const void *data, size_t size, void *user)
{
    (void)data, (void)size;
    REQUIRE(user == host);
    printf("callback got: %s\n", message);
}

static void barrier_in(cl_context context)
{
    cl_command_queue queue = clCreateCommandQueue(context, e.device, 0, NULL);
    clEnqueueBarrier(queue);
    OK(clReleaseCommandQueue(queue) || clReleaseContext(context));
}

static void with_callback(void)
{
    barrier_in(clCreateContext(NULL, 1, &e.device, on_message, host, NULL));
}

static void without_callback(void)
{
    barrier_in(clCreateContextFromType(NULL, CL_DEVICE_TYPE_ALL, NULL, NULL, NULL));
}

static void *overrun_in_thread(void *unused)
{
    five_overruns();
    return unused;
}

static void threads(void)
{
    pthread_t ids[4];
    for (int i = 0; i < 4; i++)
        REQUIRE(!pthread_create(&ids[i], NULL, overrun_in_thread, NULL));
    for (int i = 0; i < 4; i++)
        pthread_join(ids[i], NULL);
}

static void in_child(void (*action)(void))
{
    int status;
    pid_t child = fork();
    if (child == 0) {
        if (action)
            action();
        exit(0);
    }
    REQUIRE(waitpid(child, &status, 0) == child && WIFEXITED(status));
    printf("child gave %d\n", WEXITSTATUS(status));
}

static void idle_child(void)
{
    in_child(NULL);
}

static void erring_child(void)
{
    in_child(other_overrun);
}

static void list_descriptors(void)
{
    execlp("ls", "ls", "-l", "/proc/self/fd", NULL);
}

static void exec_child(void)
{
    in_child(list_descriptors);
}

static void change_folder(void)
{
    REQUIRE(chdir("elsewhere") == 0);
}

static void killed(void)
{
    raise(SIGKILL);
}

static void unawaited_launch(void)
{
    cl_kernel kernel = env_kernel(e, "kernel void one(global int *v) { v[0] = 1; }", "one");
    cl_mem values = env_buffer(e, 64);
    OK(clSetKernelArg(kernel, 0, sizeof values, &values));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &(size_t){1}, NULL, 0, NULL, NULL));
    exit(0);
}

static void fail_with_5(void)
{
    exit_status = 5;
}

static void say_goodbye(void)
{
    printf("no newline, so still buffered");
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {
        SCENE(overrun),       SCENE(five_overruns), SCENE(other_overrun), SCENE(warning),
        SCENE(probe),         SCENE(flush),         SCENE(second_buffer), SCENE(dead_buffer),
        SCENE(wrong_sizes),   SCENE(hostile_name),  SCENE(with_callback), SCENE(without_callback),
        SCENE(threads),       SCENE(idle_child),    SCENE(erring_child),  SCENE(exec_child),
        SCENE(change_folder), SCENE(killed),        SCENE(fail_with_5),   SCENE(unawaited_launch)};
    /* Registered before the layer loads, so it runs after the layer's own handlers. */
    if (getenv("SAY_GOODBYE"))
        atexit(say_goodbye);
    e = env_open();
    buffer = env_buffer(e, 64);
    PLAY(scenes, argc, argv);
    OK(clReleaseMemObject(buffer));
    env_close(e);
    return exit_status;
}
