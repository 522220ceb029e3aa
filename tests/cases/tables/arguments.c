// Every kind of kernel parameter, in programs that came about in every way.
// drivers: visible
#include "table.h"

static const char *source =
    "typedef REAL real;\n"
    "typedef real4_base quad;\n"
    "typedef struct { char tag; int count; int flags; } record;\n"
    "struct __attribute__((packed)) tight { char tag; int count; };\n"
    "union either { char bytes[6]; short half_word; };\n"
    "enum mode { FAST, EXACT };\n"
    "kernel void scalars(char c, ushort s, int i, ulong l, float f) {}\n"
    "kernel void vectors(uchar2 u, float3 v, int16 w) {}\n"
    "kernel void named(real r, quad v, record rec, struct tight t, union either u, enum mode m) "
    "{}\n"
    "kernel void pointers(global float *g, constant int *c, local float *l) {}\n"
    "#define SCALE(T) kernel void scale_##T(global T *data, T factor) { data[0] *= factor; }\n"
    "SCALE(short) SCALE(real)\n"
    "kernel void none(void) {}\n";
static const char *options = "-DREAL=float -Dreal4_base=short4";

static cl_mem buffer;

static cl_int set(cl_kernel kernel, cl_uint index, size_t size)
{
    return clSetKernelArg(kernel, index, size, host);
}

static void values(cl_program program)
{
    cl_kernel scalars = new_kernel(program, "scalars"), vectors = new_kernel(program, "vectors");
    cl_kernel named = new_kernel(program, "named"), none = new_kernel(program, "none");
    GOOD(set(scalars, 0, 1) || set(scalars, 1, 2) || set(scalars, 2, 4) || set(scalars, 3, 8));
    BAD("arg.size", "scalars|'c'|char|1|4|sizeof(cl_char)", set(scalars, 0, 4));
    BAD("arg.size", "'s'|ushort|2|4", set(scalars, 1, 4));
    BAD("arg.size", "'i'|int|4|0", set(scalars, 2, 0));
    BAD("arg.size", "'l'|ulong|8|4|sizeof(cl_ulong)", set(scalars, 3, 4));
    BAD("arg.size", "'f'|float|4|8", set(scalars, 4, 8));
    BAD("arg.kind|api.parameter", "'i'|NULL", clSetKernelArg(scalars, 2, 4, NULL));
    WARN("arg.kind", "'l'|buffer#1", set_memory(scalars, 3, buffer));
    BAD("arg.kind|arg.size", "'i'", set_memory(scalars, 2, buffer));
    BAD("arg.index", "scalars|5", set(scalars, 5, 4));
    BAD("arg.index", "4294967295", set(scalars, -1, 4));
    BAD("arg.index", "none|0", set(none, 0, 4));
    GOOD(launch_on(q, none, 1));

    GOOD(set(vectors, 0, 2) || set(vectors, 1, 16) || set(vectors, 2, 64));
    BAD("arg.size", "uchar2|2|8", set(vectors, 0, 8));
    BAD("arg.size", "float3|16|12", set(vectors, 1, 12));
    BAD("arg.size", "int16|64|2", set(vectors, 2, 2));

    GOOD(set(named, 0, 4) || set(named, 1, 8) || set(named, 2, 12));
    GOOD(set(named, 3, 5) || set(named, 4, 6) || set(named, 5, 4));
    BAD("arg.size", "real|4|8", set(named, 0, 8));
    BAD("arg.size", "quad|8|16", set(named, 1, 16));
    BAD("arg.size", "rec|record|12|9", set(named, 2, 9));
    BAD("arg.size", "tight|5|8", set(named, 3, 8));
    BAD("arg.size", "either|6|8", set(named, 4, 8));
    BAD("arg.size", "mode|4|1", set(named, 5, 1));

    cl_kernel by_short = new_kernel(program, "scale_short"),
              by_real = new_kernel(program, "scale_real");
    GOOD(set(by_short, 1, 2) || set(by_real, 1, 4));
    BAD("arg.size", "scale_short|factor|2|4", set(by_short, 1, 4));
    BAD("arg.size", "scale_real|factor|4|8", set(by_real, 1, 8));
}

static void pointers(cl_program program)
{
    cl_kernel kernel = new_kernel(program, "pointers");
    GOOD(set_memory(kernel, 0, buffer) || set_memory(kernel, 1, buffer));
    GOOD(set_memory(kernel, 0, NULL));
    GOOD(clSetKernelArg(kernel, 0, sizeof(cl_mem), NULL));
    BAD("arg.size", "'g'|64|sizeof(cl_mem)",
        clSetKernelArg(kernel, 0, 64, LIST(cl_mem, [7] = NULL, [0] = buffer)));
    BAD("arg.size|arg.kind", "'c'|4", set(kernel, 1, 4));
    BAD("arg.kind|arg.size", "'g'", clSetKernelArg(kernel, 0, 256, NULL));
    BAD("arg.kind|object.invalid", "'g'", set_memory(kernel, 0, (cl_mem)host));
    BAD("arg.kind|object.invalid", "'g'|queue#1", set_memory(kernel, 0, (cl_mem)q));
    GOOD(clSetKernelArg(kernel, 2, 1, NULL));
    BAD("arg.kind", "'l'|local|NULL", set_memory(kernel, 2, buffer));
    if (device_version() < 31) {
        BAD("arg.size", "'l'|0", clSetKernelArg(kernel, 2, 0, NULL));
    }
}

static void images(void)
{
    const char *text =
        "kernel void blit(read_only image2d_t in, write_only image2d_t out, sampler_t how,"
        "                 read_only image3d_t deep, global int *plain) {}";
    cl_kernel blit = new_kernel(new_program(text, NULL), "blit");
    cl_mem input = new_image(CL_MEM_READ_ONLY, flat(4, 4));
    cl_mem output = new_image(CL_MEM_WRITE_ONLY, flat(4, 4)), both = new_image(0, flat(4, 4));
    cl_sampler sampler = clCreateSampler(ctx, CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, NULL);
    GOOD(set_memory(blit, 0, input) || set_memory(blit, 1, output));
    GOOD(set_memory(blit, 0, both) || set_memory(blit, 1, both));
    BAD("arg.access", "'in'|read_only|CL_MEM_WRITE_ONLY", set_memory(blit, 0, output));
    BAD("arg.access", "'out'|write_only|CL_MEM_READ_ONLY", set_memory(blit, 1, input));
    BAD("arg.kind", "image2d_t|buffer#1", set_memory(blit, 0, buffer));
    BAD("arg.kind", "image3d_t|image#1", set_memory(blit, 3, input));
    BAD("arg.kind", "plain|image#1", set_memory(blit, 4, input));
    BAD("arg.kind|object.invalid", "'in'|NULL", set_memory(blit, 0, NULL));
    BAD("arg.kind|object.invalid", "'in'|sampler#1", set_memory(blit, 0, (cl_mem)sampler));
    GOOD(clSetKernelArg(blit, 2, sizeof(cl_sampler), &sampler));
    BAD("arg.kind|object.invalid", "how|image#1", set_memory(blit, 2, input));
    BAD("arg.kind|arg.size", "how|4", clSetKernelArg(blit, 2, 4, LIST(cl_int, CL_FILTER_NEAREST)));
    OK(clReleaseSampler(sampler));
    BLOCK("object.released", "sampler#1", CL_INVALID_SAMPLER,
          clSetKernelArg(blit, 2, sizeof(cl_sampler), &sampler));
}

static void other_origins(cl_program built)
{
    cl_kernel original = new_kernel(built, "scale_real");
    OK(set_memory(original, 0, buffer));
    cl_kernel clone = own_kernel(clCloneKernel(original, NULL));
    OK(set(original, 1, 4));
    BAD("arg.unset", "factor", launch_on(q, clone, 1));
    BAD("arg.size", "factor|4|8", set(clone, 1, 8));
    GOOD(set(clone, 1, 4) || launch_on(q, clone, 1));
    GOOD(launch_on(q, own_kernel(clCloneKernel(original, NULL)), 1));

    cl_program loaded = from_binary_of(built);
    OK(clBuildProgram(loaded, 0, NULL, NULL, NULL, NULL));
    cl_kernel cached = new_kernel(loaded, "scalars");
    GOOD(set(cached, 2, 4) || set(new_kernel(loaded, "named"), 2, 12));
    BAD("arg.size", "scalars|4|8", set(cached, 2, 8));
    BAD("arg.index", "scalars|5", set(cached, 5, 4));
    BAD("arg.unset", "scalars", launch_on(q, cached, 1));

    /* One name, another type. */
    cl_program header = from_source("typedef struct { int a[5]; } record;");
    cl_program part =
        from_source("#include \"types.h\"\nkernel void linked(record rec, WORD w) {}");
    OK(clCompileProgram(part, 0, NULL, "-DWORD=short", 1, &header, LIST(const char *, "types.h"),
                        NULL, NULL));
    cl_program whole = own_program(clLinkProgram(ctx, 0, NULL, NULL, 1, &part, NULL, NULL, NULL));
    cl_kernel linked;
    OK(clCreateKernelsInProgram(whole, 1, &linked, NULL));
    own_kernel(linked);
    GOOD(set(linked, 0, 20) || set(linked, 1, 2));
    BAD("arg.size", "linked|20|12", set(linked, 0, 12));
    BAD("arg.size", "linked|2|4", set(linked, 1, 4));

    cl_program twice = new_program("typedef REAL real; kernel void k(real r) {}", "-DREAL=int");
    cl_kernel before = clCreateKernel(twice, "k", NULL);
    GOOD(set(before, 0, 4));
    OK(clReleaseKernel(before));
    OK(clBuildProgram(twice, 0, NULL, "-DREAL=long", NULL, NULL));
    cl_kernel after = new_kernel(twice, "k");
    GOOD(set(after, 0, 8));
    BAD("arg.size", "real|8|4", set(after, 0, 4));
}

int main(void)
{
    table_open();
    buffer = new_buffer(0, 64);
    cl_program program = new_program(source, options);
    values(program);
    pointers(program);
    if (device_number(CL_DEVICE_IMAGE_SUPPORT))
        images();
    other_origins(program);
    return table_close();
}
