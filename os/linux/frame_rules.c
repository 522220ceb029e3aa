/* Reads call frame information: DWARF 5 section 6.4, in the form that the LSB gives .eh_frame. */
#include "os/frame_rules.h"

#include <string.h>

#ifdef __i386__
enum { FRAME_POINTER = 5, STACK_POINTER = 4, RETURN_ADDRESS = 8 };
#elif defined(__aarch64__)
enum { FRAME_POINTER = 29, STACK_POINTER = 31, RETURN_ADDRESS = 30 };
#else
enum { FRAME_POINTER = 6, STACK_POINTER = 7, RETURN_ADDRESS = 16 };
#endif

enum operation {
    NOP = 0x00,
    ADVANCE_1 = 0x02,
    ADVANCE_2 = 0x03,
    ADVANCE_4 = 0x04,
    OFFSET_EXTENDED = 0x05,
    RESTORE_EXTENDED = 0x06,
    UNDEFINED = 0x07,
    REGISTER = 0x09,
    REMEMBER_STATE = 0x0a,
    RESTORE_STATE = 0x0b,
    DEFINE_BASE = 0x0c,
    DEFINE_BASE_REGISTER = 0x0d,
    DEFINE_BASE_OFFSET = 0x0e,
    OFFSET_EXTENDED_SIGNED = 0x11,
    TOGGLE_SIGNING = 0x2d, /* AArch64's. */
    ARGUMENTS_SIZE = 0x2e,
    /* These carry an operand in their low six bits. */
    ADVANCE = 0x40,
    OFFSET = 0x80,
    RESTORE = 0xc0,
};

enum { MOST_REMEMBERED = 4, NOT_IN_MEMORY = INT32_MAX };

/* The compiler's runtime exports this, but has no header for it. */
struct bases {
    void *text, *data, *function;
};
const void *_Unwind_Find_FDE(void *address, struct bases *bases);

struct reader {
    const unsigned char *at, *end;
};

/* A saved register's place is 0 while it keeps its value. */
struct row {
    uint64_t base_register;
    int64_t base_offset, saved_frame_pointer, saved_return_address;
};

struct table_walk {
    uintptr_t address, target;
    uint64_t code_factor;
    int64_t data_factor;
    struct row row, first_row, remembered[MOST_REMEMBERED];
    size_t remembered_count;
};

static uint64_t read_fixed(struct reader *reader, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size && reader->at < reader->end; i++)
        value |= (uint64_t)*reader->at++ << 8 * i;
    return value;
}

static uint64_t read_leb128(struct reader *reader, bool is_signed)
{
    uint64_t value = 0, byte = 0x80;
    unsigned shift = 0;
    for (; (byte & 0x80) && shift < 64; shift += 7)
        value |= ((byte = read_fixed(reader, 1)) & 0x7f) << shift;
    return is_signed && (byte & 0x40) && shift < 64 ? value | UINT64_MAX << shift : value;
}

/* The body of an entry, which follows its length. */
static struct reader open_entry(const unsigned char *entry)
{
    uint32_t length;
    memcpy(&length, entry, sizeof length);
    entry += sizeof length;
    return (struct reader){entry, length == UINT32_MAX ? entry : entry + length};
}

/* 0 for an encoding of no fixed size. */
static size_t encoded_size(uint64_t encoding)
{
    static const uint8_t sizes[8] = {sizeof(void *), 0, 2, 4, 8};
    return sizes[encoding & 7];
}

/* Leaves `common` at its instructions. Returns the size of an address in the function's entry, or
 * 0 for an entry of another kind, such as a signal frame's. */
static size_t read_common_head(struct reader *common, struct table_walk *walk)
{
    read_fixed(common, 4);
    if (read_fixed(common, 1) != 1 || *common->at != 'z')
        return 0;
    const char *letters = (const char *)common->at + 1;
    common->at += strlen(letters) + 2;
    walk->code_factor = read_leb128(common, false);
    walk->data_factor = (int64_t)read_leb128(common, true);
    if (read_fixed(common, 1) != RETURN_ADDRESS)
        return 0;
    read_leb128(common, false);
    size_t address_size = sizeof(void *);
    for (; *letters; letters++) {
        if (*letters == 'B') /* Return addresses are signed with AArch64's second key. */
            continue;
        size_t size = encoded_size(read_fixed(common, 1));
        if (*letters == 'R')
            address_size = size;
        else if (*letters == 'P' && size)
            read_fixed(common, size);
        else if (*letters != 'L')
            return 0;
    }
    return address_size;
}

static void set_place(struct row *row, uint64_t number, int64_t place)
{
    if (number == FRAME_POINTER)
        row->saved_frame_pointer = place;
    else if (number == RETURN_ADDRESS)
        row->saved_return_address = place;
    else if (number == STACK_POINTER)
        row->saved_return_address = NOT_IN_MEMORY; /* It is no ordinary frame. */
}

/* One whose first operand is a register. */
static bool follow_register_operation(struct table_walk *walk, struct reader *code,
                                      unsigned operation, uint64_t number)
{
    struct row *row = &walk->row;
    switch (operation) {
    case OFFSET:
    case OFFSET_EXTENDED:
    case OFFSET_EXTENDED_SIGNED:
        set_place(row, number,
                  (int64_t)read_leb128(code, operation == OFFSET_EXTENDED_SIGNED) *
                      walk->data_factor);
        return true;
    case RESTORE:
    case RESTORE_EXTENDED:
        set_place(row, number,
                  number == FRAME_POINTER ? walk->first_row.saved_frame_pointer
                                          : walk->first_row.saved_return_address);
        return true;
    case REGISTER:
    case UNDEFINED:
        if (operation == REGISTER)
            read_leb128(code, false);
        set_place(row, number, NOT_IN_MEMORY);
        return true;
    case DEFINE_BASE:
    case DEFINE_BASE_REGISTER:
        row->base_register = number;
        if (operation == DEFINE_BASE)
            row->base_offset = (int64_t)read_leb128(code, false);
        return true;
    default:
        return false;
    }
}

/* False for an operation that ordinary frames don't use. */
static bool follow_operation(struct table_walk *walk, struct reader *code)
{
    unsigned byte = (unsigned)read_fixed(code, 1), operation = byte >= ADVANCE ? byte & 0xc0 : byte;
    switch (operation) {
    case NOP:
    case TOGGLE_SIGNING:
        return true;
    case ADVANCE:
        walk->address += (byte & 0x3f) * walk->code_factor;
        return true;
    case ADVANCE_1:
    case ADVANCE_2:
    case ADVANCE_4:
        walk->address += read_fixed(code, (size_t)1 << (operation - ADVANCE_1)) * walk->code_factor;
        return true;
    case REMEMBER_STATE:
        if (walk->remembered_count == MOST_REMEMBERED)
            return false;
        walk->remembered[walk->remembered_count++] = walk->row;
        return true;
    case RESTORE_STATE:
        if (!walk->remembered_count)
            return false;
        walk->row = walk->remembered[--walk->remembered_count];
        return true;
    case DEFINE_BASE_OFFSET:
        walk->row.base_offset = (int64_t)read_leb128(code, false);
        return true;
    case ARGUMENTS_SIZE:
        read_leb128(code, false);
        return true;
    default:
        return follow_register_operation(walk, code, operation,
                                         byte >= ADVANCE ? byte & 0x3f : read_leb128(code, false));
    }
}

static bool follow_code(struct table_walk *walk, struct reader code)
{
    while (code.at < code.end && walk->address < walk->target)
        if (!follow_operation(walk, &code))
            return false;
    return true;
}

static bool find_row(uintptr_t return_address, struct row *row)
{
    struct bases bases;
    /* One byte back is inside the call, even where that is the function's last instruction. */
    const unsigned char *entry = _Unwind_Find_FDE((void *)(return_address - 1), &bases);
    if (!entry)
        return false;
    struct table_walk walk = {.address = (uintptr_t)bases.function, .target = return_address};
    struct reader own = open_entry(entry);
    const unsigned char *start = own.at;
    uint64_t distance = read_fixed(&own, 4);
    if (!distance)
        return false;
    struct reader common = open_entry(start - distance);
    size_t address_size = read_common_head(&common, &walk);
    if (!address_size || !follow_code(&walk, common))
        return false;
    walk.first_row = walk.row;
    own.at += 2 * address_size;
    uint64_t extra_size = read_leb128(&own, false);
    own.at += extra_size;
    bool followed = follow_code(&walk, own);
    *row = walk.row;
    return followed;
}

bool frame_rule_at(uintptr_t return_address, struct frame_rule *rule)
{
    struct row row;
    if (!HAS_FRAME_RULES || !find_row(return_address, &row) ||
        (row.base_register != STACK_POINTER && row.base_register != FRAME_POINTER) ||
        row.base_offset <= 0 || row.base_offset > INT32_MAX || row.saved_return_address >= 0 ||
        row.saved_return_address < INT32_MIN ||
        (CALL_PUSHES_ADDRESS && row.saved_return_address != -(int64_t)sizeof(void *)) ||
        row.saved_frame_pointer > 0 || row.saved_frame_pointer < INT32_MIN)
        return false;
    *rule =
        (struct frame_rule){(int32_t)row.base_offset, (int32_t)row.saved_return_address,
                            (int32_t)row.saved_frame_pointer, row.base_register == FRAME_POINTER};
    return true;
}
