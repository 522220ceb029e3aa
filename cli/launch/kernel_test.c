#include "cli/launch/kernel_test.h"

#include "cli/console.h"
#include "common/placeholders.h"

#include <stdlib.h>

/* As a device would that has OpenCL C 1.2 and nothing more. */
static void answer_macros(struct text *request, const char *names)
{
    char *list = new_string("%s", names);
    for (char *rest = list, *name; (name = next_item(&rest, " "));) {
        if (!strcmp(name, "__OPENCL_C_VERSION__"))
            twin_request_add(request, "defined", "__OPENCL_C_VERSION__=120");
        else
            twin_request_add(request, "undefined", name);
    }
    free(list);
}

static bool rewrites(const struct rewriter *rewriter, unsigned seconds, struct setback *setback)
{
    struct text request = {0}, answer = {0};
    struct twin_plan plan;
    twin_request_add(&request, "kernel", "fill");
    twin_request_add(&request, "clang", rewriter->clang);
    twin_request_add_number(&request, "features", 0);
    twin_request_add_number(&request, "address_bits", 64);
    twin_request_add(&request, "unit",
                     "kernel void fill(global int *to) { to[get_global_id(0)] = 1; }\n");
    bool works = rewriter_ask(rewriter, &request, seconds, &answer, &plan, setback);
    if (works && plan.header->status == TWIN_NEEDS_MACROS) {
        answer_macros(&request, twin_text(&plan, plan.header->macros));
        works = rewriter_ask(rewriter, &request, seconds, &answer, &plan, setback);
    }
    text_free(&answer);
    text_free(&request);
    return works;
}

bool kernel_test(const char *layer, const struct settings *settings, struct text *page,
                 struct setback *setback)
{
    struct rewriter rewriter;
    struct text clang = {0};
    add_expanded_path(&clang, settings_text(settings, SETTING_CLANG));
    bool works = rewriter_find(&rewriter, layer, whole_string(&clang), setback) &&
                 rewrites(&rewriter, settings->number[SETTING_REWRITE_TIMEOUT], setback);
    add_line(page, "  rewriter: %s", rewriter.program ? rewriter.program : "missing");
    add_line(page, "  Clang: %s", rewriter.clang ? rewriter.clang : "missing");
    rewriter_free(&rewriter);
    text_free(&clang);
    return works;
}
