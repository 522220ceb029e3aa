#include "layer/checks/images.h"
#include "layer/checks/portability.h"
#include "layer/checks/properties.h"

#include <inttypes.h>

void check_sampler_creation(struct call *call, const struct context *context, uint64_t normalized,
                            uint64_t addressing, uint64_t filter)
{
    check_feature(call, context->features, FEATURE_IMAGES, RULE_API_PARAMETER,
                  CL_INVALID_OPERATION);
    if (normalized > CL_TRUE)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "normalized_coords is %" PRIu64 ", but must be CL_TRUE or CL_FALSE", normalized);
    if (addressing < CL_ADDRESS_NONE || addressing > CL_ADDRESS_MIRRORED_REPEAT)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "addressing_mode is %s, which is no CL_ADDRESS mode",
                  NAMED(FORM_ENUM, addressing));
    if (filter != CL_FILTER_NEAREST && filter != CL_FILTER_LINEAR)
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "filter_mode is %s, which is no CL_FILTER mode", NAMED(FORM_ENUM, filter));
    if (!normalized &&
        (addressing == CL_ADDRESS_REPEAT || addressing == CL_ADDRESS_MIRRORED_REPEAT))
        violation(call, RULE_API_PARAMETER, CL_INVALID_VALUE,
                  "addressing_mode is %s, which needs normalized_coords to be CL_TRUE",
                  NAMED(FORM_ENUM, addressing));
}

void check_sampler_properties(struct call *call, const struct context *context,
                              const cl_sampler_properties *properties)
{
    struct property known[] = {
        {.name = CL_SAMPLER_NORMALIZED_COORDS, .value = CL_TRUE},
        {.name = CL_SAMPLER_ADDRESSING_MODE, .value = CL_ADDRESS_CLAMP},
        {.name = CL_SAMPLER_FILTER_MODE, .value = CL_FILTER_NEAREST},
        {.name = CL_SAMPLER_MIP_FILTER_MODE},
        {.name = CL_SAMPLER_LOD_MIN},
        {.name = CL_SAMPLER_LOD_MAX},
    };
    check_properties(call, "sampler_properties", PROPERTIES(properties), CL_INVALID_VALUE, known,
                     COUNT_OF(known));
    check_sampler_creation(call, context, known[0].value, known[1].value, known[2].value);
}
