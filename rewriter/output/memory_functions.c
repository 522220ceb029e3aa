#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/values.h"
#include "rewriter/output/access.h"
#include "rewriter/output/calls.h"

static struct access access_by(struct text *out, struct node *call, struct node *pointer,
                               enum twin_site_kind kind, const char **name)
{
    struct built_in built_in = built_in_of(call);
    struct access access = {.bytes = built_in.bytes,
                            .alignment = built_in.alignment,
                            .mask = bytes_mask(0, built_in.bytes),
                            .holds_value_bytes = !built_in.converts};
    const char *offset = built_in.offset ? temporary() : NULL;
    if (offset) {
        put(out, "cld_size %s = ", offset);
        emit_index(out, built_in.offset);
        put(out, "; ");
    }
    access.address = access_through(out, &access, pointer);
    *name = offset ? formatted("%s, %s", offset, access.address) : access.address;
    if (offset)
        access.address = formatted("%s + %s * %zu", access.address, offset, built_in.stride);
    access_add_site(&access, call, kind);
    access_begin(out, &access);
    return access;
}

/* The start of a call, up to its arguments. */
static char *transfer_by(const struct node *call, const char *wrapper)
{
    struct built_in built_in = built_in_of(call);
    bool is_wide_half =
        built_in.converts && built_in.stride >= 8 && built_in.alignment < built_in.bytes;
    return is_wide_half ? formatted("%s(%s, %zu, ", wrapper, call->name, built_in.stride)
                        : formatted("%s(", call->name);
}

void emit_vector_load(struct text *out, struct node *call, struct sink sink)
{
    const char *arguments;
    put(out, "({ ");
    struct access access = access_by(out, call, last_child(call), SITE_READ, &arguments);
    const char *seen =
        cares_for_unwritten(sink) && may_be_unwritten(call) ? clean_value(out) : NULL;
    struct result result = result_of(out, call);
    put(out, "if (%s) { ", access_fits(&access));
    access_load(
        out, &access,
        formatted("%s%s%s)", result.assignment, transfer_by(call, "CLD_LOAD_HALVES"), arguments),
        result.name, seen);
    put(out, "} else %s", access_stray_value(&access, result.name, false));
    if (seen)
        deliver(out, call, seen, access.mask, access.holds_value_bytes, access.site, sink);
    put(out, "%s; })", result.name);
}

void emit_vector_store(struct text *out, struct node *call)
{
    const char *arguments;
    struct node *data = child(call, 0);
    put(out, "({ ");
    const char *stored = may_be_unwritten(data) ? clean_value(out) : NULL;
    const char *value = evaluated(
        out, data, (struct sink){.demand = DEMAND_COPY, .value = stored, .type = data->type});
    struct access access = access_by(out, call, last_child(call), SITE_WRITE, &arguments);
    access.holds_value_bytes &= data->type->kind == TYPE_VECTOR;
    put(out, "if (%s) { ", access_fits(&access));
    access_store(out, &access,
                 formatted("%s%s, %s)", transfer_by(call, "CLD_STORE_HALVES"), value, arguments),
                 value, stored);
    put(out, "} else %s(void)0; })", access_stray_value(&access, value, true));
}

void emit_atomic(struct text *out, struct node *call)
{
    const char *pointer;
    struct built_in atomic = built_in_of(call);
    put(out, "({ ");
    struct access access = access_by(out, call, atomic.pointer, SITE_ATOMIC, &pointer);
    struct result result = result_of(out, call);
    const char *is_aligned = access_is_aligned(&access);
    const char *jobs = !atomic.reads   ? "CLD_MARK_WRITTEN"
                       : atomic.writes ? "CLD_FIND_UNWRITTEN | CLD_MARK_WRITTEN"
                                       : "CLD_FIND_UNWRITTEN";
    const char *follow =
        access_follow(&access, atomic.adds ? "CLD_ADDS" : "CLD_PEEKS", jobs, NULL, "0");
    put(out, "if (%s) { if (%s) { ", access_fits(&access), is_aligned ? is_aligned : "1");
    access_check_flags(out, &access, atomic.reads, atomic.writes);
    if (follow)
        put(out, "if (%s) cld_use_unwritten(cld_s, cld_calls, %u, cld_origin(%s.id, %s)); ", follow,
            access.site, access.object, access.at);
    put(out, "%s%s(%s%s%s); ", result.assignment, call->name, pointer,
        call->children.count > 1 ? ", " : "", arguments_from(call, 1, atomic.adds ? USED : UNUSED));
    if (shadows.hands_over &&
        (atomic.acquires || (atomic.acquires_with_fence && shadows.has_fence)))
        put(out, "cld_acquired(cld_s, !cld_is_local(%s.id)); ", access.object);
    put(out, "} } else %s%s; })", access_stray(&access, access.at), result.name);
}

void emit_second_result(struct text *out, struct node *call)
{
    const char *pointer, *second = temporary();
    struct text arguments = {0};
    put(out, "({ ");
    for (size_t i = 0; i + 1 < call->children.count; i++)
        put(&arguments, "%s, ", evaluated(out, child(call, i), USED));
    struct access access = access_by(out, call, last_child(call), SITE_WRITE, &pointer);
    struct result result = result_of(out, call);
    put(out, "__typeof__(((void)0, *%s)) %s = 0; %s%s(%s&%s); if (%s) { ", pointer, second,
        result.assignment, call->name, text_string(&arguments), second, access_fits(&access));
    access_store(out, &access, formatted("*%s = %s", pointer, second), second, NULL);
    put(out, "} else %s%s; })", access_stray(&access, access.at), result.name);
}

struct copied_side {
    struct access access;
    const char *pointer, *stride;
    bool is_written;
};

/* Cuts the copy down to the elements that lie inside. */
static void limit_copy(struct text *out, const struct copied_side *side, const char *wanted,
                       const char *count)
{
    const struct access *access = &side->access;
    const char *fitting = temporary(), *is_aligned = access_is_aligned(access);
    put(out, "cld_size %s = cld_fitting(%s, %s, %zu, %s, %s); if (CLD_UNLIKELY(%s < %s)) %s",
        fitting, access->object, access->at, access->bytes, side->stride, wanted, fitting, wanted,
        access_stray(access, formatted("%s + %s * %s * %zu", access->at, fitting, side->stride,
                                       access->bytes)));
    put(out, "%s = %s < %s ? %s : %s; ", count, fitting, count, fitting, count);
    if (is_aligned)
        put(out, "if (%s && !%s) %s = 0; ", count, is_aligned, count);
}

static void follow_copy(struct text *out, const struct copied_side *side, const char *count)
{
    struct access element = side->access;
    const char *index = temporary();
    element.at = temporary();
    const char *follow = access_follow(&element, side->is_written ? "CLD_STORES" : "CLD_LOADS",
                                       side->is_written ? "CLD_MARK_WRITTEN" : NULL, NULL, "0");
    /* No element goes to the work-item of its own number, which might use it without a wait. */
    put(out,
        "for (cld_size %s = (cld_share_first() + cld_share_step() / 3 + 1) %% cld_share_step(); ",
        index);
    put(out, "%s < %s; %s += cld_share_step()) { ", index, count, index);
    put(out, "cld_u64 %s = %s + %s * %s * %zu; ", element.at, side->access.at, index, side->stride,
        element.bytes);
    access_check_flags(out, &element, !side->is_written, side->is_written);
    put(out, "%s; } ", follow ? follow : "");
}

void emit_async_copy(struct text *out, struct node *call)
{
    struct copied_side sides[2] = {{.is_written = true}, {.is_written = false}};
    bool is_strided = call->children.count > 4;
    const char *count = temporary(), *wanted = temporary(), *stride = temporary();
    put(out, "({ ");
    for (size_t i = 0; i < 2; i++) {
        sides[i].access =
            access_by(out, call, child(call, i), i ? SITE_READ : SITE_WRITE, &sides[i].pointer);
        sides[i].stride = sides[i].access.space == SPACE_LOCAL ? "1" : stride;
    }
    put(out, "cld_size %s = %s, %s = %s; ", wanted, emitted(child(call, 2), USED), count, wanted);
    put(out, "cld_size %s = %s; ", stride, is_strided ? emitted(child(call, 3), USED) : "1");
    for (size_t i = 0; i < 2; i++)
        limit_copy(out, &sides[i], wanted, count);
    for (size_t i = 0; i < 2 && !wants(TWIN_DEFERRED); i++)
        follow_copy(out, &sides[i], count);
    put(out, "%s(%s, %s, %s, %s%s%s); })", call->name, sides[0].pointer, sides[1].pointer, count,
        is_strided ? stride : "", is_strided ? ", " : "", emitted(last_child(call), UNUSED));
}
