/* cldiag-rewrite: makes the twin of one kernel. The layer runs it as a process of its own, because
 * drivers bring an LLVM that must not meet ours, and a crash here must cost only the check. */
#include "rewriter/analysis/forks.h"
#include "rewriter/analysis/shadows.h"
#include "rewriter/analysis/values.h"
#include "rewriter/input/device_macros.h"
#include "rewriter/output/units.h"
#include "rewriter/output/writer.h"
#include "rewriter/plan.h"
#include "rewriter/syntax/reading.h"

static void analyse(void)
{
    find_flows();
    find_origins();
    plan_shadows();
    find_suspect_values();
    find_forks();
}

static void write_twin(void)
{
    word_list bodies = {0};
    LIST_ADD(plan.sites, (struct twin_site){0});
    EACH (fork, forks.all) {
        const struct node *condition = deciding_condition(*fork);
        (*fork)->site = add_site(condition, SITE_CONDITION, condition);
    }
    EACH (unit, program.units)
        LIST_ADD(bodies, write_unit(*unit));
    EACH (variable, program.variables)
        if ((*variable)->object >= plan.header.binding_count)
            plan.objects.items[(*variable)->object].declared = add_declaration_site(*variable);
    while (plan.sites.count >> plan.header.site_bits)
        plan.header.site_bits++;
    const char *preamble = write_preamble();
    EACH (body, bodies)
        LIST_ADD(plan.units, plan_string(formatted("%s%s", preamble, *body)));
}

int main(void)
{
    request_read();
    require_device_macros();
    read_program();
    analyse();
    write_twin();
    plan_send(TWIN_READY);
}
