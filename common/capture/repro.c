/* Writes repro.c: the launch as a program of its own. The program's words enter it only as string
 * literals and as identifiers of plain letters. */
#include "common/capture/repro_parts.h"
#include "common/capture/stored.h"

#include <inttypes.h>
#include <math.h>

struct name {
    char text[128];
};

struct repro {
    struct text *text;
    const struct stored_launch *launch;
    size_t allocation_count;
};

static void add_escaped(struct text *text, const char *string)
{
    for (const unsigned char *at = (const unsigned char *)string; *at; at++) {
        if (*at < ' ' || *at > '~')
            text_format(text, "\\%03o", *at);
        else /* Two question marks may start a trigraph. */
            text_format(text, "%s%c", strchr("\"\\?", *at) ? "\\" : "", *at);
    }
}

static void add_literal(struct text *text, const char *string)
{
    text_add_char(text, '"');
    add_escaped(text, string ? string : "");
    text_add_char(text, '"');
}

/* The suffix keeps it apart from keywords and from the fixed text's names. */
static struct name name_of(const struct stored_argument *argument, size_t index, const char *suffix)
{
    struct name name;
    struct text text = TEXT_IN(name.text);
    text_add_identifier(&text, argument && argument->name ? argument->name : "unnamed");
    text_format(&text, "_%s%zu", suffix, index);
    text_string(&text);
    return name;
}

static struct name memory_name(const struct stored_launch *launch, size_t index)
{
    return name_of(argument_of_memory(launch, index), index,
                   memory_kind_names[launch->memories[index].kind]);
}

static bool is_sub_buffer(const struct stored_launch *launch,
                          const struct stored_argument *argument)
{
    return argument->kind == STORED_MEMORY &&
           launch->memories[argument->memory].kind == MEMORY_BUFFER &&
           argument->size != launch->memories[argument->memory].size;
}

/* SCALAR_UCHAR stands for bytes. */
static enum scalar compared_as(const struct stored_launch *launch, size_t index)
{
    const struct stored_memory *memory = &launch->memories[index];
    const struct stored_argument *argument = argument_of_memory(launch, index);
    const struct element *element = argument ? argument->element : NULL;
    enum scalar scalar = memory->kind == MEMORY_IMAGE           ? image_pixel(&memory->image).scalar
                         : element && element->field_count == 1 ? element->fields[0].scalar
                         : argument ? vector_type_named(argument->type).scalar
                                    : SCALAR_NONE;
    bool is_real = scalar == SCALAR_FLOAT || scalar == SCALAR_DOUBLE;
    return is_real && memory->size % scalar_table[scalar].size == 0 ? scalar : SCALAR_UCHAR;
}

static void add_comparison(struct text *text, enum scalar scalar)
{
    if (scalar == SCALAR_UCHAR) {
        text_add(text, repro_compare_bytes);
        return;
    }
    for (const char *at = repro_compare_reals; *at; at++) {
        if (*at == '@')
            text_add(text, scalar_table[scalar].name);
        else if (*at == '$')
            text_add(text, scalar == SCALAR_FLOAT ? "1e-4" : "1e-9");
        else
            text_add_char(text, *at);
    }
}

static void add_helpers(const struct repro *repro)
{
    const struct stored_launch *launch = repro->launch;
    struct text *text = repro->text;
    bool is_written[SCALAR_COUNT] = {false};
    text_format(text, "/* Launch %" PRIu64 " of the kernel ", launch->nth);
    text_add_identifier(text, launch->kernel);
    text_add(text, ", on its own.\n *\n *     cc repro.c -lOpenCL && ./a.out\n *\n"
                   " * Exit status: 0 for the result that was captured, 1 for another, 2 for a "
                   "failure. */\n");
    text_format(text, "%s%s", repro_opening, repro_check_build);
    if (launch->code.kind == CODE_SOURCE || launch->code.kind == CODE_LINKED)
        text_add(text, repro_load_source);
    if (repro->allocation_count)
        text_format(text, "enum { ALLOCATIONS = %zu };\n\n%s", repro->allocation_count,
                    repro_relocate);
    for (size_t i = 0; i < launch->memory_count; i++) {
        enum scalar scalar = compared_as(launch, i);
        if (launch->memories[i].has_after && !is_written[scalar]) {
            add_comparison(text, scalar);
            is_written[scalar] = true;
        }
    }
}

static void add_options(struct text *text, const struct stored_unit *unit)
{
    text_add_char(text, '"');
    for (size_t i = 0; i < unit->folder_count; i++) {
        text_add(text, "-I ");
        add_escaped(text, unit->folders[i]);
        text_add_char(text, ' ');
    }
    add_escaped(text, unit->options ? unit->options : "");
    text_add_char(text, '"');
}

static void add_compilation(struct text *text, const struct stored_unit *unit, size_t index)
{
    text_format(text, "    parts[%zu] = load_source(context, \"%s\");\n", index, unit->file);
    if (unit->header_count) {
        text_format(text, "    cl_program headers%zu[] = {", index);
        for (size_t i = 0; i < unit->header_count; i++)
            text_format(text, "%sload_source(context, \"%s\")", i ? ", " : "",
                        unit->headers[i].file);
        text_format(text, "};\n    const char *header_names%zu[] = {", index);
        for (size_t i = 0; i < unit->header_count; i++) {
            text_add(text, i ? ", " : "");
            add_literal(text, unit->headers[i].name);
        }
        text_add(text, "};\n");
    }
    text_format(text, "    status = clCompileProgram(parts[%zu], 1, &device, ", index);
    add_options(text, unit);
    if (unit->header_count)
        text_format(text, ", %zu, headers%zu, header_names%zu", unit->header_count, index, index);
    else
        text_add(text, ", 0, NULL, NULL");
    text_format(text, ", NULL, NULL);\n    check_build(status, parts[%zu], device);\n", index);
    if (unit->header_count)
        text_format(text,
                    "    for (int i = 0; i < %zu; i++)\n        clReleaseProgram(headers%zu[i]);\n",
                    unit->header_count, index);
}

static void add_link(struct text *text, const struct stored_code *code)
{
    text_format(text, "    cl_program parts[%zu];\n", code->unit_count);
    for (size_t i = 0; i < code->unit_count; i++)
        add_compilation(text, &code->units[i], i);
    text_add(text, "    cl_program program = clLinkProgram(context, 1, &device, ");
    add_literal(text, code->link_options);
    text_format(text,
                ", %zu, parts, NULL, NULL, &status);\n"
                "    check_build(status, program, device);\n"
                "    for (int i = 0; i < %zu; i++)\n        clReleaseProgram(parts[i]);\n",
                code->unit_count, code->unit_count);
}

static void add_build(struct text *text, const struct stored_code *code)
{
    const struct stored_unit *unit = code->units;
    if (code->kind == CODE_SOURCE)
        text_format(text, "    cl_program program = load_source(context, \"%s\");\n", unit->file);
    else
        text_format(text,
                    "    size_t code_size = %zu;\n"
                    "    unsigned char *code = load(\"%s\", code_size);\n"
                    "    cl_program program = %s, &status);\n"
                    "    check(status, \"loading the program\");\n    free(code);\n",
                    unit->size, unit->file,
                    code->kind == CODE_IL
                        ? "clCreateProgramWithIL(context, code, code_size"
                        : "clCreateProgramWithBinary(context, 1, &device, &code_size,\n"
                          "        (const unsigned char **)&code, NULL");
    text_add(text, "    const char *options = ");
    add_options(text, unit);
    text_add(text, ";\n    check_build(clBuildProgram(program, 1, &device, options, NULL, NULL), "
                   "program, device);\n");
}

static void add_allocations(const struct repro *repro)
{
    const struct stored_launch *launch = repro->launch;
    for (size_t i = 0, count = 0; i < launch->memory_count; i++) {
        const struct stored_memory *memory = &launch->memories[i];
        struct name name = memory_name(launch, i);
        if (memory_has_address(memory)) {
            text_format(repro->text,
                        "    char *%s = clSVMAlloc(context, %s, %zu, 0);\n"
                        "    check(%s ? CL_SUCCESS : CL_OUT_OF_RESOURCES, \"clSVMAlloc\");\n"
                        "    moves[%zu].then = 0x%" PRIx64 ";\n"
                        "    moves[%zu].now = (uintptr_t)%s;\n    moves[%zu].size = %zu;\n\n",
                        name.text, memory->access->name, memory->size, name.text, count,
                        memory->address, count, name.text, count, memory->size);
            count++;
        }
    }
}

static void add_load(const struct repro *repro, const struct stored_memory *memory,
                     const char *file)
{
    if (repro->allocation_count && memory->kind != MEMORY_IMAGE)
        text_format(repro->text, "relocate(load(\"%s\", %zu), %zu)", file, memory->size,
                    memory->size);
    else
        text_format(repro->text, "load(\"%s\", %zu)", file, memory->size);
}

static void add_image(struct text *text, const struct stored_memory *memory, const char *name)
{
    const struct stored_image *image = &memory->image;
    const char *type = image->type->name;
    bool is_on_buffer = strstr(type, "BUFFER"), is_flat = strstr(type, "1D");
    if (is_on_buffer)
        text_format(text,
                    "    cl_mem %s_pixels = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, %zu, "
                    "data, &status);\n    check(status, \"clCreateBuffer\");\n",
                    name, memory->size);
    text_format(text,
                "    cl_mem %s = clCreateImage(context, %s%s,\n"
                "        &(cl_image_format){%s, %s},\n"
                "        &(cl_image_desc){.image_type = %s, .image_width = %zu",
                name, memory->access->name, is_on_buffer ? "" : " | CL_MEM_COPY_HOST_PTR",
                image->order->name, image->channel_type->name, type, image->extent[0]);
    if (!is_flat)
        text_format(text, ", .image_height = %zu", image->extent[1]);
    if (strstr(type, "3D"))
        text_format(text, ", .image_depth = %zu", image->extent[2]);
    if (strstr(type, "ARRAY"))
        text_format(text, ", .image_array_size = %zu", image->extent[is_flat ? 1 : 2]);
    if (is_on_buffer)
        text_format(text, ", .buffer = %s_pixels", name);
    text_format(text, "},\n        %s, &status);\n    check(status, \"clCreateImage\");\n",
                is_on_buffer ? "NULL" : "data");
    if (is_on_buffer)
        text_format(text, "    clReleaseMemObject(%s_pixels);\n", name);
}

static void add_memory(const struct repro *repro, size_t index)
{
    const struct stored_memory *memory = &repro->launch->memories[index];
    struct name name = memory_name(repro->launch, index);
    struct text *text = repro->text;
    text_add(text, index ? "    data = " : "    void *data = ");
    add_load(repro, memory, memory->before.file);
    text_add(text, ";\n");
    if (memory->kind == MEMORY_IMAGE)
        add_image(text, memory, name.text);
    else if (memory->kind == MEMORY_BUFFER)
        text_format(text,
                    "    cl_mem %s = clCreateBuffer(context, %s | CL_MEM_COPY_HOST_PTR,\n"
                    "        %zu, data, &status);\n    check(status, \"clCreateBuffer\");\n",
                    name.text, memory->access->name, memory->size);
    else
        text_format(text,
                    "    check(clEnqueueSVMMemcpy(queue, CL_TRUE, %s, data, %zu, 0, NULL, NULL),\n"
                    "        \"clEnqueueSVMMemcpy\");\n",
                    name.text, memory->size);
    text_add(text, "    free(data);\n\n");
}

/* False if only its bytes can say what it is. */
static bool add_number(const struct repro *repro, const struct stored_argument *argument,
                       const char *name)
{
    const struct element *element = argument->element;
    struct vector_type type = vector_type_named(argument->type);
    if (!type.width && element && element->field_count == 1 && !*element->fields[0].name)
        type = (struct vector_type){element->fields[0].scalar, element->fields[0].count};
    const struct scalar_entry *scalar = &scalar_table[type.scalar];
    bool is_plain =
        type.width && vector_type_size(type) == argument->size && type.scalar != SCALAR_HALF;
    for (size_t i = 0; is_plain && i < type.width; i++) {
        double value = scalar_value(type.scalar, argument->bytes + i * scalar->size);
        is_plain = scalar->is_real ? isfinite(value) && !(value == 0 && signbit(value))
                                   : fabs(value) <= UINT32_MAX;
    }
    if (!is_plain)
        return false;
    text_format(repro->text, "    cl_%s%.0u %s = ", scalar->name, type.width > 1 ? type.width : 0,
                name);
    for (size_t i = 0; i < type.width; i++) {
        text_add(repro->text, i ? ", " : type.width > 1 ? "{{" : "");
        text_add_scalar(repro->text, type.scalar, argument->bytes + i * scalar->size);
    }
    text_add(repro->text, type.width > 1 ? "}};\n" : ";\n");
    return true;
}

static void add_value(const struct repro *repro, const struct stored_argument *argument,
                      const char *name)
{
    if (add_number(repro, argument, name))
        return;
    text_format(repro->text, "    unsigned char %s[] = {", name);
    for (size_t i = 0; i < argument->size; i++)
        text_format(repro->text, "%s0x%02x,", i % 12 ? " " : "\n        ", argument->bytes[i]);
    text_add(repro->text, "\n    };\n");
    if (repro->allocation_count)
        text_format(repro->text, "    relocate(%s, sizeof %s);\n", name, name);
}

static void add_argument(const struct repro *repro, size_t index)
{
    const struct stored_launch *launch = repro->launch;
    const struct stored_argument *argument = &launch->arguments[index];
    struct text *text = repro->text;
    struct name name = name_of(argument, index, "arg");
    if (argument->kind == STORED_LOCAL || argument->kind == STORED_NULL) {
        text_format(text,
                    "    check(clSetKernelArg(kernel, %zu, %zu, NULL), \"clSetKernelArg\");\n",
                    index, argument->kind == STORED_LOCAL ? argument->size : sizeof(void *));
        return;
    }
    if (argument->kind == STORED_VALUE) {
        add_value(repro, argument, name.text);
    } else if (argument->kind == STORED_SAMPLER) {
        text_format(text,
                    "    cl_sampler %s = clCreateSampler(context, %s, %s,\n        %s, &status);\n"
                    "    check(status, \"clCreateSampler\");\n",
                    name.text, argument->is_normalized ? "CL_TRUE" : "CL_FALSE",
                    argument->addressing->name, argument->filter->name);
    } else if (is_sub_buffer(launch, argument)) {
        text_format(text,
                    "    cl_mem %s = clCreateSubBuffer(%s, 0, CL_BUFFER_CREATE_TYPE_REGION,\n"
                    "        &(cl_buffer_region){%zu, %zu}, &status);\n"
                    "    check(status, \"clCreateSubBuffer\");\n",
                    name.text, memory_name(launch, argument->memory).text, argument->offset,
                    argument->size);
    } else {
        name = memory_name(launch, argument->memory);
    }
    if (argument->kind == STORED_MEMORY && memory_has_address(&launch->memories[argument->memory]))
        text_format(text,
                    "    check(clSetKernelArgSVMPointer(kernel, %zu, %s + %zu), "
                    "\"clSetKernelArgSVMPointer\");\n",
                    index, name.text, argument->offset);
    else
        text_format(text,
                    "    check(clSetKernelArg(kernel, %zu, sizeof %s, &%s), \"clSetKernelArg\");\n",
                    index, name.text, name.text);
}

static void add_sizes(struct text *text, const char *name, const size_t *sizes, size_t count)
{
    text_format(text, "    const size_t %s[] = {", name);
    for (size_t i = 0; i < count; i++)
        text_format(text, "%s%zu", i ? ", " : "", sizes[i]);
    text_add(text, "};\n");
}

static void add_launch(const struct repro *repro)
{
    const struct stored_launch *launch = repro->launch;
    struct text *text = repro->text;
    bool has_offset = launch->offset[0] || launch->offset[1] || launch->offset[2];
    for (size_t i = 0, count = 0; i < launch->memory_count; i++)
        if (memory_has_address(&launch->memories[i]))
            text_format(text, "%s%s", count++ ? ", " : "    void *shared[] = {",
                        memory_name(launch, i).text);
    if (repro->allocation_count)
        text_add(text, "};\n    clSetKernelExecInfo(kernel, CL_KERNEL_EXEC_INFO_SVM_PTRS, "
                       "sizeof shared, shared);\n");
    text_add_char(text, '\n');
    if (has_offset)
        add_sizes(text, "offset", launch->offset, launch->dimensions);
    add_sizes(text, "global", launch->global, launch->dimensions);
    if (launch->has_local)
        add_sizes(text, "local", launch->local, launch->dimensions);
    text_format(text,
                "    check(clEnqueueNDRangeKernel(queue, kernel, %u, %s, global, %s, 0, NULL, "
                "NULL),\n        \"clEnqueueNDRangeKernel\");\n"
                "    check(clFinish(queue), \"clFinish\");\n\n    int differs = 0;\n",
                launch->dimensions, has_offset ? "offset" : "NULL",
                launch->has_local ? "local" : "NULL");
}

static void add_result(const struct repro *repro, size_t index)
{
    const struct stored_memory *memory = &repro->launch->memories[index];
    const struct stored_argument *argument = argument_of_memory(repro->launch, index);
    const size_t *extent = memory->image.extent;
    struct name name = memory_name(repro->launch, index);
    enum scalar scalar = compared_as(repro->launch, index);
    struct text *text = repro->text;
    text_format(text, "    data = malloc(%zu);\n    check(", memory->size);
    if (memory->kind == MEMORY_IMAGE)
        text_format(text,
                    "clEnqueueReadImage(queue, %s, CL_TRUE, (size_t[]){0, 0, 0},\n"
                    "        (size_t[]){%zu, %zu, %zu}, 0, 0, data",
                    name.text, extent[0], extent[1], extent[2]);
    else if (memory->kind == MEMORY_BUFFER)
        text_format(text, "clEnqueueReadBuffer(queue, %s, CL_TRUE, 0, %zu, data", name.text,
                    memory->size);
    else
        text_format(text, "clEnqueueSVMMemcpy(queue, CL_TRUE, data, %s, %zu", name.text,
                    memory->size);
    text_format(text,
                ", 0, NULL, NULL),\n        \"reading the result\");\n    differs |= compare_%ss(",
                scalar == SCALAR_UCHAR ? "byte" : scalar_table[scalar].name);
    add_literal(text, argument && argument->name ? argument->name : name.text);
    text_add(text, ", data, ");
    add_load(repro, memory, memory->after.file);
    text_format(text, ", %zu);\n", memory->size / scalar_table[scalar].size);
}

static void add_releases(struct text *text, const struct stored_launch *launch)
{
    text_add_char(text, '\n');
    for (size_t i = 0; i < launch->argument_count; i++) {
        const struct stored_argument *argument = &launch->arguments[i];
        if (argument->kind == STORED_SAMPLER || is_sub_buffer(launch, argument))
            text_format(text, "    clRelease%s(%s);\n",
                        argument->kind == STORED_SAMPLER ? "Sampler" : "MemObject",
                        name_of(argument, i, "arg").text);
    }
    for (size_t i = 0; i < launch->memory_count; i++)
        text_format(text, "    %s%s);\n",
                    memory_has_address(&launch->memories[i]) ? "clSVMFree(context, "
                                                             : "clReleaseMemObject(",
                    memory_name(launch, i).text);
    text_add(text, "    clReleaseKernel(kernel);\n    clReleaseProgram(program);\n"
                   "    clReleaseCommandQueue(queue);\n    clReleaseContext(context);\n"
                   "    return differs;\n}\n");
}

void capture_add_repro(struct text *text, const struct stored_launch *launch)
{
    struct repro repro = {text, launch, 0};
    for (size_t i = 0; i < launch->memory_count; i++)
        repro.allocation_count += memory_has_address(&launch->memories[i]);
    add_helpers(&repro);
    text_add(text, repro_main_opening);
    (launch->code.kind == CODE_LINKED ? add_link : add_build)(text, &launch->code);
    text_add(text, "    cl_kernel kernel = clCreateKernel(program, ");
    add_literal(text, launch->kernel);
    text_add(text, ", &status);\n    check(status, \"clCreateKernel\");\n\n");
    add_allocations(&repro);
    for (size_t i = 0; i < launch->memory_count; i++)
        add_memory(&repro, i);
    for (size_t i = 0; i < launch->argument_count; i++)
        add_argument(&repro, i);
    add_launch(&repro);
    for (size_t i = 0; i < launch->memory_count; i++)
        if (launch->memories[i].has_after)
            add_result(&repro, i);
    add_releases(text, launch);
}
