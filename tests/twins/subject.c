/* Builds a kernel in many ways. Unless a scene says otherwise, it writes one element too many. */
#include "tests/layer/scenes.h"

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COUNT = 64, THREADS = 6, MOST_BINARY_BYTES = 16 << 20 };

static const char plain[] = "kernel void fill(global int *to) {\n"
                            "    to[get_global_id(0)] = 7;\n"
                            "}\n";
static struct env e;

static const char *setting(const char *name, const char *otherwise)
{
    return getenv(name) ? getenv(name) : otherwise;
}

static cl_program from_source(const char *source)
{
    cl_int status;
    cl_program program = clCreateProgramWithSource(e.context, 1, &source, NULL, &status);
    OK(status);
    return program;
}

static cl_program build(void)
{
    return env_program(e, setting("SOURCE", plain), getenv("OPTIONS"));
}

/* Returns the first element. */
static int launch_named(cl_program program, const char *name, size_t work_items)
{
    cl_int status, first = 0;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    OK(status);
    cl_mem buffer = env_buffer(e, COUNT * sizeof first);
    OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &buffer));
    OK(clEnqueueNDRangeKernel(e.queue, kernel, 1, NULL, &work_items, &(size_t){1}, 0, NULL, NULL));
    OK(clEnqueueReadBuffer(e.queue, buffer, CL_TRUE, 0, sizeof first, &first, 0, NULL, NULL));
    OK(clReleaseMemObject(buffer));
    OK(clReleaseKernel(kernel));
    return first;
}

static void overrun_and_release(cl_program program)
{
    printf("%d\n", launch_named(program, "fill", COUNT + 1));
    OK(clReleaseProgram(program));
}

static void overrun(void)
{
    overrun_and_release(build());
}

static void launch_often(void)
{
    cl_program program = build();
    for (int i = 0; i < 3; i++)
        launch_named(program, "fill", COUNT);
    overrun_and_release(program);
}

static void *launch_in_thread(void *program)
{
    REQUIRE(launch_named(program, "fill", COUNT) == 7);
    return NULL;
}

static void threads(void)
{
    cl_program program = build();
    pthread_t all[THREADS];
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_create(&all[i], NULL, launch_in_thread, program) == 0);
    for (int i = 0; i < THREADS; i++)
        REQUIRE(pthread_join(all[i], NULL) == 0);
    overrun_and_release(program);
}

static void four_kernels(void)
{
    cl_program program = env_program(e,
                                     "kernel void a(global int *to) { *to = 1; }\n"
                                     "kernel void b(global int *to) { *to = 1; }\n"
                                     "kernel void c(global int *to) { *to = 1; }\n"
                                     "kernel void d(global int *to) { *to = 1; }\n",
                                     NULL);
    for (char name[] = "a"; *name <= 'd'; ++*name)
        launch_named(program, name, 1);
    OK(clReleaseProgram(program));
}

static void write_file(const char *path, const void *bytes, size_t size)
{
    FILE *file = fopen(path, "wb");
    REQUIRE(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}

static void save_binary(cl_program program)
{
    size_t size;
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARY_SIZES, sizeof size, &size, NULL));
    void *binary = malloc(size);
    OK(clGetProgramInfo(program, CL_PROGRAM_BINARIES, sizeof binary, &binary, NULL));
    write_file("saved.bin", binary, size);
    free(binary);
    OK(clReleaseProgram(program));
}

static void save(void)
{
    save_binary(build());
}

static void load(void)
{
    static unsigned char bytes[MOST_BINARY_BYTES];
    const unsigned char *binary = bytes;
    FILE *file = fopen("saved.bin", "rb");
    REQUIRE(file);
    size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    cl_int status;
    cl_program program =
        clCreateProgramWithBinary(e.context, 1, &e.device, &size, &binary, NULL, &status);
    OK(status);
    OK(clBuildProgram(program, 1, &e.device, NULL, NULL, NULL));
    overrun_and_release(program);
}

static cl_program link_parts(void)
{
    const char *name = "value.h";
    cl_program header = from_source("int value(void);\n");
    cl_program parts[] = {
        from_source("#include \"value.h\"\n"
                    "kernel void fill(global int *to) { to[get_global_id(0)] = value() + A; }\n"),
        from_source("int value(void) { return A; }\n")};
    OK(clCompileProgram(parts[0], 1, &e.device, "-DA=2", 1, &header, &name, NULL, NULL));
    OK(clCompileProgram(parts[1], 1, &e.device, "-DA=5", 0, NULL, NULL, NULL, NULL));
    cl_int status;
    cl_program program =
        clLinkProgram(e.context, 1, &e.device, NULL, 2, parts, NULL, NULL, &status);
    OK(status);
    OK(clReleaseProgram(header));
    OK(clReleaseProgram(parts[0]));
    OK(clReleaseProgram(parts[1]));
    return program;
}

static void linked(void)
{
    overrun_and_release(link_parts());
}

static void save_linked(void)
{
    save_binary(link_parts());
}

static void spoil_header_after_build(void)
{
    static const char other[] = "#define VALUE 1\n";
    cl_program program = build();
    write_file("inc/deep/value.h", other, strlen(other));
    REQUIRE(chdir("/") == 0);
    overrun_and_release(program);
}

static volatile sig_atomic_t disturbances;

static void count_signal(int signal)
{
    (void)signal;
    disturbances++;
}

static void count_fork(void)
{
    disturbances++;
}

static int next_descriptor(void)
{
    int descriptor = dup(STDOUT_FILENO);
    close(descriptor);
    return descriptor;
}

static void launch_as_parent(void (*on_child)(int))
{
    cl_program program = build();
    int ends[2];
    REQUIRE(pipe(ends) == 0);
    signal(SIGCHLD, on_child);
    signal(SIGPIPE, count_signal);
    pthread_atfork(count_fork, count_fork, count_fork);
    int first_free = next_descriptor();
    launch_named(program, "fill", COUNT);
    sigset_t blocked;
    pthread_sigmask(SIG_BLOCK, NULL, &blocked);
    REQUIRE(!sigismember(&blocked, SIGPIPE));
    REQUIRE(next_descriptor() == first_free);
    REQUIRE(waitpid(-1, NULL, WNOHANG | __WALL) == -1 && errno == ECHILD);
    REQUIRE(!disturbances);
    OK(clReleaseProgram(program));
}

static void watch_children(void)
{
    launch_as_parent(count_signal);
}

static void ignore_children(void)
{
    launch_as_parent(SIG_IGN);
}

static void CL_CALLBACK on_context_end(cl_context context, void *unused)
{
    (void)context, (void)unused;
    puts("the context is gone");
}

static void watch_context(void)
{
    OK(clSetContextDestructorCallback(e.context, on_context_end, NULL));
}

int main(int argc, char **argv)
{
    static const struct scene scenes[] = {SCENE(overrun),
                                          SCENE(launch_often),
                                          SCENE(threads),
                                          SCENE(four_kernels),
                                          SCENE(save),
                                          SCENE(load),
                                          SCENE(linked),
                                          SCENE(save_linked),
                                          SCENE(spoil_header_after_build),
                                          SCENE(watch_children),
                                          SCENE(ignore_children),
                                          SCENE(watch_context)};
    e = env_open();
    PLAY(scenes, argc, argv);
    env_close(e);
    return 0;
}
