#include "layer/state/describe.h"

#include "layer/state/devices.h"
#include "layer/state/given_names.h"
#include "layer/state/memory.h"
#include "os/strings.h"

#include <stdio.h>

static void add_plain_name(struct text *text, object_name name)
{
    text_add(text, nouns[name_noun(name)].word);
    text_add_char(text, '#');
    text_add_unsigned(text, name_number(name));
}

void text_add_name(struct text *text, object_name name)
{
    add_plain_name(text, name);
    if (UNLIKELY(LOAD(has_given_names)))
        given_name_add(text, name);
}

struct label plain_name_label(object_name name)
{
    struct label label;
    struct text text = TEXT_IN(label.text);
    add_plain_name(&text, name);
    text_string(&text);
    return label;
}

struct label name_label(object_name name)
{
    struct label label;
    struct text text = TEXT_IN(label.text);
    text_add_name(&text, name);
    text_string(&text);
    return label;
}

struct long_label argument_label(const char *kernel, cl_uint index, const char *parameter)
{
    struct long_label label;
    struct text text = TEXT_IN(label.text);
    text_add(&text, "argument ");
    text_add_unsigned(&text, index);
    if (parameter) {
        text_add(&text, " '");
        text_add_bytes(&text, parameter, string_length_up_to(parameter, 100));
        text_add_char(&text, '\'');
    }
    text_add(&text, " of kernel '");
    text_add_bytes(&text, kernel, string_length_up_to(kernel, 240));
    text_add_char(&text, '\'');
    text_string(&text);
    return label;
}

const char *article(const char *word)
{
    return *word && strchr("aeioAEIO", *word) ? "an" : "a";
}

static void describe_memory(struct text *text, const struct memory *memory, bool exists)
{
    const struct image_shape *image = &memory->image;
    if (image->type) {
        size_t dimensions = image->extent[2] > 1 ? 3 : image->extent[1] > 1 ? 2 : 1;
        text_format(text, " %s of %s, %s %s", NAMED(FORM_ENUM, image->type),
                    SIZES(image->extent, dimensions),
                    NAMED(FORM_ENUM, image->format.image_channel_order),
                    NAMED(FORM_ENUM, image->format.image_channel_data_type));
    } else {
        text_format(text, " of %zu bytes", memory->size);
    }
    if (exists && memory->root && memory->root != memory)
        text_format(text, " at byte %zu of %s", memory->origin, NAME(memory->root));
    if (memory->flags)
        text_format(text, ", %s", NAMED(FORM_MEM_FLAGS, memory->flags));
}

static void describe_event(struct text *text, const struct event *event, bool exists)
{
    if (event->is_user)
        text_add(text, " (a user event)");
    if (event->kernel)
        text_format(text, " of kernel '%s'", event->kernel);
    if (exists && event_queue(event))
        text_format(text, " on %s", NAME(event_queue(event)));
}

void describe_object(struct text *text, const struct object *object)
{
    static const char *const origins[] = {"from source", "from a binary", "from IL",
                                          "of built-in kernels", "linked"};
    /* What a destroyed object points at may be gone. */
    bool exists = object->holds > 0;
    const struct queue *queue = (const struct queue *)object;
    const struct context *context = (const struct context *)object;
    text_add_name(text, LOAD(object->name));
    switch (object->type) {
    case OBJECT_DEVICE:
        if (exists)
            text_format(text, " %s", device_title((const struct device *)object));
        break;
    case OBJECT_CONTEXT:
        for (size_t i = 0; exists && i < context->device_count; i++)
            text_format(text, "%s%s", i ? ", " : " on ", device_title(context->devices[i]));
        break;
    case OBJECT_QUEUE:
        if (exists && queue->device)
            text_format(text, " on %s", device_title(queue->device));
        if (queue->properties)
            text_format(text, " with %s", NAMED(FORM_COMMAND_QUEUE_PROPERTIES, queue->properties));
        break;
    case OBJECT_MEMORY:
    case OBJECT_ALLOCATION:
        describe_memory(text, (const struct memory *)object, exists);
        break;
    case OBJECT_PROGRAM:
        text_format(text, " %s", origins[((const struct program *)object)->origin]);
        break;
    case OBJECT_KERNEL:
        if (((const struct kernel *)object)->declaration)
            text_format(text, " %s", ((const struct kernel *)object)->declaration);
        break;
    case OBJECT_EVENT:
        describe_event(text, (const struct event *)object, exists);
        break;
    default:
        break;
    }
}
