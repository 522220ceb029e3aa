/* random_program FIRST COUNT: plays the legal programs of these seeds, and prints every status and
 * a hash of all data that reaches the host. The output depends on nothing but the seed. */
#include "worker.h"

enum { STEPS = 60, MOST_WORKERS = 3, GROUP = 16 };

static const char *source =
    "kernel void mix_in(global uint *out, global const uint *in, uint n)\n"
    "{ size_t i = get_global_id(0); if (i < n) out[i] = out[i] * 31 + in[i]; }\n"
    "kernel void step_up(global uint *data, local uint *shared, ulong by)\n"
    "{\n"
    "    shared[get_local_id(0)] = data[get_global_id(0)];\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    data[get_global_id(0)] = shared[15 - get_local_id(0)] + (uint)by;\n"
    "}\n"
    "#ifdef IMAGES\n"
    "kernel void invert(read_only image2d_t in, write_only image2d_t out)\n"
    "{\n"
    "    int2 at = (int2)(get_global_id(0), get_global_id(1));\n"
    "    write_imageui(out, at, 255 - read_imageui(in, at));\n"
    "}\n"
    "#endif\n";

static const size_t corner[3] = {0, 0, 0}, whole_image[3] = {IMAGE_SIDE, IMAGE_SIDE, 1};

static void take_step(struct worker *w);

static struct view whole(struct store *store)
{
    return (struct view){store, store->whole, store->size, 0, 1};
}

/* Of a store that is neither mapped nor `other`. Its store is NULL if there is none. */
static struct view any_view(struct worker *w, unsigned kinds, const struct store *other)
{
    for (size_t i = 0, first = below(w, STORES); i < STORES; i++) {
        struct store *store = &w->stores[(first + i) % STORES];
        int half = (int)below(w, 4);
        if (store == other || store->is_mapped || !(kinds & 1U << store->kind))
            continue;
        if (half < 2 && store->halves[half])
            return (struct view){store, store->halves[half], store->size / 2, half, half};
        return whole(store);
    }
    return (struct view){0};
}
#define ANY_KIND (1U << BUFFER | 1U << IMAGE | 1U << SVM)

/* Whole words within `size` bytes. */
static cl_buffer_region any_region(struct worker *w, size_t size)
{
    size_t origin = below(w, 2) ? 0 : 4 * below(w, size / 4);
    return (cl_buffer_region){origin,
                              below(w, 2) ? size - origin : 4 + 4 * below(w, (size - origin) / 4)};
}

static void fill_view(struct worker *w, struct view view, bool is_whole)
{
    cl_buffer_region part = is_whole ? (cl_buffer_region){0, view.size} : any_region(w, view.size);
    cl_uint pattern[4] = {(cl_uint)below(w, 256), 1, 2, 3};
    begin_command(w);
    will_use(w, view, true);
    choose_blocking(w, false);
    if (view.store->kind == IMAGE)
        NOTE(w, clEnqueueFillImage(w->queue, view.memory, pattern, corner, whole_image, EVENTS(w)));
    else if (view.store->kind == SVM)
        NOTE(w, clEnqueueSVMMemFill(w->queue, view.store->svm + part.origin, pattern, 4, part.size,
                                    EVENTS(w)));
    else
        NOTE(w, clEnqueueFillBuffer(w->queue, view.memory, pattern, 4, part.origin, part.size,
                                    EVENTS(w)));
    has_used(w, view, true);
    end_command(w);
}

static void fill(struct worker *w)
{
    struct view view = any_view(w, ANY_KIND, NULL);
    if (view.store)
        fill_view(w, view, false);
}

static cl_int enqueue_transfer(struct worker *w, struct view view, bool writes, cl_bool blocking,
                               cl_buffer_region part, char *bytes)
{
    cl_mem memory = view.memory;
    if (view.store->kind == SVM) {
        char *svm = view.store->svm + part.origin;
        return clEnqueueSVMMemcpy(w->queue, blocking, writes ? svm : bytes, writes ? bytes : svm,
                                  part.size, EVENTS(w));
    }
    if (view.store->kind == IMAGE)
        return writes ? clEnqueueWriteImage(w->queue, memory, blocking, corner, whole_image, 0, 0,
                                            bytes, EVENTS(w))
                      : clEnqueueReadImage(w->queue, memory, blocking, corner, whole_image, 0, 0,
                                           bytes, EVENTS(w));
    /* PoCL ignores a sub-buffer's origin in a rectangle. */
    if (memory == view.store->whole && part.size >= 128 && !below(w, 3)) {
        size_t origin[3] = {part.origin, 0, 0}, rows[3] = {24, part.size / 64, 1};
        return writes ? clEnqueueWriteBufferRect(w->queue, memory, blocking, origin, corner, rows,
                                                 64, 0, 32, 0, bytes, EVENTS(w))
                      : clEnqueueReadBufferRect(w->queue, memory, blocking, origin, corner, rows,
                                                64, 0, 32, 0, bytes, EVENTS(w));
    }
    return writes ? clEnqueueWriteBuffer(w->queue, memory, blocking, part.origin, part.size, bytes,
                                         EVENTS(w))
                  : clEnqueueReadBuffer(w->queue, memory, blocking, part.origin, part.size, bytes,
                                        EVENTS(w));
}

static void transfer_view(struct worker *w, struct view view, bool writes, cl_buffer_region part)
{
    char *bytes = malloc(part.size);
    REQUIRE(bytes);
    scribble(w, bytes, part.size);
    begin_command(w);
    will_use(w, view, writes);
    cl_bool blocking = choose_blocking(w, true);
    NOTE(w, enqueue_transfer(w, view, writes, blocking, part, bytes));
    has_used(w, view, writes);
    hand_over(w, bytes, part.size, blocking);
    end_command(w);
}

static void transfer(struct worker *w)
{
    struct view view = any_view(w, ANY_KIND, NULL);
    if (!view.store)
        return;
    cl_buffer_region part =
        view.store->kind == IMAGE ? (cl_buffer_region){0, view.size} : any_region(w, view.size);
    transfer_view(w, view, below(w, 2), part);
}

static cl_int enqueue_copy(struct worker *w, struct view from, struct view to)
{
    cl_buffer_region part = any_region(w, from.size < to.size ? from.size : to.size);
    if (from.store->kind == SVM)
        return clEnqueueSVMMemcpy(w->queue, CL_FALSE, to.store->svm, from.store->svm + part.origin,
                                  part.size, EVENTS(w));
    if (from.store->kind == IMAGE && to.store->kind == IMAGE)
        return clEnqueueCopyImage(w->queue, from.memory, to.memory, corner, corner, whole_image,
                                  EVENTS(w));
    if (from.store->kind == IMAGE)
        return clEnqueueCopyImageToBuffer(w->queue, from.memory, to.memory, corner, whole_image, 0,
                                          EVENTS(w));
    if (to.store->kind == IMAGE)
        return clEnqueueCopyBufferToImage(w->queue, from.memory, to.memory, 0, corner, whole_image,
                                          EVENTS(w));
    return clEnqueueCopyBuffer(w->queue, from.memory, to.memory, part.origin, 0, part.size,
                               EVENTS(w));
}

static void set_pointer(struct worker *w, cl_kernel kernel, cl_uint index, struct view view)
{
    NOTE(w, view.store->kind == SVM ? clSetKernelArgSVMPointer(kernel, index, view.store->svm)
                                    : clSetKernelArg(kernel, index, sizeof(cl_mem), &view.memory));
}

static cl_int enqueue_kernel(struct worker *w, struct view from, struct view to)
{
    if (from.store->kind == IMAGE) {
        set_pointer(w, w->invert, 0, from);
        set_pointer(w, w->invert, 1, to);
        return clEnqueueNDRangeKernel(w->queue, w->invert, 2, NULL, whole_image,
                                      (size_t[]){GROUP, 1}, EVENTS(w));
    }
    cl_uint count = 1 + (cl_uint)below(w, (from.size < to.size ? from.size : to.size) / 4);
    size_t global = ((size_t)count + GROUP - 1) / GROUP * GROUP;
    set_pointer(w, w->mix, 0, to);
    set_pointer(w, w->mix, 1, from);
    NOTE(w, clSetKernelArg(w->mix, 2, sizeof count, &count));
    return clEnqueueNDRangeKernel(w->queue, w->mix, 1, NULL, &global, &(size_t){GROUP}, EVENTS(w));
}

static void copy_or_launch(struct worker *w)
{
    bool launches = below(w, 2);
    struct view from = any_view(w, ANY_KIND, NULL);
    if (!from.store)
        return;
    unsigned loner = 1U << (launches ? IMAGE : SVM);
    struct view to = any_view(w, loner & 1U << from.store->kind ? loner : ~loner, from.store);
    if (!to.store)
        return;
    /* PoCL ignores a sub-buffer's origin in a copy to or from an image. */
    if (from.store->kind == IMAGE || to.store->kind == IMAGE) {
        from = whole(from.store);
        to = whole(to.store);
    }
    begin_command(w);
    will_use(w, from, false);
    will_use(w, to, true);
    choose_blocking(w, false);
    NOTE(w, launches ? enqueue_kernel(w, from, to) : enqueue_copy(w, from, to));
    has_used(w, from, false);
    has_used(w, to, true);
    end_command(w);
}

static void launch_in_place(struct worker *w)
{
    struct view view = any_view(w, 1U << BUFFER | 1U << SVM, NULL);
    if (!view.store)
        return;
    begin_command(w);
    will_use(w, view, true);
    choose_blocking(w, false);
    set_pointer(w, w->step, 0, view);
    NOTE(w, clSetKernelArg(w->step, 1, GROUP * sizeof(cl_uint), NULL));
    NOTE(w, clSetKernelArg(w->step, 2, sizeof(cl_ulong), &(cl_ulong){below(w, 1000)}));
    NOTE(w, clEnqueueNDRangeKernel(w->queue, w->step, 1, NULL, &(size_t){view.size / 4},
                                   &(size_t){GROUP}, EVENTS(w)));
    has_used(w, view, true);
    end_command(w);
}

static char *enqueue_map(struct worker *w, struct view view, cl_bool blocking, cl_map_flags flags,
                         cl_buffer_region part)
{
    cl_int status;
    size_t pitch;
    char *bytes;
    if (view.store->kind == SVM) {
        bytes = view.store->svm + part.origin;
        status = clEnqueueSVMMap(w->queue, blocking, flags, bytes, part.size, EVENTS(w));
    } else if (view.store->kind == IMAGE) {
        bytes = clEnqueueMapImage(w->queue, view.memory, blocking, flags, corner,
                                  (size_t[]){IMAGE_SIDE, 1, 1}, &pitch, NULL, EVENTS(w), &status);
    } else {
        bytes = clEnqueueMapBuffer(w->queue, view.memory, blocking, flags, part.origin, part.size,
                                   EVENTS(w), &status);
    }
    OK(status);
    return bytes;
}

static void map(struct worker *w)
{
    static const cl_map_flags choices[] = {CL_MAP_READ, CL_MAP_WRITE, CL_MAP_READ | CL_MAP_WRITE,
                                           CL_MAP_WRITE_INVALIDATE_REGION};
    struct view view = any_view(w, ANY_KIND, NULL);
    if (!view.store)
        return;
    cl_map_flags flags = choices[below(w, 4)];
    cl_buffer_region part = view.store->kind == IMAGE
                                ? (cl_buffer_region){0, IMAGE_BYTES / IMAGE_SIDE}
                                : any_region(w, view.size);
    begin_command(w);
    will_use(w, view, true);
    cl_bool blocking = choose_blocking(w, true);
    char *bytes = enqueue_map(w, view, blocking, flags, part);
    has_used(w, view, true);
    end_command(w);

    view.store->is_mapped = true;
    for (size_t steps = below(w, 3); steps; steps--)
        take_step(w);
    if (!blocking)
        wait_on_host(w, view.store->history[view.first_half].writer);
    if (flags & CL_MAP_READ)
        note_bytes(w, bytes, part.size);
    if (flags != CL_MAP_READ)
        scribble(w, bytes, part.size);
    view.store->is_mapped = false;

    begin_command(w);
    choose_blocking(w, false);
    NOTE(w, view.store->kind == SVM
                ? clEnqueueSVMUnmap(w->queue, bytes, EVENTS(w))
                : clEnqueueUnmapMemObject(w->queue, view.memory, bytes, EVENTS(w)));
    has_used(w, view, true);
    end_command(w);
}

static void CL_CALLBACK free_backing(cl_mem memory, void *bytes)
{
    (void)memory;
    free(bytes);
}

static void create_memory_object(struct worker *w, struct store *store, cl_mem_flags flags)
{
    cl_int status;
    char *bytes = flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)
                      ? aligned_alloc(1024, store->size)
                      : NULL;
    if (bytes)
        scribble(w, bytes, store->size);
    cl_image_desc shape = {
        .image_type = CL_MEM_OBJECT_IMAGE2D, .image_width = IMAGE_SIDE, .image_height = IMAGE_SIDE};
    store->whole =
        store->kind == IMAGE
            ? clCreateImage(w->env.context, flags, &(cl_image_format){CL_RGBA, CL_UNSIGNED_INT8},
                            &shape, bytes, &status)
            : clCreateBuffer(w->env.context, flags, store->size, bytes, &status);
    OK(status);
    if (flags & CL_MEM_USE_HOST_PTR)
        NOTE(w, clSetMemObjectDestructorCallback(store->whole, free_backing, bytes));
    else
        free(bytes);
    for (size_t half = 0; store->kind == BUFFER && half < 2 && below(w, 4); half++) {
        cl_buffer_region region = {half * store->size / 2, store->size / 2};
        store->halves[half] =
            clCreateSubBuffer(store->whole, 0, CL_BUFFER_CREATE_TYPE_REGION, &region, &status);
        OK(status);
    }
}

static void create_store(struct worker *w, struct store *store)
{
    static const cl_mem_flags choices[] = {0, CL_MEM_ALLOC_HOST_PTR, CL_MEM_COPY_HOST_PTR,
                                           CL_MEM_USE_HOST_PTR};
    size_t kind = below(w, 4);
    cl_mem_flags flags = choices[below(w, 4)];
    *store = (struct store){.kind = BUFFER, .size = 2048 * (1 + below(w, 8))};
    if (kind == IMAGE && w->has_images)
        *store = (struct store){.kind = IMAGE, .size = IMAGE_BYTES};
    if (kind == SVM && w->has_svm) {
        store->kind = SVM;
        store->svm = clSVMAlloc(w->env.context, CL_MEM_READ_WRITE, store->size, 0);
        REQUIRE(store->svm);
    } else {
        create_memory_object(w, store, flags);
    }
    if (store->svm || !(flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)))
        fill_view(w, whole(store), true);
}

/* Memory objects are released with commands pending, the parent first. */
static void destroy_store(struct worker *w, struct store *store)
{
    transfer_view(w, whole(store), false, (cl_buffer_region){0, store->size});
    if (store->svm) {
        begin_command(w);
        will_use(w, whole(store), true);
        NOTE(w, clEnqueueMarkerWithWaitList(w->queue, EVENTS(w)));
        wait_on_host(w, w->event);
        clSVMFree(w->env.context, store->svm);
        end_command(w);
    } else {
        NOTE(w, clReleaseMemObject(store->whole));
    }
    for (int half = 0; half < 2; half++)
        if (store->halves[half])
            NOTE(w, clReleaseMemObject(store->halves[half]));
    has_used(w, whole(store), true);
}

static void replace_store(struct worker *w)
{
    struct store *store = any_view(w, ANY_KIND, NULL).store;
    if (store) {
        destroy_store(w, store);
        create_store(w, store);
    }
}

static void query(struct worker *w)
{
    static const cl_mem_info names[] = {CL_MEM_SIZE, CL_MEM_FLAGS, CL_MEM_OFFSET};
    struct view view = any_view(w, 1U << BUFFER, NULL);
    cl_mem parent = NULL;
    for (size_t i = 0; view.store && i < 3; i++) {
        cl_ulong answer = 0;
        NOTE(w, clGetMemObjectInfo(view.memory, names[i], sizeof answer, &answer, NULL));
        NOTE(w, (int)answer);
    }
    if (view.store) {
        OK(clGetMemObjectInfo(view.memory, CL_MEM_ASSOCIATED_MEMOBJECT, sizeof parent, &parent,
                              NULL));
        NOTE(w, parent ? 1 + (parent == view.store->whole) : 0);
    }
}

static void *step_in_thread(void *worker)
{
    take_step(worker);
    return NULL;
}

static void change_threads(struct worker *w)
{
    in_another_thread(step_in_thread, w);
}

static void take_step(struct worker *w)
{
    static void (*const steps[])(struct worker *) = {
        transfer, transfer, transfer,      copy_or_launch, copy_or_launch, launch_in_place,
        fill,     map,      replace_store, query,          change_threads, collect_transfers};
    steps[below(w, sizeof steps / sizeof *steps)](w);
}

static cl_program program;

static void *work(void *state)
{
    struct worker *w = state;
    cl_command_queue_properties possible;
    OK(clGetDeviceInfo(w->env.device, CL_DEVICE_QUEUE_PROPERTIES, sizeof possible, &possible,
                       NULL));
    for (int i = 0; i < QUEUES; i++)
        w->queues[i] =
            clCreateCommandQueue(w->env.context, w->env.device, below(w, 4) & possible, NULL);
    w->mix = clCreateKernel(program, "mix_in", NULL);
    w->step = clCreateKernel(program, "step_up", NULL);
    w->invert = w->has_images ? clCreateKernel(program, "invert", NULL) : NULL;
    for (int i = 0; i < STORES; i++)
        create_store(w, &w->stores[i]);
    for (int i = 0; i < STEPS; i++)
        take_step(w);
    for (int i = 0; i < STORES; i++)
        destroy_store(w, &w->stores[i]);
    collect_transfers(w);
    open_gate(w);
    for (int i = 0; i < QUEUES; i++) {
        replace_event(&w->barriers[i], NULL);
        NOTE(w, finish(w->queues[i]) || clReleaseCommandQueue(w->queues[i]));
    }
    NOTE(w, clReleaseKernel(w->mix) || clReleaseKernel(w->step) ||
                (w->invert && clReleaseKernel(w->invert)));
    return NULL;
}

static void play(const struct worker *model, unsigned long seed)
{
    struct worker workers[MOST_WORKERS];
    pthread_t threads[MOST_WORKERS];
    char *transcripts[MOST_WORKERS];
    size_t sizes[MOST_WORKERS], count = 1 + seed % MOST_WORKERS;
    printf("seed %lu\n", seed);
    fflush(stdout);
    for (size_t i = 0; i < count; i++) {
        workers[i] = *model;
        workers[i].random = seed * MOST_WORKERS + i;
        workers[i].transcript = open_memstream(&transcripts[i], &sizes[i]);
        REQUIRE(!pthread_create(&threads[i], NULL, work, &workers[i]));
    }
    for (size_t i = 0; i < count; i++) {
        REQUIRE(!pthread_join(threads[i], NULL) && !fclose(workers[i].transcript));
        fputs(transcripts[i], stdout);
        free(transcripts[i]);
    }
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 3);
    struct worker model = {.env = env_open()};
    cl_bool images = CL_FALSE;
    cl_device_svm_capabilities svm = 0;
    OK(clGetDeviceInfo(model.env.device, CL_DEVICE_IMAGE_SUPPORT, sizeof images, &images, NULL));
    clGetDeviceInfo(model.env.device, CL_DEVICE_SVM_CAPABILITIES, sizeof svm, &svm, NULL);
    model.has_images = images;
    model.has_svm = svm != 0;
    program = env_program(model.env, source, images ? "-DIMAGES" : NULL);
    unsigned long first = strtoul(argv[1], NULL, 10), count = strtoul(argv[2], NULL, 10);
    for (unsigned long seed = first; seed < first + count; seed++)
        play(&model, seed);
    OK(clReleaseProgram(program));
    env_close(model.env);
    return 0;
}
