#include "layer/checks/memory_objects.h"

#include "layer/base/driver.h"
#include "layer/checks/host_ranges.h"
#include "layer/checks/portability.h"
#include "layer/checks/properties.h"
#include "layer/state/devices.h"
#include "layer/state/memory.h"

#include <inttypes.h>

static bool has_several(cl_mem_flags flags)
{
    return flags & (flags - 1);
}

OUT_OF_LINE static void check_several_flags(struct call *call, cl_mem_flags flags)
{
    const cl_mem_flags svm_only = CL_MEM_SVM_FINE_GRAIN_BUFFER | CL_MEM_SVM_ATOMICS;
    cl_mem_flags conflict = 0;
    if (has_several(flags & KERNEL_ACCESS_FLAGS))
        conflict = flags & KERNEL_ACCESS_FLAGS;
    else if (has_several(flags & HOST_ACCESS_FLAGS))
        conflict = flags & HOST_ACCESS_FLAGS;
    else if ((flags & CL_MEM_USE_HOST_PTR) && has_several(flags & HOST_POINTER_FLAGS))
        conflict = flags & HOST_POINTER_FLAGS;
    if (conflict)
        violation(call, RULE_MEMORY_FLAGS, CL_INVALID_VALUE,
                  "flags has %s, which exclude each other", NAMED(FORM_MEM_FLAGS, conflict));
    if ((flags & svm_only) && call->function != API_clSVMAlloc)
        violation(call, RULE_MEMORY_FLAGS, CL_INVALID_VALUE,
                  "flags has %s, which only clSVMAlloc takes",
                  NAMED(FORM_MEM_FLAGS, flags & svm_only));
}

void check_memory_flags(struct call *call, cl_mem_flags flags)
{
    if (has_several(flags) || flags > CL_MEM_HOST_NO_ACCESS)
        check_several_flags(call, flags);
}

void explain_memory_flags(struct call *call, cl_mem_flags flags)
{
    if (!call->explained && call->status == CL_INVALID_VALUE &&
        (flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        explanation(call, RULE_MEMORY_FLAGS, LEVEL_ERROR,
                    "flags is %s, with bits that are neither the core's nor this driver's",
                    NAMED(FORM_MEM_FLAGS, flags));
}

void check_host_pointer(struct call *call, cl_mem_flags flags, const void *host_ptr, size_t size)
{
    cl_mem_flags asks = flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR);
    if (LIKELY(!asks && !host_ptr) || (flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        return;
    const struct memory *block = host_ptr ? ranges_find_allocation(host_ptr, 1) : NULL;
    if (!host_ptr)
        report_help(violation(call, RULE_MEMORY_FLAGS, CL_INVALID_HOST_PTR,
                              "flags has %s, but host_ptr is NULL", NAMED(FORM_MEM_FLAGS, asks)),
                    "pass the data, or drop the flag");
    else if (!asks)
        report_help(violation(call, RULE_MEMORY_FLAGS, CL_INVALID_HOST_PTR,
                              "host_ptr is not NULL, but flags (%s) has neither "
                              "CL_MEM_COPY_HOST_PTR nor CL_MEM_USE_HOST_PTR",
                              NAMED(FORM_MEM_FLAGS, flags)),
                    "add CL_MEM_COPY_HOST_PTR to start with that data, or pass NULL");
    else if (block && size > block->size - (size_t)((const char *)host_ptr - block->host))
        report_object(violation(call, RULE_MEMORY_SIZE, CL_INVALID_BUFFER_SIZE,
                                "size is %zu, which runs past the end of %s at host_ptr, "
                                "which has %zu bytes",
                                size, NAME(block), block->size),
                      block);
    else if (!block)
        check_host_range(call, "host_ptr", host_ptr, size, CL_INVALID_HOST_PTR);
}

void check_allocation_size(struct call *call, const struct context *context, size_t size,
                           bool has_vendor_flags, cl_int invalid)
{
    if (!size)
        report_help(violation(call, RULE_MEMORY_SIZE, invalid, "size is 0"),
                    "allocate at least one element; a kernel's pointer parameter also takes NULL");
    else if (size > context->largest_allocation && context->largest_allocation &&
             (!has_vendor_flags || size > SIZE_MAX / 2))
        report_help(violation(call, RULE_MEMORY_SIZE, invalid,
                              "size is %zu, but CL_DEVICE_MAX_MEM_ALLOC_SIZE is %" PRIu64, size,
                              context->largest_allocation),
                    size > SIZE_MAX / 2 ? "that is a negative number turned into a size_t"
                                        : "split the data over several allocations");
    else if (checks_portability())
        portable_limit(call, LIMIT_MAX_MEM_ALLOC_SIZE, size, "size");
}

bool check_memory_properties(struct call *call, const cl_mem_properties *properties)
{
    return !properties || check_properties(call, "properties", PROPERTIES(properties),
                                           CL_INVALID_PROPERTY, NULL, 0);
}

void check_buffer_creation(struct call *call, const struct context *context,
                           const cl_mem_properties *properties, cl_mem_flags flags, size_t size,
                           const void *host_ptr)
{
    check_memory_flags(call, flags);
    if (!check_memory_properties(call, properties) || (flags & ~(cl_mem_flags)CORE_MEMORY_FLAGS))
        return;
    check_allocation_size(call, context, size, false, CL_INVALID_BUFFER_SIZE);
    check_host_pointer(call, flags, host_ptr, size);
}

void check_flags_against_parent(struct call *call, cl_mem_flags flags, const struct memory *parent)
{
    cl_mem_flags limits = parent->flags & (CL_MEM_READ_ONLY | CL_MEM_WRITE_ONLY), conflict = 0;
    cl_mem_flags host_limits = parent->flags & HOST_ACCESS_FLAGS;
    if (limits)
        conflict = flags & KERNEL_ACCESS_FLAGS & ~limits;
    if (host_limits && !conflict) {
        conflict = flags & (CL_MEM_HOST_READ_ONLY | CL_MEM_HOST_WRITE_ONLY) & ~host_limits;
        limits = host_limits;
    }
    if (conflict)
        report_object(violation(call, RULE_MEMORY_FLAGS, CL_INVALID_VALUE,
                                "flags has %s, but %s was created with %s",
                                NAMED(FORM_MEM_FLAGS, conflict), NAME(parent),
                                NAMED(FORM_MEM_FLAGS, limits)),
                      parent);
    if (flags & HOST_POINTER_FLAGS)
        violation(call, RULE_MEMORY_FLAGS, CL_INVALID_VALUE,
                  "flags has %s, which can only be inherited from %s",
                  NAMED(FORM_MEM_FLAGS, flags & HOST_POINTER_FLAGS), NAME(parent));
}

static void check_origin(struct call *call, const struct memory *buffer, size_t origin)
{
    const struct context *context = buffer->object.context;
    uint64_t bits = UINT64_MAX;
    for (size_t i = 0; i < context->device_count; i++)
        bits = smaller(bits, device_limit(context->devices[i], LIMIT_MEM_BASE_ADDR_ALIGN));
    if (bits >= 8 && origin % (bits / 8))
        report_help(
            report_object(violation(call, RULE_MEMORY_ALIGNMENT, CL_MISALIGNED_SUB_BUFFER_OFFSET,
                                    "origin %zu is not a multiple of %" PRIu64
                                    " bytes, as CL_DEVICE_MEM_BASE_ADDR_ALIGN (%" PRIu64
                                    " bits) requires",
                                    origin, bits / 8, bits),
                          buffer),
            "round the origin up to %" PRIu64, (origin / (bits / 8) + 1) * (bits / 8));
    else if (checks_portability())
        portable_sub_buffer_origin(call, origin);
}

void check_sub_buffer_creation(struct call *call, const struct memory *buffer, cl_mem_flags flags,
                               cl_buffer_create_type type, const cl_buffer_region *region)
{
    if (memory_is_sub_buffer(buffer))
        report_help(
            report_object(violation(call, RULE_OBJECT_INVALID, CL_INVALID_MEM_OBJECT,
                                    "buffer is %s, which is itself a sub-buffer", NAME(buffer)),
                          buffer),
            "make it from %s, with %zu added to the origin", NAME(buffer->root), buffer->origin);
    check_memory_flags(call, flags);
    check_flags_against_parent(call, flags, buffer);
    if (type != CL_BUFFER_CREATE_TYPE_REGION) {
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "buffer_create_type is %s, but must be CL_BUFFER_CREATE_TYPE_REGION",
                  NAMED(FORM_ENUM, type));
        return;
    }
    if (!region->size)
        violation(call, RULE_MEMORY_SIZE, CL_INVALID_BUFFER_SIZE,
                  "the size in buffer_create_info is 0");
    if (add_sizes(region->origin, region->size) > buffer->size)
        report_object(violation(call, RULE_MEMORY_BOUNDS, CL_INVALID_VALUE,
                                "size %zu at origin %zu does not fit in %s, which has %zu bytes",
                                region->size, region->origin, NAME(buffer), buffer->size),
                      buffer);
    check_origin(call, buffer, region->origin);
}

void check_pipe_creation(struct call *call, const struct context *context, cl_mem_flags flags,
                         cl_uint packet_size, cl_uint packet_count,
                         const cl_pipe_properties *properties)
{
    cl_uint largest = 0;
    check_feature(call, context->features, FEATURE_PIPES, RULE_API_PARAMETER, CL_INVALID_OPERATION);
    if (flags & ~(cl_mem_flags)(CL_MEM_READ_WRITE | CL_MEM_HOST_NO_ACCESS) &&
        !context_has_extension(context, "cl_intel_fpga_host_pipe"))
        violation(call, RULE_MEMORY_FLAGS, CL_INVALID_VALUE,
                  "flags is %s, but a pipe takes only CL_MEM_READ_WRITE and CL_MEM_HOST_NO_ACCESS",
                  NAMED(FORM_MEM_FLAGS, flags));
    if (properties)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE, "properties must be NULL");
    if (!packet_size || !packet_count)
        violation(call, RULE_MEMORY_SIZE, CL_INVALID_PIPE_SIZE, "%s is 0",
                  packet_size ? "pipe_max_packets" : "pipe_packet_size");
    for (size_t i = 0; i < context->device_count && !call->invalid; i++) {
        cl_uint limit = UINT32_MAX;
        driver.clGetDeviceInfo(HANDLE(context->devices[i]), CL_DEVICE_PIPE_MAX_PACKET_SIZE,
                               sizeof limit, &limit, NULL);
        largest = limit > largest ? limit : largest;
    }
    if (largest && packet_size > largest)
        violation(call, RULE_MEMORY_SIZE, CL_INVALID_PIPE_SIZE,
                  "pipe_packet_size is %u, but CL_DEVICE_PIPE_MAX_PACKET_SIZE is %u", packet_size,
                  largest);
}
