#include "layer/analysis/spans.h"

#include <stdlib.h>

enum { MAX_SPANS = 4096 };

static size_t first_ending_after(const struct byte_span *spans, size_t count, size_t position)
{
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (spans[middle].end <= position)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool spans_paint(struct byte_span **list, size_t *count, struct byte_span span, bool is_added)
{
    struct byte_span *old = *list, pieces[3];
    size_t first = first_ending_after(old, *count, span.start), last = first, piece_count = 0;
    while (last < *count && old[last].start < span.end)
        last++;
    if (span.start == span.end || (!is_added && first == last))
        return true;
    if (first < last && old[first].start < span.start)
        pieces[piece_count++] = (struct byte_span){old[first].start, span.start};
    if (is_added)
        pieces[piece_count++] = span;
    if (first < last && old[last - 1].end > span.end)
        pieces[piece_count++] = (struct byte_span){span.end, old[last - 1].end};

    size_t new_count = *count - (last - first) + piece_count;
    struct byte_span *spans = new_count <= *count      ? old
                              : new_count <= MAX_SPANS ? realloc(old, new_count * sizeof *old)
                                                       : NULL;
    if (!spans)
        return false;
    memmove(spans + first + piece_count, spans + last, (*count - last) * sizeof *spans);
    memcpy(spans + first, pieces, piece_count * sizeof *spans);
    *list = spans;
    *count = new_count;
    return true;
}
