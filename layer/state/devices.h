/* Platforms, devices and contexts: the facts that the layer asks of the driver once. */
#ifndef CLDIAG_DEVICES_H
#define CLDIAG_DEVICES_H

#include "layer/state/objects.h"

/* These give shadows to whatever the driver lists. */
void platforms_discover(void);
void devices_discover(cl_platform_id platform, cl_device_type type);
void devices_discover_all(void);

/* Around each call in which a driver may start its devices. */
void device_listing_begin(void);
void device_listing_end(void);

/* `parent` and `created` are NULL for a root device. */
struct device *device_create(cl_device_id handle, struct device *parent,
                             const struct stack *created);
void device_destroy(struct device *device);

static inline uint64_t device_limit(const struct device *device, enum limit limit)
{
    return device->facts.profile.limits[limit];
}

/* False if the version is unknown. */
static inline bool device_is_before(const struct device *device, unsigned version)
{
    return device->facts.profile.version && device->facts.profile.version < version;
}

/* A platform may be ahead of its devices, and then runs its own version's calls on them. */
static inline bool driver_is_before(const struct device *device, unsigned version)
{
    const struct platform *platform = device->facts.platform;
    return device_is_before(device, version) && !(platform && platform->version >= version);
}

static inline const char *device_title(const struct device *device)
{
    return device->facts.profile.name;
}

struct context *context_create(cl_context handle, const struct stack *created);
void context_destroy(struct context *context);
/* The place of the device, or of the device it was split from, in the context; -1 if neither. */
OUT_OF_LINE int context_device_index(const struct context *context, const struct device *device);
/* The devices as bits; all of the context's for an empty list. Devices past the 64th share a bit.
 */
uint64_t context_device_bits(const struct context *context, cl_uint count,
                             const cl_device_id *list);
/* The context's devices that are parts of the same root device as this one. */
uint64_t context_family_bits(const struct context *context, const struct device *device);
bool context_has_extension(const struct context *context, const char *extension);
/* The highest of its devices' limits, or 0 if one is unknown. */
uint64_t context_limit(const struct context *context, enum limit limit);

static inline uint64_t device_bit(size_t index)
{
    return UINT64_C(1) << smaller(index, 63);
}

struct platform *object_platform(const struct object *object);

#endif
