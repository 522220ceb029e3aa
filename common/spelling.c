#include "common/spelling.h"

#include "os/strings.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_WORD = 80 };

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static size_t edit_distance(const char *a, const char *b)
{
    size_t a_length = string_length_up_to(a, LONGEST_WORD),
           b_length = string_length_up_to(b, LONGEST_WORD);
    size_t row[LONGEST_WORD + 1];
    for (size_t j = 0; j <= b_length; j++)
        row[j] = j;
    for (size_t i = 0; i < a_length; i++) {
        size_t diagonal = row[0]++;
        for (size_t j = 0; j < b_length; j++) {
            size_t replace =
                diagonal + (tolower((unsigned char)a[i]) != tolower((unsigned char)b[j]));
            diagonal = row[j + 1];
            row[j + 1] = least(replace, least(row[j], row[j + 1]) + 1);
        }
    }
    return row[b_length];
}

void spelling_offer(struct spelling *spelling, const char *valid)
{
    size_t distance = edit_distance(spelling->typed, valid);
    if (!spelling->nearest || distance < spelling->distance) {
        spelling->nearest = valid;
        spelling->distance = distance;
    }
}
