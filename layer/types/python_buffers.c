/* PyOpenCL gets an object's bytes through Python's buffer protocol, and holds the Py_buffer that
 * describes them while it calls OpenCL. That record is looked for in the calling frames and
 * behind their pointers, which finds temporaries too: no Python variable names those. */
#include "layer/base/python.h"
#include "layer/base/region.h"
#include "layer/base/table.h"
#include "layer/report/python_stacks.h"
#include "layer/report/stacks.h"
#include "layer/types/host_number.h"
#include "os/libraries.h"
#include "os/probes.h"
#include "os/unwind.h"

enum { FRAMES_SEARCHED = 3, MOST_WORDS = 512 };
enum { WITH_FORMAT_AND_STRIDES = 0x1c, MOST_DIMENSIONS = 64 };

/* Py_buffer, which is in the stable ABI. */
struct view {
    const void *bytes;
    void *object; /* NULL once it is released. */
    ptrdiff_t length, item_size;
    int is_read_only, dimensions;
    const char *format;
    ptrdiff_t *shape, *strides, *suboffsets;
    void *internal;
};

enum { VIEW_WORDS = sizeof(struct view) / sizeof(uintptr_t) };

struct view_search {
    const void *bytes;
    size_t size;
    void *object;
};

static bool take_view(struct view_search *search, const void *place)
{
    struct view view;
    memcpy(&view, place, sizeof view);
    if (view.bytes != search->bytes || !view.object || view.length < (ptrdiff_t)search->size ||
        view.item_size <= 0 || view.length % view.item_size || (unsigned)view.is_read_only > 1 ||
        (unsigned)view.dimensions > MOST_DIMENSIONS)
        return false;
    search->object = view.object;
    return true;
}

static bool take_view_among(struct view_search *search, const uintptr_t *words, size_t count)
{
    for (size_t i = 0; i + VIEW_WORDS <= count; i++)
        if (take_view(search, &words[i]))
            return true;
    return false;
}

/* PyOpenCL's holder has a table of virtual functions and a flag before the view. */
static bool take_view_behind(struct view_search *search, uintptr_t word)
{
    uintptr_t holder[2 + VIEW_WORDS];
    return word % sizeof word == 0 && word > UINT16_MAX &&
           os_copy_memory(holder, word, sizeof holder) &&
           take_view_among(search, holder, COUNT_OF(holder));
}

static bool search_frame(struct view_search *search, const struct frame_registers *frame)
{
    uintptr_t words[MOST_WORDS], word;
    size_t count =
        smaller((frame->callers_stack_pointer - frame->stack_pointer) / sizeof word, MOST_WORDS);
    if (!os_copy_memory(words, frame->stack_pointer, count * sizeof word))
        return false;
    if (take_view_among(search, words, count))
        return true;
    for (int number = 0; number < FRAME_REGISTERS; number++)
        if (frame_register(frame, number, &word) && take_view_behind(search, word))
            return true;
    for (size_t i = 0; i < count; i++)
        if (take_view_behind(search, words[i]))
            return true;
    return false;
}

/* The notation is that of Python's module `struct`; "Z" makes a pair, for a complex number. */
static bool read_format(const struct view *view, struct host_number *number)
{
    const char *format = view->format ? view->format : "B";
    format += *format == '@' || *format == '=';
    bool is_pair = *format == 'Z';
    format += is_pair;
    size_t size = (size_t)view->item_size / (is_pair ? 2 : 1);
    if (strlen(format) != 1 || !strchr("fdiIlLqQ", *format) || (size != 4 && size != 8))
        return false;
    static const char *const names[][2] = {{"int32", "int64"},
                                           {"uint32", "uint64"},
                                           {"float32", "float64"},
                                           {"complex64", "complex128"}};
    *number = (struct host_number){.size = (uint8_t)size,
                                   .is_real = strchr("fd", *format) != NULL,
                                   .is_unsigned = strchr("ILQ", *format) != NULL,
                                   .is_certain = true,
                                   .stands_alone = (size_t)view->length == size,
                                   .extent = (size_t)view->length};
    number->type = names[number->is_real ? 2 + is_pair : number->is_unsigned][size == 8];
    return true;
}

/* Asks the object again, since PyOpenCL did not ask for the format. */
static bool ask_object(struct call *call, const struct view_search *search,
                       struct host_number *number)
{
    static int (*_Atomic get_buffer)(void *object, struct view *view, int flags);
    static void (*_Atomic release_buffer)(struct view * view);
    static void (*_Atomic clear_error)(void);
    if (!get_buffer) {
        clear_error = program_symbol("PyErr_Clear");
        release_buffer = program_symbol("PyBuffer_Release");
        get_buffer = program_symbol("PyObject_GetBuffer");
    }
    struct python_visit visit;
    if (!get_buffer || !release_buffer || !clear_error ||
        !python_enter(&visit, may_wait_for_python(call_stack(call))))
        return false;
    struct view view;
    bool is_known = false;
    if (get_buffer(search->object, &view, WITH_FORMAT_AND_STRIDES) == 0) {
        is_known = view.bytes == search->bytes && read_format(&view, number);
        release_buffer(&view);
    } else {
        clear_error();
    }
    python_leave(&visit);
    return is_known;
}

bool find_python_type(struct call *call, const void *pointer, size_t size,
                      struct host_number *number)
{
    if (python_caller() == PYTHON_ABSENT)
        return false;
    struct view_search search = {pointer, size, NULL};
    struct frame_registers frames[FRAMES_SEARCHED];
    for (size_t i = 0, count = unwind_registers(call->frame, frames, FRAMES_SEARCHED); i < count;
         i++)
        if (search_frame(&search, &frames[i]))
            return ask_object(call, &search, number);
    return false;
}
