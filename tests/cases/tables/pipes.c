// Pipes, which few drivers have.
#include "table.h"

int main(void)
{
    table_open();
    SKIP_UNLESS(device_number(CL_DEVICE_PIPE_SUPPORT));
    cl_uint most = device_number(CL_DEVICE_PIPE_MAX_PACKET_SIZE);
    GOOD(clCreatePipe(ctx, CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS, most, 1, NULL, &err));
    BAD("memory.size", say("%u|CL_DEVICE_PIPE_MAX_PACKET_SIZE", most + 1),
        clCreatePipe(ctx, 0, most + 1, 1, NULL, &err));
    BAD("memory.size", "pipe_packet_size", clCreatePipe(ctx, 0, 0, 1, NULL, &err));
    BAD("memory.size", "pipe_max_packets", clCreatePipe(ctx, 0, 4, 0, NULL, &err));
    BAD("memory.flags", "CL_MEM_USE_HOST_PTR",
        clCreatePipe(ctx, CL_MEM_USE_HOST_PTR, 4, 1, NULL, &err));
    BAD("api.parameter", "properties",
        clCreatePipe(ctx, 0, 4, 1, LIST(cl_pipe_properties, 7, 1, 0), &err));

    cl_mem pipe = own_memory(clCreatePipe(ctx, 0, 4, 8, NULL, NULL)), buffer = new_buffer(0, 64);
    GOOD(clGetPipeInfo(pipe, CL_PIPE_PACKET_SIZE, 4, host, NULL));
    BAD("query.size", "CL_PIPE_PACKET_SIZE|2|4",
        clGetPipeInfo(pipe, CL_PIPE_PACKET_SIZE, 2, host, NULL));
    BAD("object.invalid", "buffer", clEnqueueReadBuffer(q, pipe, CL_TRUE, 0, 4, host, NO_EVENTS));

    const char *source =
        "kernel void drain(read_only pipe int in, global int *out) { read_pipe(in, out); }";
    cl_kernel drain = new_kernel(new_program(source, "-cl-std=CL2.0"), "drain");
    GOOD(set_memory(drain, 0, pipe));
    BAD("arg.kind", "in|pipe", set_memory(drain, 0, buffer));
    BAD("arg.kind", "out", set_memory(drain, 1, pipe));
    BAD("arg.size", "in|4", clSetKernelArg(drain, 0, 4, &pipe));
    return table_close();
}
