/* Drives call sequences, right and wrong, through the loader and the layer onto the mock driver.
 * The layer's settings come from the environment, as ever. */
#include "tests/robustness/choices.h"

enum { SVM_BLOCKS = 3, MAPPINGS = 4 };

static const char *sources[] = {
    "kernel void a(global float *out, global const float *in, int n)\n"
    "{ out[get_global_id(0)] = in[get_global_id(1)] + n; }\n"
    "kernel void b(global double *out) { *out += 1; }\n",
    "typedef struct { int x[4]; } box;\n"
    "kernel void a(box value, local int *scratch, constant int *table) {}\n"
    "kernel void b(read_only image2d_t in, sampler_t how, write_only image2d_t out) {}\n",
    "kernel __attribute__((reqd_work_group_size(4, 4, 1))) void a(void) {}\n#warning odd\n",
    "#error broken\n", ""};

static cl_platform_id platform;
static cl_device_id devices[2];
static struct {
    cl_context context;
    char *start;
    bool live;
} svm[SVM_BLOCKS];
static struct {
    cl_mem memory;
    void *start;
} mappings[MAPPINGS];

static const char *any_options(void)
{
    return ONE_OF(const char *, NULL, "", "-DN=1", "-cl-kernel-arg-info", "-cl-std=CL3.0", "-bad",
                  "-create-library", "-I \"", "-D");
}

static void CL_CALLBACK on_event(cl_event event, cl_int status, void *unused)
{
    (void)unused;
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL);
    if (choose(2))
        retain_any();
}

static void CL_CALLBACK on_memory(cl_mem memory, void *unused)
{
    (void)memory, (void)unused;
}

static void CL_CALLBACK on_program(cl_program program, void *unused)
{
    (void)unused;
    keep(KERNEL, clCreateKernel(program, "a", NULL));
}

static void create_context(void)
{
    cl_context_properties list[] = {ONE_OF(cl_context_properties, CL_CONTEXT_PLATFORM, 0, 1),
                                    (cl_context_properties)platform, 0};
    cl_device_id chosen[] = {any(DEVICE), any(DEVICE)};
    keep(CONTEXT, choose(4) ? clCreateContext(list, choose(3), chosen, NULL, NULL, NULL)
                            : clCreateContextFromType(list, any_number(), NULL, NULL, NULL));
}

static void create_queue(void)
{
    cl_queue_properties list[] = {ONE_OF(cl_queue_properties, CL_QUEUE_PROPERTIES, 0, 1),
                                  any_number(), 0};
    keep(QUEUE, choose(2)
                    ? clCreateCommandQueue(any(CONTEXT), any(DEVICE), list[1], NULL)
                    : clCreateCommandQueueWithProperties(any(CONTEXT), any(DEVICE), list, NULL));
}

static void create_buffer(void)
{
    cl_mem_flags flags = any_flags();
    bool takes_host = flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR) || choose(16) == 15;
    keep(MEMORY, clCreateBuffer(any(CONTEXT), flags, any_size(),
                                takes_host ? any_host_pointer() : NULL, NULL));
}

static void create_sub_buffer(void)
{
    cl_buffer_region region = {any_size(), any_size()};
    keep(MEMORY, clCreateSubBuffer(any(MEMORY), any_flags(), CL_BUFFER_CREATE_TYPE_REGION,
                                   choose(16) == 15 ? NULL : &region, NULL));
}

static void create_image(void)
{
    cl_image_format format = {ONE_OF(cl_uint, CL_RGBA, CL_R, CL_RGB, 0),
                              ONE_OF(cl_uint, CL_FLOAT, CL_UNORM_INT8, CL_UNORM_SHORT_565, 0)};
    cl_image_desc shape = {.image_type = CL_MEM_OBJECT_IMAGE2D + choose(8),
                           .image_width = any_number(),
                           .image_height = any_number(),
                           .image_depth = any_number(),
                           .image_array_size = any_number(),
                           .image_row_pitch = any_size(),
                           .image_slice_pitch = any_size(),
                           .buffer = choose(4) == 3 ? any(MEMORY) : NULL};
    keep(MEMORY, clCreateImage(any(CONTEXT), any_flags(), &format, &shape,
                               choose(2) ? host_memory() : NULL, NULL));
}

static void create_other(void)
{
    if (choose(2))
        keep(MEMORY, clCreatePipe(any(CONTEXT), any_flags(), choose(9), choose(9), NULL, NULL));
    else
        keep(SAMPLER, clCreateSampler(any(CONTEXT), choose(3), CL_ADDRESS_NONE + choose(6),
                                      CL_FILTER_NEAREST + choose(3), NULL));
}

static void create_program(void)
{
    static const unsigned char binary[] = "MOCKkernel void a(global int *out) {}";
    const unsigned char *bytes = binary + choose(2);
    size_t length = choose(sizeof binary);
    cl_device_id device = any(DEVICE);
    if (choose(4) == 3)
        keep(PROGRAM,
             clCreateProgramWithBinary(any(CONTEXT), 1, &device, &length, &bytes, NULL, NULL));
    else
        keep(PROGRAM,
             clCreateProgramWithSource(any(CONTEXT), choose(3),
                                       &sources[choose(COUNT_OF(sources) - 1)], NULL, NULL));
}

static void build(void)
{
    cl_device_id chosen[] = {any(DEVICE), any(DEVICE)};
    cl_program programs[] = {any(PROGRAM), any(PROGRAM)};
    const char *header = "a.h";
    cl_uint count = choose(3), way = choose(4);
    const cl_device_id *list = count ? chosen : NULL;
    if (way < 2)
        clBuildProgram(programs[0], count, list, any_options(), way ? on_program : NULL, NULL);
    else if (way == 2 && choose(2))
        clCompileProgram(programs[0], count, list, any_options(), 0, NULL, NULL, NULL, NULL);
    else if (way == 2)
        clCompileProgram(programs[0], count, list, any_options(), 1, &programs[1], &header, NULL,
                         NULL);
    else
        keep(PROGRAM, clLinkProgram(any(CONTEXT), count, list, any_options(), choose(3), programs,
                                    NULL, NULL, NULL));
}

static void create_kernels(void)
{
    cl_kernel kernels[4] = {0};
    unsigned way = choose(4);
    if (way < 2)
        kernels[0] = clCreateKernel(any(PROGRAM), ONE_OF(const char *, "a", "b", "c", NULL), NULL);
    else if (way == 2)
        kernels[0] = clCloneKernel(any(KERNEL), NULL);
    else
        clCreateKernelsInProgram(any(PROGRAM), choose(5), kernels, NULL);
    for (size_t i = 0; i < COUNT_OF(kernels); i++)
        keep(KERNEL, kernels[i]);
}

static void set_argument(void)
{
    void *value[LARGEST_SIZE / sizeof(void *)] = {any(choose(4) == 3 ? SAMPLER : MEMORY)};
    size_t size = ONE_OF(size_t, 8, 8, 8, 4, 16, 0, LARGEST_SIZE);
    unsigned way = choose(8);
    if (way == 7)
        clSetKernelArgSVMPointer(any(KERNEL), choose(4), svm[choose(SVM_BLOCKS)].start);
    else if (way == 6)
        clSetKernelArg(any(KERNEL), choose(4), any_size(), NULL);
    else
        clSetKernelArg(any(KERNEL), choose(4), size, value);
}

static void query(void)
{
    static cl_ulong room[LARGEST_SIZE / sizeof(cl_ulong)];
    size_t size = ONE_OF(size_t, sizeof room, 0, 1, 4, 8, 24), needed;
    void *value = choose(4) == 3 ? NULL : room;
    cl_uint n = choose(16);
    memset(room, 0, sizeof room); /* CL_PROGRAM_BINARIES reads pointers from it. */
#define ANSWER size, value, &needed
    switch (choose(12)) {
    case 0:
        clGetDeviceInfo(any(DEVICE), CL_DEVICE_TYPE + choose(128), ANSWER);
        break;
    case 1:
        clGetContextInfo(any(CONTEXT), CL_CONTEXT_REFERENCE_COUNT + n, ANSWER);
        break;
    case 2:
        clGetCommandQueueInfo(any(QUEUE), CL_QUEUE_CONTEXT + n, ANSWER);
        break;
    case 3:
        clGetMemObjectInfo(any(MEMORY), CL_MEM_TYPE + n, ANSWER);
        break;
    case 4:
        clGetImageInfo(any(MEMORY), CL_IMAGE_FORMAT + n, ANSWER);
        break;
    case 5:
        clGetProgramInfo(any(PROGRAM), CL_PROGRAM_REFERENCE_COUNT + n, ANSWER);
        break;
    case 6:
        clGetProgramBuildInfo(any(PROGRAM), any(DEVICE), CL_PROGRAM_BUILD_STATUS + n, ANSWER);
        break;
    case 7:
        clGetKernelInfo(any(KERNEL), CL_KERNEL_FUNCTION_NAME + n, ANSWER);
        break;
    case 8:
        clGetKernelArgInfo(any(KERNEL), choose(4), CL_KERNEL_ARG_ADDRESS_QUALIFIER + n, ANSWER);
        break;
    case 9:
        clGetKernelWorkGroupInfo(any(KERNEL), any(DEVICE), CL_KERNEL_WORK_GROUP_SIZE + n, ANSWER);
        break;
    case 10:
        clGetEventInfo(any(EVENT), CL_EVENT_COMMAND_QUEUE + n, ANSWER);
        break;
    default:
        clGetEventProfilingInfo(any(EVENT), CL_PROFILING_COMMAND_QUEUED + n, ANSWER);
    }
}

static void add_callback(void)
{
    if (choose(2))
        clSetEventCallback(any(EVENT), choose(4), on_event, NULL);
    else
        clSetMemObjectDestructorCallback(any(MEMORY), on_memory, NULL);
}

static void synchronise(void)
{
    cl_event events[] = {any(EVENT), any(EVENT)};
    unsigned way = choose(6);
    if (way < 2) {
        add_user_event(any(CONTEXT));
    } else if (way == 2) {
        clFlush(any(QUEUE));
    } else {
        end_user_events(-(cl_int)choose(2));
        if (way == 3)
            clFinish(any(QUEUE));
        else if (way == 4)
            clWaitForEvents(choose(3), events);
        else
            clSetUserEventStatus(events[0], 1 - (cl_int)choose(3));
    }
}

static void touch_host_memory(void)
{
    ++*(volatile char *)host_memory();
}

/* Frees a block, perhaps again, or replaces a freed one. */
static void turn_over_svm(unsigned slot, bool may_allocate)
{
    if (!svm[slot].live && may_allocate) {
        svm[slot].context = any(CONTEXT);
        svm[slot].start = clSVMAlloc(svm[slot].context, 0, 2 * LARGEST_SIZE, choose(3));
        svm[slot].live = svm[slot].start != NULL;
        if (svm[slot].live && clRetainContext(svm[slot].context) == CL_SUCCESS)
            keep(CONTEXT, svm[slot].context);
        for (unsigned i = 0; i < SVM_BLOCKS; i++)
            if (!svm[i].live)
                svm[i].start = NULL;
        return;
    }
    end_user_events(CL_COMPLETE);
    clSVMFree(svm[slot].context, svm[slot].start);
    svm[slot].live = false;
}

static void free_all_svm(void)
{
    for (unsigned slot = 0; slot < SVM_BLOCKS; slot++)
        if (svm[slot].live)
            turn_over_svm(slot, false);
}

static void release(void)
{
    enum kind kind = choose(KINDS);
    if (kind == CONTEXT)
        free_all_svm(); /* Or it could never be freed. */
    release_any(kind);
}

static void change_svm(void)
{
    unsigned slot = choose(SVM_BLOCKS);
    turn_over_svm(slot, choose(4) != 3);
}

static void *usable_svm(void)
{
    unsigned slot = choose(SVM_BLOCKS);
    return svm[slot].live ? svm[slot].start + choose(32) : any_host_pointer();
}

struct command {
    cl_command_queue queue;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
};
#define EVENTS c.wait_count, c.wait_list, c.event
#define RECTANGLE                                                                                  \
    any_triple(), any_triple(), any_triple(), any_size(), any_size(), any_size(), any_size()

static void launch(struct command c)
{
    clEnqueueNDRangeKernel(c.queue, any(KERNEL), ONE_OF(cl_uint, 1, 2, 3, 0, 4),
                           choose(2) ? any_triple() : NULL, any_triple(),
                           choose(2) ? any_triple() : NULL, EVENTS);
}

static void transfer_buffer(struct command c)
{
    cl_mem buffer = any(MEMORY);
    switch (choose(7)) {
    case 0:
        clEnqueueReadBuffer(c.queue, buffer, any_blocking(), any_size(), any_size(),
                            any_host_pointer(), EVENTS);
        break;
    case 1:
        clEnqueueWriteBuffer(c.queue, buffer, any_blocking(), any_size(), any_size(),
                             any_host_pointer(), EVENTS);
        break;
    case 2:
        clEnqueueCopyBuffer(c.queue, buffer, any(MEMORY), any_size(), any_size(), any_size(),
                            EVENTS);
        break;
    case 3:
        clEnqueueFillBuffer(c.queue, buffer, any_host_pointer(), any_number(), any_size(),
                            any_size(), EVENTS);
        break;
    case 4:
        clEnqueueReadBufferRect(c.queue, buffer, any_blocking(), RECTANGLE, any_host_pointer(),
                                EVENTS);
        break;
    case 5:
        clEnqueueWriteBufferRect(c.queue, buffer, any_blocking(), RECTANGLE, any_host_pointer(),
                                 EVENTS);
        break;
    default:
        clEnqueueCopyBufferRect(c.queue, buffer, any(MEMORY), RECTANGLE, EVENTS);
    }
}

static void transfer_image(struct command c)
{
    cl_mem image = any(MEMORY);
    const size_t *origin = any_triple(), *region = any_triple();
    switch (choose(6)) {
    case 0:
        clEnqueueReadImage(c.queue, image, any_blocking(), origin, region, any_size(), any_size(),
                           any_host_pointer(), EVENTS);
        break;
    case 1:
        clEnqueueWriteImage(c.queue, image, any_blocking(), origin, region, any_size(), any_size(),
                            any_host_pointer(), EVENTS);
        break;
    case 2:
        clEnqueueCopyImage(c.queue, image, any(MEMORY), origin, any_triple(), region, EVENTS);
        break;
    case 3:
        clEnqueueCopyImageToBuffer(c.queue, image, any(MEMORY), origin, region, any_size(), EVENTS);
        break;
    case 4:
        clEnqueueCopyBufferToImage(c.queue, any(MEMORY), image, any_size(), origin, region, EVENTS);
        break;
    default:
        clEnqueueFillImage(c.queue, image, any_host_pointer(), origin, region, EVENTS);
    }
}

static void map_or_unmap(struct command c)
{
    unsigned slot = choose(MAPPINGS), way = choose(5);
    size_t row, slice;
    if (way < 3)
        mappings[slot].memory = any(MEMORY);
    cl_mem memory = way == 4 ? any(MEMORY) : mappings[slot].memory;
    if (way < 2)
        mappings[slot].start = clEnqueueMapBuffer(c.queue, memory, any_blocking(), choose(9),
                                                  any_size(), any_size(), EVENTS, NULL);
    else if (way == 2)
        mappings[slot].start =
            clEnqueueMapImage(c.queue, memory, any_blocking(), choose(9), any_triple(),
                              any_triple(), &row, choose(2) ? &slice : NULL, EVENTS, NULL);
    else
        clEnqueueUnmapMemObject(c.queue, memory, mappings[slot].start, EVENTS);
}

static void use_svm(struct command c)
{
    unsigned way = choose(4);
    if (way == 0)
        clEnqueueSVMMemcpy(c.queue, any_blocking(), usable_svm(), usable_svm(), any_size(), EVENTS);
    else if (way == 1)
        clEnqueueSVMMemFill(c.queue, usable_svm(), any_host_pointer(), any_number(), any_size(),
                            EVENTS);
    else if (way == 2)
        clEnqueueSVMMap(c.queue, any_blocking(), choose(9), svm[choose(SVM_BLOCKS)].start,
                        any_size(), EVENTS);
    else
        clEnqueueSVMUnmap(c.queue, svm[choose(SVM_BLOCKS)].start, EVENTS);
}

static void order(struct command c)
{
    cl_mem list[] = {any(MEMORY), any(MEMORY)};
    unsigned way = choose(3);
    if (way == 0)
        clEnqueueMarkerWithWaitList(c.queue, EVENTS);
    else if (way == 1)
        clEnqueueBarrierWithWaitList(c.queue, EVENTS);
    else
        clEnqueueMigrateMemObjects(c.queue, choose(3), list, choose(5), EVENTS);
}

static void enqueue(void)
{
    static void (*const commands[])(struct command) = {
        launch, transfer_buffer, transfer_buffer, transfer_image, map_or_unmap, use_svm, order};
    cl_event event = NULL, waits[] = {any(EVENT), any(EVENT)};
    cl_uint count = ONE_OF(cl_uint, 0, 0, 1, 2);
    bool has_list = (count != 0) != (choose(32) == 31);
    struct command command = {any(QUEUE), count, has_list ? waits : NULL,
                              choose(2) ? &event : NULL};
    commands[choose(COUNT_OF(commands))](command);
    keep(EVENT, event);
}

/* Random bytes would seldom get as far as a kernel that can be launched. */
static void set_the_stage(void)
{
    struct env e = {platform, devices[0], clCreateContext(NULL, 2, devices, NULL, NULL, NULL),
                    NULL};
    keep(DEVICE, devices[1]);
    keep(DEVICE, devices[0]);
    keep(CONTEXT, e.context);
    for (cl_command_queue_properties flags = 0; flags < 3; flags++)
        keep(QUEUE, e.queue = clCreateCommandQueue(e.context, devices[flags / 2], flags, NULL));
    add_user_event(e.context);
    cl_program program = clCreateProgramWithSource(e.context, 1, sources, NULL, NULL);
    OK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
    keep(PROGRAM, program);
    cl_kernel kernel = clCreateKernel(program, "a", NULL);
    keep(KERNEL, kernel);
    for (cl_uint i = 0; i < 2; i++) {
        cl_mem buffer = clCreateBuffer(e.context, 0, LARGEST_SIZE, NULL, NULL);
        keep(MEMORY, buffer);
        OK(clSetKernelArg(kernel, i, sizeof buffer, &buffer));
    }
    OK(clSetKernelArg(kernel, 2, sizeof(cl_int), &(cl_int){1}));
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    (void)argc, (void)argv;
    setenv("OPENCL_LAYERS", LAYER_PATH, true);
    setenv("OCL_ICD_VENDORS", MOCK_VENDORS, true);
    setenv("MOCK_DEVICES", "2", true);
    /* Every finding is worded, every time. */
    setenv("CLDIAG_LOG_FILE", "/dev/null", false);
    setenv("CLDIAG_JSON_FILE", "/dev/null", false);
    setenv("CLDIAG_REPEAT", "0", false);
    setenv("CLDIAG_STACK_DEPTH", "1", false);
    OK(clGetPlatformIDs(1, &platform, NULL));
    OK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 2, devices, NULL));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static void (*const steps[])(void) = {
        enqueue,        enqueue,        enqueue,      enqueue,           enqueue,
        create_context, create_queue,   create_other, create_sub_buffer, create_buffer,
        create_image,   create_program, build,        create_kernels,    set_argument,
        set_argument,   query,          add_callback, touch_host_memory, synchronise,
        change_svm,     retain_any,     release};
    set_the_stage();
    choices_start(data, size);
    while (choices_left())
        steps[choose(COUNT_OF(steps))]();
    free_all_svm();
    release_all();
    memset(svm, 0, sizeof svm);
    memset(mappings, 0, sizeof mappings);
    return 0;
}
