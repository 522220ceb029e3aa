/* Checks of the creation of images and samplers, and of the commands on images. */
#ifndef CLDIAG_CHECK_IMAGES_H
#define CLDIAG_CHECK_IMAGES_H

#include "layer/report/report.h"
#include "layer/state/command.h"

void check_image_creation(struct call *call, const struct context *context,
                          const cl_mem_properties *properties, cl_mem_flags flags,
                          const cl_image_format *format, const cl_image_desc *description,
                          const void *host_ptr);
void check_format_query(struct call *call, cl_mem_flags flags, cl_mem_object_type type,
                        cl_uint room, const cl_image_format *formats);

void check_sampler_creation(struct call *call, const struct context *context, uint64_t normalized,
                            uint64_t addressing, uint64_t filter);
void check_sampler_properties(struct call *call, const struct context *context,
                              const cl_sampler_properties *properties);

/* In a context of several devices, the image may suit only some. */
void check_image_on_device(struct call *call, const struct memory *image,
                           const struct device *device);
void check_image_transfer(struct command *command, struct memory *image, unsigned use,
                          const size_t *origin, const size_t *region, size_t row_pitch,
                          size_t slice_pitch, const void *ptr);
void check_image_copy(struct command *command, struct memory *source, struct memory *target,
                      const size_t *source_origin, const size_t *target_origin,
                      const size_t *region);
void check_image_fill(struct command *command, struct memory *image, const size_t *origin,
                      const size_t *region);
/* `use` is the image's. */
void check_image_buffer_copy(struct command *command, struct memory *image, unsigned use,
                             struct memory *buffer, const size_t *origin, const size_t *region,
                             size_t offset);
void check_image_map(struct command *command, struct memory *image, cl_map_flags flags,
                     const size_t *origin, const size_t *region, const size_t *slice_pitch);

static inline bool image_has_slices(cl_mem_object_type type)
{
    return type == CL_MEM_OBJECT_IMAGE3D || type == CL_MEM_OBJECT_IMAGE2D_ARRAY ||
           type == CL_MEM_OBJECT_IMAGE1D_ARRAY;
}

#endif
