#include "layer/source/optional_words.h"

#include "layer/source/lexer.h"
#include "layer/source/types.h"
#include "text/text.h"

/* The first prefix that fits decides. */
static const struct {
    const char *prefix;
    const char *need;
} optional_functions[] = {
    {"work_group_barrier", NULL},
    {"work_group_", "__opencl_c_work_group_collective_functions"},
    {"sub_group_shuffle_up", "cl_khr_subgroup_shuffle_relative"},
    {"sub_group_shuffle_down", "cl_khr_subgroup_shuffle_relative"},
    {"sub_group_shuffle", "cl_khr_subgroup_shuffle"},
    {"sub_group_elect", "cl_khr_subgroup_non_uniform_vote"},
    {"sub_group_non_uniform_a", "cl_khr_subgroup_non_uniform_vote"},
    {"sub_group_non_uniform_broadcast", "cl_khr_subgroup_ballot"},
    {"sub_group_non_uniform_", "cl_khr_subgroup_non_uniform_arithmetic"},
    {"sub_group_broadcast_first", "cl_khr_subgroup_ballot"},
    {"sub_group_ballot", "cl_khr_subgroup_ballot"},
    {"sub_group_inverse_ballot", "cl_khr_subgroup_ballot"},
    {"sub_group_clustered_rotate", "cl_khr_subgroup_rotate"},
    {"sub_group_rotate", "cl_khr_subgroup_rotate"},
    {"sub_group_clustered_", "cl_khr_subgroup_clustered_reduce"},
    {"sub_group_", "__opencl_c_subgroups"},
    {"get_sub_group_", "__opencl_c_subgroups"},
    {"get_num_sub_groups", "__opencl_c_subgroups"},
    {"get_max_sub_group_size", "__opencl_c_subgroups"},
    {"get_enqueued_num_sub_groups", "__opencl_c_subgroups"},
    {"intel_sub_group_", "cl_intel_subgroups"},
    {"to_global", "__opencl_c_generic_address_space"},
    {"to_local", "__opencl_c_generic_address_space"},
    {"to_private", "__opencl_c_generic_address_space"},
    {"get_fence", "__opencl_c_generic_address_space"},
    {"read_pipe", "__opencl_c_pipes"},
    {"write_pipe", "__opencl_c_pipes"},
    {"enqueue_kernel", "__opencl_c_device_enqueue"},
    {"enqueue_marker", "__opencl_c_device_enqueue"},
    {"get_default_queue", "__opencl_c_device_enqueue"},
};

static bool is_qualifier(const struct token *token)
{
    return token->code == T_QUALIFIER || token->code == T_CONSTANT;
}

/* Without the extension, half may only be pointed to. */
static bool is_half_value(const struct token *half)
{
    const struct token *previous = half - 1, *next = half + 1;
    while (is_qualifier(previous))
        previous--;
    if (next->code == ')')
        return previous->code == '(' && previous[-1].code != T_SIZEOF;
    return previous->code != T_TYPEDEF && next->code == T_NAME && !(next->flags & TOKEN_OPAQUE) &&
           next[1].code != '[';
}

/* Without the extension, a name such as half2 is free for a variable. */
static bool is_half_vector(const struct token *name)
{
    return is_word(name + 1) || (name[1].code == '*' && is_qualifier(name - 1)) ||
           (name[1].code == ')' && name[2].code == '(' && name[-1].code == '(' &&
            !is_word(name - 2));
}

/* The type in convert_TYPE_sat or as_TYPE; empty for any other function. */
static struct span converted_type(const struct token *function)
{
    struct span name = token_text(function);
    if (function->symbol->function || (!span_take(&name, "convert_") && !span_take(&name, "as_")))
        return span_of("");
    name.length = strcspn(name.start, "_");
    return builtin_type(name).size ? name : span_of("");
}

static const char *needed_by_number(const struct token *token, struct span type)
{
    if (span_starts(type, "double") || span_is(type, "atomic_double"))
        return "cl_khr_fp64";
    if (span_is(type, "atomic_long") || span_is(type, "atomic_ulong"))
        return "cl_khr_int64_base_atomics";
    if (span_starts(type, "long") || span_starts(type, "ulong"))
        return "__opencl_c_int64";
    if (!span_starts(type, "half"))
        return NULL;
    bool computes = token->code == T_NAME ||
                    (span_is(type, "half") ? is_half_value(token) : is_half_vector(token));
    return computes ? "cl_khr_fp16" : NULL;
}

static const char *needed_by_image(const struct token *image)
{
    const struct token *access = image - 1;
    if (is_named(access, "read_write") || is_named(access, "__read_write"))
        return "__opencl_c_read_write_images";
    bool is_written = is_named(access, "write_only") || is_named(access, "__write_only");
    return is_written && is_named(image, "image3d_t") ? "cl_khr_3d_image_writes"
                                                      : "__opencl_c_images";
}

/* An atomic function of OpenCL C 2.0 is sequentially consistent and of the device's scope, unless
 * its arguments say otherwise. */
static const char *needed_by_atomic(const struct syntax *syntax, size_t at)
{
    static const char *const operations[] = {"load",   "store", "exchange", "compare_exchange",
                                             "fetch_", "flag_"};
    struct span name = token_text(&syntax->tokens[at]);
    bool has_order = false;
    if (!span_take(&name, "atomic_"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(operations); i++)
        has_order |= span_starts(name, operations[i]);
    if (!has_order)
        return NULL;
    if (!span_ends(name, "_explicit"))
        return "__opencl_c_atomic_order_seq_cst";
    size_t close = syntax->partners[at + 1];
    for (size_t item = at + 2; item < close; item = syntax_item_end(syntax, item) + 1) {
        const struct token *order = &syntax->tokens[item];
        if (!order->region &&
            (is_named(order, "memory_order_acquire") || is_named(order, "memory_order_release") ||
             is_named(order, "memory_order_acq_rel")))
            return "__opencl_c_atomic_order_acq_rel";
    }
    const struct token *last = &syntax->tokens[close - 1];
    return is_word(last) && !last->region && span_starts(token_text(last), "memory_order_")
               ? "__opencl_c_atomic_scope_device"
               : NULL;
}

static const char *needed_by_call(const struct syntax *syntax, size_t at)
{
    const struct token *name = &syntax->tokens[at];
    struct span type = converted_type(name);
    if (type.length)
        return needed_by_number(name, type);
    if (name->symbol->function || name->symbol->has_prototype)
        return NULL;
    for (size_t i = 0; i < COUNT_OF(optional_functions); i++)
        if (span_starts(token_text(name), optional_functions[i].prefix))
            return optional_functions[i].need;
    return needed_by_atomic(syntax, at);
}

static const char *needed_by_constant(const struct token *token)
{
    struct span name = token_text(token);
    if (!span_take(&name, "memory_") || token->symbol->enumerator)
        return NULL;
    if (span_is(name, "order_seq_cst"))
        return "__opencl_c_atomic_order_seq_cst";
    if (span_is(name, "scope_all_devices") || span_is(name, "scope_all_svm_devices"))
        return "__opencl_c_atomic_scope_all_devices";
    return span_is(name, "scope_device") ? "__opencl_c_atomic_scope_device" : NULL;
}

const char *needed_by_word(const struct syntax *syntax, size_t at)
{
    const struct token *token = &syntax->tokens[at];
    if (token->code == T_NAME)
        return token[1].code == '(' ? needed_by_call(syntax, at) : needed_by_constant(token);
    if (token->code != T_BUILTIN_TYPE)
        return NULL;
    return builtin_type(token_text(token)).kind == TYPE_IMAGE
               ? needed_by_image(token)
               : needed_by_number(token, token_text(token));
}
