// Shared virtual memory.
#include "table.h"

static cl_int allocate(cl_svm_mem_flags flags, size_t size, cl_uint alignment)
{
    void *block = clSVMAlloc(ctx, flags, size, alignment);
    if (block)
        clSVMFree(ctx, block);
    return block ? CL_SUCCESS : CL_INVALID_VALUE;
}

static cl_int release(void *pointer)
{
    clSVMFree(ctx, pointer);
    return CL_SUCCESS;
}

static cl_int map(void *pointer, cl_map_flags flags, size_t size)
{
    cl_int status = clEnqueueSVMMap(q, CL_TRUE, flags, pointer, size, NO_EVENTS);
    return status ? status : clEnqueueSVMUnmap(q, pointer, NO_EVENTS);
}

static cl_int migrate(const void *pointer, size_t size, cl_mem_migration_flags flags)
{
    return clEnqueueSVMMigrateMem(q, 1, &pointer, &size, flags, NO_EVENTS);
}

static void allocation(void)
{
    size_t most = device_number(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    GOOD(allocate(CL_MEM_READ_WRITE, 1, 128));
    BAD("memory.size", "0", allocate(CL_MEM_READ_WRITE, 0, 0));
    BAD("memory.size", "CL_DEVICE_MAX_MEM_ALLOC_SIZE", allocate(CL_MEM_READ_WRITE, most + 1, 0));
    BAD("memory.alignment", "alignment|24", allocate(CL_MEM_READ_WRITE, 64, 24));
    BAD("memory.flags", "CL_MEM_READ_ONLY|CL_MEM_WRITE_ONLY",
        allocate(CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY, 64, 0));
    BAD("memory.flags", "CL_MEM_SVM_ATOMICS|CL_MEM_SVM_FINE_GRAIN_BUFFER",
        allocate(CL_MEM_SVM_ATOMICS, 64, 0));
    BAD("memory.flags", "CL_MEM_USE_HOST_PTR", allocate(CL_MEM_USE_HOST_PTR, 64, 0));
    GOOD(release(NULL));
}

static void commands(char *block)
{
    GOOD(clEnqueueSVMMemFill(q, block, host, 8, 1000, NO_EVENTS));
    BAD("api.parameter", "svm_ptr", clEnqueueSVMMemFill(q, NULL, host, 4, 8, NO_EVENTS));
    BAD("api.parameter", "pattern", clEnqueueSVMMemFill(q, block, NULL, 4, 8, NO_EVENTS));
    BAD("memory.alignment", "svm_ptr|4", clEnqueueSVMMemFill(q, block + 2, host, 4, 8, NO_EVENTS));
    BAD("memory.alignment", "10|4", clEnqueueSVMMemFill(q, block, host, 4, 10, NO_EVENTS));
    BAD("memory.alignment|api.parameter", "pattern_size|3",
        clEnqueueSVMMemFill(q, block, host, 3, 9, NO_EVENTS));
    BAD("memory.bounds", "1000", clEnqueueSVMMemFill(q, block + 996, host, 4, 8, NO_EVENTS));

    GOOD(clEnqueueSVMMemcpy(q, CL_TRUE, host, block + 500, 500, NO_EVENTS));
    GOOD(clEnqueueSVMMemcpy(q, CL_TRUE, block, block + 100, 100, NO_EVENTS));
    BAD("memory.overlap", "100", clEnqueueSVMMemcpy(q, CL_TRUE, block, block + 99, 100, NO_EVENTS));
    BAD("memory.bounds", "501|1000",
        clEnqueueSVMMemcpy(q, CL_TRUE, host, block + 500, 501, NO_EVENTS));
    BAD("api.parameter", "dst_ptr", clEnqueueSVMMemcpy(q, CL_TRUE, NULL, block, 8, NO_EVENTS));
    BAD("api.parameter", "src_ptr", clEnqueueSVMMemcpy(q, CL_TRUE, block, NULL, 8, NO_EVENTS));

    GOOD(map(block, CL_MAP_READ, 1000));
    BAD("memory.bounds", "1001|1000", map(block, CL_MAP_READ, 1001));
    BAD("api.parameter", "svm_ptr", map(NULL, CL_MAP_READ, 8));
    BAD("api.parameter|memory.size", "size|0", map(block, CL_MAP_READ, 0));
    BAD("api.parameter|memory.flags", "map_flags", map(block, 64, 8));
    EITHER("memory.map", "", clEnqueueSVMUnmap(q, block, NO_EVENTS));
    BAD("api.parameter", "svm_ptr", clEnqueueSVMUnmap(q, NULL, NO_EVENTS));

    GOOD(migrate(block + 500, 500, 0));
    GOOD(migrate(block, 0, CL_MIGRATE_MEM_OBJECT_HOST));
    BAD("memory.bounds|memory.svm", "501", migrate(block + 500, 501, 0));
    BAD("api.parameter", "flags", migrate(block, 8, 64));
    BAD("api.parameter", "num_svm_pointers",
        clEnqueueSVMMigrateMem(q, 0, LIST(const void *, block), NULL, 0, NO_EVENTS));
    BAD("api.parameter", "svm_pointers", clEnqueueSVMMigrateMem(q, 1, NULL, NULL, 0, NO_EVENTS));
    BAD("api.parameter", "svm_pointers", clEnqueueSVMFree(q, 1, NULL, NULL, NULL, NO_EVENTS));

    GOOD(clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, 1000, block, &err));
    BAD("memory.size|memory.bounds", "1001|1000",
        clCreateBuffer(ctx, CL_MEM_USE_HOST_PTR, 1001, block, &err));
}

static void kernels(char *block)
{
    enum {
        POINTERS = CL_KERNEL_EXEC_INFO_SVM_PTRS,
        SYSTEM = CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM
    };
    const char *source =
        "kernel void put(global int *out, int value, local int *spare) { out[0] = value; }";
    cl_kernel put = new_kernel(new_program(source, NULL), "put");
    OK(clSetKernelArg(put, 2, 4, NULL));
    GOOD(clSetKernelArgSVMPointer(put, 0, NULL));
    BAD("arg.index", "put|3", clSetKernelArgSVMPointer(put, 3, block));
    BAD("arg.kind", "value|int", clSetKernelArgSVMPointer(put, 1, block));
    BAD("arg.kind", "spare|local", clSetKernelArgSVMPointer(put, 2, block));
    BAD("arg.kind|object.invalid", "out|clSetKernelArgSVMPointer",
        clSetKernelArg(put, 0, sizeof block, &block));
    GOOD(clSetKernelExecInfo(put, POINTERS, sizeof block, &block));
    BAD("api.parameter", "param_value_size|4", clSetKernelExecInfo(put, POINTERS, 4, &block));
    BAD("api.parameter", "param_value", clSetKernelExecInfo(put, POINTERS, 8, NULL));
    BAD("api.parameter", "param_name", clSetKernelExecInfo(put, 7, 8, &block));
    if (!(device_number(CL_DEVICE_SVM_CAPABILITIES) & CL_DEVICE_SVM_FINE_GRAIN_SYSTEM)) {
        BAD("api.parameter|memory.svm", "CL_DEVICE_SVM_FINE_GRAIN_SYSTEM",
            clSetKernelExecInfo(put, SYSTEM, 4, LIST(cl_bool, CL_TRUE)));
        BAD("memory.svm|arg.kind", "out", clSetKernelArgSVMPointer(put, 0, host));
    }

    char *brief = clSVMAlloc(ctx, CL_MEM_READ_WRITE, 64, 0);
    OK(clSetKernelArg(put, 1, sizeof(cl_int), host));
    OK(clSetKernelArg(put, 2, 4, NULL));
    GOOD(clSetKernelArgSVMPointer(put, 0, brief + 60));
    GOOD(launch_on(q, put, 1));
    BAD("memory.svm", "4", release(brief + 4));
    GOOD(release(brief));
    BAD("memory.svm|arg.released", "out", launch_on(q, put, 1));
    BAD("memory.svm", "clSVMFree/freed", release(brief));
    BAD("memory.svm", "clSVMAlloc", release(host));
}

int main(void)
{
    table_open();
    SKIP_UNLESS(device_number(CL_DEVICE_SVM_CAPABILITIES));
    char *block = clSVMAlloc(ctx, CL_MEM_READ_WRITE, 1000, 0);
    REQUIRE(block);
    allocation();
    commands(block);
    kernels(block);
    GOOD(clEnqueueSVMFree(q, 1, LIST(void *, block), NULL, NULL, NO_EVENTS));
    return table_close();
}
