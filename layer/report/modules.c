#include "layer/report/modules.h"

#include "common/hash.h"
#include "layer/base/arena.h"
#include "layer/base/lock.h"
#include "layer/base/python.h"
#include "os/modules.h"
#include "os/paths.h"

#include <stdlib.h>

static struct module *modules; /* The most recently used first. */
static struct table by_bias;

static bool starts_with(const char *string, const char *start)
{
    return !strncmp(string, start, strlen(start));
}

static void note_part_in_python(struct module *module)
{
    uintptr_t interpreter = (uintptr_t)python_code_address();
    const char *name = os_base_name(module->path);
    module->holds_python = interpreter >= module->start && interpreter < module->end;
    module->is_only_python =
        module->holds_python && (starts_with(name, "python") || starts_with(name, "libpython"));
    module->is_thin_binding = strstr(module->path, "/pyopencl/_cl.") ||
                              starts_with(name, "libOpenCL-") || starts_with(name, "_ctypes.") ||
                              starts_with(name, "_cffi_backend.") || starts_with(name, "libffi");
}

static void add_module(const struct os_module *loaded, const char *path)
{
    size_t path_size = strlen(path) + 1;
    struct module *module = allocate_for_good(sizeof *module + path_size);
    if (!module || !table_add(&by_bias, &module->entry, hash_word(0, loaded->bias)))
        return;
    memcpy(module->path, path, path_size);
    module->bias = loaded->bias;
    struct os_module_facts facts = os_module_facts(loaded);
    module->start = facts.start;
    module->end = facts.end;
    memcpy(module->build_id, facts.build_id, sizeof module->build_id);
    module->is_this_layer =
        (uintptr_t)&modules >= module->start && (uintptr_t)&modules < module->end;
    module->is_libc = facts.is_c_library;
    module->is_plumbing = facts.is_opencl_loader || facts.is_layer;
    note_part_in_python(module);
    module->is_loaded = true;
    module->next = modules;
    modules = module;
}

static void take_all_for_unloaded(void)
{
    for (struct module *module = modules; module; module = module->next)
        module->is_loaded = false;
}

static void note_loaded(const struct os_module *loaded)
{
    struct module *module = table_chain(&by_bias, hash_word(0, loaded->bias));
    while (module && (module->bias != loaded->bias ||
                      strcmp(os_base_name(module->path), os_base_name(loaded->path)) != 0))
        module = (struct module *)module->entry.next;
    if (module) {
        module->is_loaded = true;
        return;
    }
    struct text absolute = {0};
    os_add_absolute_path(&absolute, loaded->path);
    add_module(loaded, text_string(&absolute));
    text_free(&absolute);
}

void modules_refresh(void)
{
    assert_locked(LOCK_STACKS);
    os_visit_modules_if_changed(take_all_for_unloaded, note_loaded);
}

struct module *module_at(uintptr_t address)
{
    assert_locked(LOCK_STACKS);
    for (struct module **link = &modules, *module; (module = *link); link = &module->next) {
        if (module->is_loaded && address >= module->start && address < module->end) {
            *link = module->next;
            module->next = modules;
            return modules = module;
        }
    }
    return NULL;
}
