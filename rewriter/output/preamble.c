#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/tracked_addresses.h"
#include "rewriter/output/access.h"
#include "rewriter/output/units.h"
#include "rewriter/plan.h"

#include "runtime_text.h"

/* Beyond this, following an access is a call, or the driver would compile for minutes. */
enum { MOST_INLINE_ACCESSES = 24 };

static void add_switches(struct text *out)
{
    bool shadow_is_global = wants(TWIN_LOCAL_SHADOW_IN_GLOBAL) && shadows.any_in_group;
    const struct {
        const char *name;
        unsigned value;
    } switches[] = {
        {"DEFERRED", wants(TWIN_DEFERRED)},
        {"GENERIC", program.has_generic_pointers},
        {"RACES", shadows.any_cells},
        {"HANDS_OVER", shadows.hands_over},
        {"TRACKED_ADDRESSES", has_tracked_addresses()},
        {"SUB_GROUPS", shadows.has_sub_group_functions},
        {"ACCESS_FLAGS", wants(TWIN_ACCESS_FLAGS)},
        {"FOOTPRINTS", wants(TWIN_FOOTPRINTS)},
        {"GROUP_SHADOW_IS_GLOBAL", shadow_is_global},
        {"MANY_ACCESSES", shadows.access_count > MOST_INLINE_ACCESSES},
        {"SHARED_OBJECTS", origins.shared_count},
        {"BINDINGS", plan.header.binding_count},
        {"SITE_BITS", plan.header.site_bits},
        {"STRAY_SLOTS", stray_slot_count()},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        put(out, "#define CLD_%s %u\n", switches[i].name, switches[i].value);
    put(out, "#define CLD_GROUP_SHADOW_SPACE %s\n", shadow_is_global ? "__global" : "__local");
    put(out, "#define CLD_EXTRA_FENCES (%s | %s)\n",
        shadow_is_global ? "CLK_GLOBAL_MEM_FENCE" : "0",
        shadows.hands_over ? "CLK_LOCAL_MEM_FENCE" : "0");
    put(out, "#define CLD_EACH_SLOT(step)");
    for (unsigned slot = 0; slot < stray_slot_count(); slot++)
        put(out, " step(%u)", slot);
    put(out, "\n");
    if (shadows.any_cells)
        put(out, "#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable\n");
}

/* For a pointer that has lost its object, any of the kernel's will do. Constant and local memory
 * may begin at address 0. */
static void add_search(struct text *out, enum twin_space space, const char *name)
{
    put(out,
        "CLD_INLINE cld_object cld_find_%s(__private cld_state *cld_s, cld_u64 address)\n{\n"
        "cld_object best = cld_no_object();\ncld_u64 distance = ~0UL;\nbool knows_all = %s;\n",
        name,
        !origins.knows_all_memory ? "false"
        : space == SPACE_LOCAL    ? "true"
        : space == SPACE_GLOBAL   ? "!(cld_s->flags & CLD_REACHES_ANYWHERE)"
                                  : "false");
    for (uint32_t id = 0; origins.has_lost_pointers && id < origins.shared_count; id++)
        if (may_come_from(ORIGIN_LOST, space, id))
            put(out, "knows_all &= cld_consider(&best, &distance, cld_s->objects[%u], address);\n",
                id);
    put(out, "return cld_conclude(best, distance, address, knows_all, %d);\n}\n",
        space == SPACE_GLOBAL || space == SPACE_GENERIC);
}

/* Chains of tests, which fold away wherever the compiler knows the object. */
static void add_object_tables(struct text *out)
{
    struct text layouts = {0}, written = {0}, local = {0};
    for (uint32_t id = 1; id < origins.shared_count; id++) {
        const struct twin_object *object = &plan.objects.items[id];
        const struct fixed_layout *fixed = &shadows.layouts[id];
        bool tracks = object->flags & TWIN_TRACKS_WRITTEN;
        if (object->space == SPACE_LOCAL)
            put(&local, " || id == %u", id);
        else if (tracks)
            put(&written, "id == %u ? cld_s->written[%u] : ", id, id);
        if (object->kind == TWIN_VARIABLE)
            put(&layouts, "if (id == %u) return cld_fixed_layout(%u, %u, %d, %zu, %zu, %zu);\n", id,
                object->shift, object->planes, tracks, fixed->cells, fixed->cell_count,
                fixed->written_origin);
        else if (object->planes || tracks)
            put(&layouts,
                "if (id == %u) return cld_bound_layout(%u, %u, %d, cld_s->bindings + %u);\n", id,
                object->shift, object->planes, tracks, id);
    }
    put(out, "CLD_INLINE bool cld_is_local(cld_u32 id)\n{\nreturn false%s;\n}\n",
        text_string(&local));
    put(out,
        "CLD_INLINE __global cld_byte *cld_written_of(__private cld_state *cld_s, cld_u32 id)\n"
        "{\nreturn %s0;\n}\n",
        text_string(&written));
    put(out,
        "CLD_INLINE cld_layout cld_layout_of(__private cld_state *cld_s, cld_u32 id)\n"
        "{\n%sreturn cld_fixed_layout(0, 0, 0, 0, 0, 0);\n}\n",
        text_string(&layouts));
}

static void add_races(struct text *out, const char *space, const char *suffix)
{
    put(out,
        "#define CLD_CELLS %s\n#define CLD_NAMED(name) name##_%s\n%s"
        "#undef CLD_CELLS\n#undef CLD_NAMED\n",
        space, suffix, runtime_races);
}

char *write_preamble(void)
{
    struct text out = {0};
    add_switches(&out);
    put(&out, "typedef uint cld_u32;\ntypedef ulong cld_u64;\ntypedef long cld_i64;\n%s%s",
        runtime_device, runtime_core);
    add_search(&out, SPACE_GLOBAL, "global");
    add_search(&out, SPACE_CONSTANT, "constant");
    add_search(&out, SPACE_LOCAL, "local");
    add_search(&out, SPACE_GENERIC, "generic");
    if (wants(TWIN_FOR_POCL_7))
        text_add(&out, runtime_cbs);
    if (wants(TWIN_DEFERRED))
        return finished(&out);
    put(&out, "%s%s%s", runtime_values, runtime_barriers, runtime_accesses);
    add_object_tables(&out);
    if (shadows.any_cells) {
        add_races(&out, "__global", "global");
        add_races(&out, "CLD_GROUP_SHADOW_SPACE", "group");
    }
    text_add(&out, runtime_shadows);
    return finished(&out);
}
