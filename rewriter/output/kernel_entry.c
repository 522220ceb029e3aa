#include "rewriter/analysis/forks.h"
#include "rewriter/analysis/shadows.h"
#include "rewriter/output/cbs.h"
#include "rewriter/output/units.h"
#include "rewriter/output/writer.h"
#include "rewriter/plan.h"

struct entry {
    struct text parameters, prologue;
};

static void add_parameter(struct entry *entry, enum twin_argument_kind kind, uint32_t object,
                          const char *declaration)
{
    LIST_ADD(plan.arguments, (struct twin_argument){kind, object});
    text_separate(&entry->parameters, ", ");
    text_add(&entry->parameters, declaration);
}

static bool has_group_header(void)
{
    return shadows.any_in_group || shadows.hands_over || forks.all.count;
}

static void begin_deferred(struct entry *entry)
{
    if (origins.has_lost_pointers)
        add_parameter(entry, ARGUMENT_FLAGS, 0, "cld_u32 cld_flags");
    put(&entry->prologue, "cld_begin(cld_s, cld_report, %s);\n",
        origins.has_lost_pointers ? "cld_flags" : "0");
}

static void begin_with_shadows(struct entry *entry)
{
    bool has_cells =
        shadows.any_cells || (shadows.any_in_group && wants(TWIN_LOCAL_SHADOW_IN_GLOBAL));
    add_parameter(entry, ARGUMENT_REPORT, 0,
                  "const __global struct cld_report *restrict cld_same_report");
    if (has_cells)
        add_parameter(entry, ARGUMENT_CELLS, 0, "__global cld_u64 *cld_cells");
    put(&entry->prologue, "cld_begin(cld_s, cld_report, cld_same_report, %s);\n",
        has_cells ? "cld_cells" : "0");
    if (shadows.any_cells)
        put(&entry->prologue, "cld_begin_stamps(cld_s);\n");
    if (has_group_header()) {
        add_parameter(entry, ARGUMENT_LOCAL, 0, "__local cld_u64 *cld_group_words");
        put(&entry->prologue, "cld_begin_group(cld_s, cld_group_words, cld_same_report);\n");
    }
}

static void add_object(struct entry *entry, const struct variable *parameter)
{
    uint32_t id = parameter->object;
    const struct twin_object *object = &plan.objects.items[id];
    const char *address = object->kind != TWIN_POINTER
                              ? "0"
                              : formatted("%s(%s)", address_macro(object->space), parameter->name);
    const char *extent = formatted("cld_s->bindings[%u].before, cld_s->bindings[%u].size", id, id);
    if (wants(TWIN_DEFERRED)) {
        bool is_used = object->flags & (TWIN_MAY_READ | TWIN_MAY_WRITE);
        if (is_used)
            add_parameter(entry, ARGUMENT_EXTENT, id, formatted("ulong2 cld_extent%u", id));
        extent = is_used ? formatted("cld_extent%u.x, cld_extent%u.y", id, id) : "0, ~0UL";
    }
    put(&entry->prologue, "cld_object %s = cld_argument(%s, %s, %u);\n", object_beside(parameter),
        address, extent, id);
    if (origins.has_lost_pointers)
        put(&entry->prologue, "cld_s->objects[%u] = %s;\n", id, object_beside(parameter));
    if (object->space == SPACE_GLOBAL && (object->flags & TWIN_TRACKS_WRITTEN)) {
        add_parameter(entry, ARGUMENT_WRITTEN, id,
                      formatted("__global cld_byte *cld_written%u", id));
        put(&entry->prologue, "cld_s->written[%u] = cld_written%u;\n", id, id);
    }
}

struct kernel_entry write_kernel_entry(void)
{
    struct entry entry = {0};
    add_parameter(&entry, ARGUMENT_REPORT, 0, "__global struct cld_report *cld_report");
    put(&entry.prologue, "cld_state cld_self;\n__private cld_state *const cld_s = &cld_self;\n"
                         "const cld_u64 cld_calls = 0;\n");
    if (program.kernel->has_barrier || has_group_header())
        put(&entry.prologue, "%s", choice_of_cbs());
    if (wants(TWIN_DEFERRED))
        begin_deferred(&entry);
    else
        begin_with_shadows(&entry);
    EACH (parameter, program.kernel->parameters)
        if (carries_object((*parameter)->type))
            add_object(&entry, *parameter);
    for (uint32_t id = plan.header.binding_count; id < origins.shared_count; id++)
        put(&entry.prologue, "cld_s->objects[%u] = cld_no_object();\n", id);
    return (struct kernel_entry){finished(&entry.parameters), finished(&entry.prologue),
                                 wants(TWIN_DEFERRED) ? "cld_end:\ncld_end_item(cld_s);\n" : ""};
}
