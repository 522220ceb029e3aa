#include "layer/source/device_macros.h"

#include "text/text.h"

/* Headers shared with the host or with CUDA test these to tell where they are compiled. */
static const char *const always[] = {"__OPENCL_VERSION__", "__FILE__", "__LINE__"};
static const char *const never[] = {
    "__cplusplus", "__OPENCL_CPP_VERSION__", "__CUDACC__",      "__CUDACC_RTC__",
    "__HIPCC__",   "__METAL_VERSION__",      "__METAL_MACOS__", "__METAL__"};

static const char *const device_prefixes[] = {
    "__",     "cl_",  "cles_", "CL_",  "CLK_", "_CL_", "FP_FAST_", "FP_ILOGB", "POCL_",   "LLVM_",
    "CLANG_", "M_PI", "M_LOG", "M_LN", "M_1_", "M_2_", "M_SQRT",   "M_E_",     "HUGE_VAL"};
static const char *const device_names[] = {
    "NULL",        "MAXFLOAT",        "INFINITY",         "NAN",          "M_E",
    "CHAR_BIT",    "_LP64",           "_ILP32",           "linux",        "unix",
    "kernel_exec", "ATOMIC_VAR_INIT", "ATOMIC_FLAG_INIT", "MAX_WORK_DIM", "true",
    "false",       "inline"};
static const char *const limit_types[] = {"FLT_",  "DBL_",   "HALF_", "CHAR_", "SCHAR_", "UCHAR_",
                                          "SHRT_", "USHRT_", "INT_",  "UINT_", "LONG_",  "ULONG_"};
static const char *const limits[] = {"MAX",        "MIN",        "DIG",     "MANT_DIG", "RADIX",
                                     "MAX_10_EXP", "MIN_10_EXP", "MAX_EXP", "MIN_EXP",  "EPSILON"};

static bool is_among(struct span name, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (span_is(name, names[i]))
            return true;
    return false;
}

/* Programs take reserved names for these, such as __COMMON_H__. */
static bool is_include_guard(struct span name)
{
    static const char *const endings[] = {"_H",   "_h",   "_HPP",   "_CL",     "_cl",
                                          "_CLH", "_INC", "_GUARD", "INCLUDED"};
    while (span_ends(name, "_"))
        name.length--;
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (span_ends(name, endings[i]))
            return true;
    return false;
}

enum predefined device_macro(struct span name)
{
    if (is_among(name, always, COUNT_OF(always)))
        return PREDEFINED_ALWAYS;
    /* M_PI_H is the constant for half. */
    if (is_among(name, never, COUNT_OF(never)) ||
        (!span_starts(name, "M_") && is_include_guard(name)))
        return PREDEFINED_NEVER;
    for (size_t i = 0; i < COUNT_OF(device_prefixes); i++)
        if (span_starts(name, device_prefixes[i]))
            return PREDEFINED_MAYBE;
    for (size_t i = 0; i < COUNT_OF(limit_types); i++) {
        struct span rest = name;
        if (span_take(&rest, limit_types[i]) && is_among(rest, limits, COUNT_OF(limits)))
            return PREDEFINED_MAYBE;
    }
    return is_among(name, device_names, COUNT_OF(device_names)) ? PREDEFINED_MAYBE
                                                                : PREDEFINED_NEVER;
}
