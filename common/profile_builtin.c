#include "common/profile_builtin.h"

#define OPENCL_C_UP_TO_1_2 (UINT64_C(1) << 10 | UINT64_C(1) << 11 | UINT64_C(1) << 12)
#define OPENCL_C_3_0 (UINT64_C(1) << 30)

/* Every device since OpenCL 1.1 lists these. */
#define REQUIRED_EXTENSIONS                                                                        \
    "cl_khr_byte_addressable_store cl_khr_global_int32_base_atomics "                              \
    "cl_khr_global_int32_extended_atomics cl_khr_local_int32_base_atomics "                        \
    "cl_khr_local_int32_extended_atomics"

/* The full profile's minimums. The specification's work-group size of 1 would flag every program,
 * so it is left out. Images are optional, so they have no limits here. */
#define MINIMUM_LIMITS(allocation_mib)                                                             \
    {                                                                                              \
        [LIMIT_LOCAL_MEM_SIZE] = 32 << 10, [LIMIT_MAX_CONSTANT_BUFFER_SIZE] = 64 << 10,            \
        [LIMIT_MAX_CONSTANT_ARGS] = 8, [LIMIT_MAX_PARAMETER_SIZE] = 1024,                          \
        [LIMIT_MAX_MEM_ALLOC_SIZE] = (allocation_mib) << 20,                                       \
        [LIMIT_MEM_BASE_ADDR_ALIGN] = 1024, /* A long16. */                                        \
    }

const struct profile builtin_profiles[] = {
    /* A test compares this with config/profiles/nvidia-h200.txt. */
    {
        .name = "nvidia-h200",
        .extensions = "cl_khr_global_int32_base_atomics cl_khr_global_int32_extended_atomics "
                      "cl_khr_local_int32_base_atomics cl_khr_local_int32_extended_atomics "
                      "cl_khr_fp64 cl_khr_3d_image_writes cl_khr_byte_addressable_store cl_khr_icd "
                      "cl_nv_compiler_options cl_nv_device_attribute_query cl_nv_pragma_unroll "
                      "cl_nv_copy_opts cl_khr_gl_event cl_nv_create_buffer "
                      "cl_khr_int64_base_atomics cl_khr_int64_extended_atomics "
                      "cl_nv_kernel_attribute cl_khr_device_uuid cl_khr_pci_bus_info "
                      "cl_khr_external_semaphore cl_khr_external_memory "
                      "cl_khr_external_semaphore_opaque_fd cl_khr_external_memory_opaque_fd "
                      "cl_khr_semaphore",
        .version = 30,
        .languages = OPENCL_C_UP_TO_1_2 | OPENCL_C_3_0,
        .features = FEATURE_IMAGES | FEATURE_FP64 | FEATURE_SVM | FEATURE_OUT_OF_ORDER |
                    FEATURE_INT64 | FEATURE_3D_IMAGE_WRITES,
        .limits =
            {
                [LIMIT_MAX_WORK_GROUP_SIZE] = 1024,
                [LIMIT_MAX_WORK_ITEM_SIZE_0] = 1024,
                [LIMIT_MAX_WORK_ITEM_SIZE_1] = 1024,
                [LIMIT_MAX_WORK_ITEM_SIZE_2] = 64,
                [LIMIT_LOCAL_MEM_SIZE] = 49152,
                [LIMIT_MAX_CONSTANT_BUFFER_SIZE] = 65536,
                [LIMIT_MAX_CONSTANT_ARGS] = 9,
                [LIMIT_MAX_PARAMETER_SIZE] = 32764,
                [LIMIT_MAX_MEM_ALLOC_SIZE] = UINT64_C(37527470080),
                [LIMIT_MEM_BASE_ADDR_ALIGN] = 4096,
                [LIMIT_IMAGE2D_MAX_WIDTH] = 32768,
                [LIMIT_IMAGE2D_MAX_HEIGHT] = 32768,
                [LIMIT_IMAGE3D_MAX_WIDTH] = 16384,
                [LIMIT_IMAGE3D_MAX_HEIGHT] = 16384,
                [LIMIT_IMAGE3D_MAX_DEPTH] = 16384,
                [LIMIT_IMAGE_MAX_BUFFER_SIZE] = 268435456,
                [LIMIT_IMAGE_MAX_ARRAY_SIZE] = 2048,
                [LIMIT_MAX_READ_IMAGE_ARGS] = 256,
                [LIMIT_MAX_WRITE_IMAGE_ARGS] = 32,
                [LIMIT_MAX_SAMPLERS] = 32,
            },
    },
    {
        .name = "minimum-1.2",
        .extensions = REQUIRED_EXTENSIONS,
        .version = 12,
        .languages = OPENCL_C_UP_TO_1_2,
        .features = FEATURE_INT64,
        .limits = MINIMUM_LIMITS(128),
    },
    {
        .name = "minimum-3.0",
        .extensions = REQUIRED_EXTENSIONS,
        .version = 30,
        .languages = OPENCL_C_UP_TO_1_2 | OPENCL_C_3_0,
        .features = FEATURE_INT64,
        .limits = MINIMUM_LIMITS(32),
    },
    /* The embedded profile's table. It may also lack a compiler, which would flag every build. */
    {
        .name = "minimum-embedded",
        .extensions = "cl_khr_byte_addressable_store",
        .version = 12,
        .languages = OPENCL_C_UP_TO_1_2,
        .limits =
            {
                [LIMIT_LOCAL_MEM_SIZE] = 1 << 10,
                [LIMIT_MAX_CONSTANT_BUFFER_SIZE] = 1 << 10,
                [LIMIT_MAX_CONSTANT_ARGS] = 4,
                [LIMIT_MAX_PARAMETER_SIZE] = 256,
                [LIMIT_MAX_MEM_ALLOC_SIZE] = 1 << 20,
                [LIMIT_MEM_BASE_ADDR_ALIGN] = 512, /* An int16. */
            },
    },
};

const size_t builtin_profile_count = COUNT_OF(builtin_profiles);
