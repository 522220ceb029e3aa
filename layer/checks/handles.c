#include "layer/checks/handles.h"

#include "layer/state/devices.h"
#include "layer/state/unseen.h"

struct label element_label(const char *name, long index)
{
    struct label label;
    struct text text = TEXT_IN(label.text);
    text_add_bytes(&text, name, smaller(strlen(name), sizeof label.text - 32));
    if (index >= 0) {
        text_add_char(&text, '[');
        text_add_signed(&text, index);
        text_add_char(&text, ']');
    }
    text_string(&text);
    return label;
}

static bool call_starts_with(const struct call *call, const char *prefix)
{
    return !strncmp(functions[call->function].name, prefix, strlen(prefix));
}

static void report_null_handle(struct call *call, const char *name, const struct noun_entry *noun,
                               cl_int invalid)
{
    if (!call_starts_with(call, "clRelease")) {
        report_help(refusal(call, RULE_OBJECT_INVALID, invalid, "%s is NULL, but must be a %s",
                            name, noun->c_type),
                    "check the status of the call that should have created it");
        return;
    }
    /* Harmless: every loader answers it with an error. */
    report_help(explanation(call, RULE_OBJECT_INVALID, LEVEL_WARNING, "%s is given NULL for %s",
                            functions[call->function].name, name),
                "unlike free(), it takes no NULL; release only what was created");
}

static void report_destroyed(struct call *call, const char *name, const struct object *object,
                             cl_int invalid)
{
    bool is_release = call_starts_with(call, "clRelease");
    const char *release = nouns[object_noun(object)].release;
    struct report *report = refusal(
        call, RULE_OBJECT_RELEASED, invalid,
        is_release ? "%s is %s, which is released once more than it was created and retained"
                   : "%s is %s, which is used after its last release",
        name, NAME_OF(object->name));
    report_object(report, object);
    if (is_release)
        report_help(report, "drop one %s, or call clRetain%s wherever the handle is copied",
                    release, release + 9);
    else
        report_help(report, "move %s after the last use, or call clRetain%s for each owner",
                    release, release + 9);
}

/* The program has no reference, but a child or a callback keeps the object alive. */
static void check_borrowed(struct call *call, const char *name, const struct object *object)
{
    bool is_retain = call_starts_with(call, "clRetain");
    if (object->pending_callbacks || (object->was_recovered && !is_retain))
        return;
    struct report *report = explanation(
        call, RULE_OBJECT_RELEASED, LEVEL_WARNING,
        "%s is %s, which is %s after its last release; it lives on only for objects made "
        "from it, and some drivers refuse it",
        name, NAME_OF(object->name), is_retain ? "retained" : "used");
    report_help(report_object(report, object), "keep a reference until the last use");
}

static struct object *find_or_discover(enum object_type type, const void *handle)
{
    struct object *object = object_find(handle);
    /* An extension or an earlier loader may have handed out a root that we were never shown. */
    if (handle && (type == OBJECT_PLATFORM || type == OBJECT_DEVICE) &&
        !(object && object->holds > 0)) {
        devices_discover_all();
        object = object_find(handle);
    }
    return object;
}

void *lookup_slowly(struct call *call, const char *name, long index, enum object_type type,
                    const void *handle, cl_int invalid)
{
    struct object *object = find_or_discover(type, handle);
    if (object && LOAD(object->usable_as) == type)
        return object;

    const struct noun_entry *noun = noun_of_type(type);
    struct label label = element_label(name, index);
    bool exists = object && object->holds > 0;
    invalid = invalid ? invalid : noun->invalid;
    if (exists && object->type == type && !call_starts_with(call, "clRelease")) {
        check_borrowed(call, label.text, object);
        return object;
    }

    call->skips_steps = true;
    if (object && object->type == OBJECT_STRAY) {
        call->has_stray = true;
    } else if (!handle) {
        report_null_handle(call, label.text, noun, invalid);
    } else if (exists && object->type != type) {
        report_object(refusal(call, RULE_OBJECT_INVALID, invalid,
                              "%s must be a %s, but is %s, a %s", label.text, noun->c_type,
                              NAME_OF(object->name), nouns[object_noun(object)].c_type),
                      object);
    } else if (may_be_unseen_object(type, object)) {
        return NULL;
    } else if (object && object->type == type) {
        report_destroyed(call, label.text, object, invalid);
    } else {
        report_help(refusal(call, RULE_OBJECT_INVALID, invalid, "%s is %p, which is not a %s",
                            label.text, handle, noun->c_type),
                    "the variable may be uninitialised or overwritten, or hold an object released "
                    "long ago");
    }
    return NULL;
}

/* Drivers answer a NULL with the right code, except for these; docs/drivers.md says which. */
static bool null_crashes_a_driver(const struct call *call, const char *name)
{
    static const struct {
        enum function function;
        const char *name;
    } unchecked[] = {
        {API_clCompileProgram, "input_headers"},
        {API_clCreateProgramWithBinary, "binaries"},
        {API_clCreateProgramWithBuiltInKernels, "kernel_names"},
        {API_clCreateProgramWithSource, "strings"},
        {API_clCreateSubDevices, "properties"},
        {API_clEnqueueFillImage, "origin"},
        {API_clEnqueueFillImage, "region"},
        {API_clEnqueueReadImage, "origin"},
        {API_clEnqueueReadImage, "region"},
        {API_clEnqueueSVMMemFill, "pattern"},
        {API_clEnqueueWriteImage, "origin"},
        {API_clEnqueueWriteImage, "region"},
    };
    for (size_t i = 0; i < COUNT_OF(unchecked); i++)
        if (unchecked[i].function == call->function && !strcmp(unchecked[i].name, name))
            return true;
    return false;
}

void *lookup_list(struct call *call, size_t slot, const char *name, enum object_type type,
                  const char *count_name, cl_uint count, const void *handles)
{
    enum rule rule = type == OBJECT_EVENT ? RULE_EVENT_WAIT_LIST : RULE_API_PARAMETER;
    if (count && !handles) {
        (null_crashes_a_driver(call, name) ? refusal : violation)(
            call, rule, CL_INVALID_VALUE, "%s is %u, but %s is NULL", count_name, count, name);
        call->skips_steps = true;
    } else if (handles && !count) {
        violation(call, rule, CL_INVALID_VALUE, "%s is 0, but %s is not NULL", count_name, name);
    }
    for (cl_uint i = 0; handles && i < count && !(call->skips_steps && call->invalid); i++) {
        const void *handle = ((const void *const *)handles)[i];
        struct object *object = object_in_use(handle, type);
        /* A native kernel gets NULL for a NULL buffer. */
        if (!object && (handle || call->function != API_clEnqueueNativeKernel))
            object = lookup_slowly(call, name, i, type, handle, 0);
        if (i == 0)
            call->objects[slot] = object;
    }
    return call->objects[slot];
}

void refuse_kind(struct call *call, const char *name, const struct memory *memory, enum noun wanted)
{
    const char *word = nouns[wanted].word;
    call->does_nothing = call_starts_with(call, "clGet");
    report_object((call->does_nothing ? violation : refusal)(
                      call, RULE_OBJECT_INVALID, CL_INVALID_MEM_OBJECT,
                      "%s must be %s %s, but is %s", name, article(word), word, NAME(memory)),
                  memory);
    call->skips_steps = true;
}

void report_null(struct call *call, const char *name)
{
    bool is_wait_list = !strcmp(name, "event_list");
    /* If the driver lets it pass, there is nothing to miss. */
    call->does_nothing = call_starts_with(call, "clGet") || call->function == API_clEnqueueMarker;
    (null_crashes_a_driver(call, name) ? refusal : violation)(
        call, is_wait_list ? RULE_EVENT_WAIT_LIST : RULE_API_PARAMETER, CL_INVALID_VALUE,
        "%s is NULL, which %s does not allow", name, functions[call->function].name);
    call->skips_steps = true;
}

void require_count(struct call *call, const char *name, cl_uint count)
{
    if (count)
        return;
    /* Programs do wait for no events, and some drivers let them. */
    call->does_nothing = !strcmp(name, "num_events");
    violation(call, call->does_nothing ? RULE_EVENT_WAIT_LIST : RULE_API_PARAMETER,
              CL_INVALID_VALUE, "%s is 0, but %s needs at least 1", name,
              functions[call->function].name);
    call->skips_steps = true;
}

void report_foreign(struct call *call, const char *name, const struct object *object,
                    const struct object *other)
{
    struct report *report =
        violation(call, RULE_OBJECT_CONTEXT, CL_INVALID_CONTEXT, "%s is %s of %s, but %s %s %s",
                  name, NAME_OF(object->name), NAME(object->context), NAME_OF(other->name),
                  other->type == OBJECT_CONTEXT ? "is not" : "belongs to",
                  other->type == OBJECT_CONTEXT ? "that context" : NAME(other->context));
    report_object(report_object(report, object), other);
    report_object(report_object(report, object->context), other->context);
    report_help(report, "objects work only within their own context; create both in the same one");
}

void check_device_in_context(struct call *call, const struct context *context,
                             const struct device *device, const char *name)
{
    if (context_device_index(context, device) < 0)
        report_object(report_object(violation(call, RULE_OBJECT_CONTEXT, CL_INVALID_DEVICE,
                                              "%s is %s, which is not one of the devices of %s",
                                              name, NAME(device), NAME(context)),
                                    device),
                      context);
}

void check_device_list(struct call *call, const struct context *context, cl_uint count,
                       const cl_device_id *list)
{
    for (cl_uint i = 0; i < count; i++) {
        const struct device *device = object_existing(list[i], OBJECT_DEVICE);
        if (device)
            check_device_in_context(call, context, device, ELEMENT("device_list", i));
    }
}
