#include "rewriter/syntax/types.h"

#include "os/strings.h"
#include "rewriter/input/request.h"

char *take_string(CXString string)
{
    const char *bytes = clang_getCString(string);
    char *copy = formatted("%s", bytes ? bytes : "");
    clang_disposeString(string);
    return copy;
}

/* Clang's LangAS, whose first values have been these since version 6. */
static enum twin_space space_of(CXType type)
{
    static const enum twin_space spaces[] = {SPACE_PRIVATE,  SPACE_GLOBAL,  SPACE_LOCAL,
                                             SPACE_CONSTANT, SPACE_PRIVATE, SPACE_GENERIC};
    unsigned space = clang_getAddressSpace(type);
    return space < COUNT_OF(spaces) ? spaces[space] : SPACE_GLOBAL;
}

static char *bare_name(CXType type)
{
    struct text name = {0};
    char *rest = take_string(clang_getTypeSpelling(type));
    for (const char *word; (word = string_cut(&rest, " "));) {
        if (is_one_of(word, "const volatile restrict __global __local __constant __private "
                            "__generic __read_only __write_only __read_write"))
            continue;
        /* "(unnamed struct at PATH)" */
        if (*word == '(')
            break;
        text_separate(&name, " ");
        text_add(&name, word);
    }
    return finished(&name);
}

static bool describe_scalar(struct type *type, enum CXTypeKind kind)
{
    static const struct {
        enum CXTypeKind clang_kind;
        enum type_kind kind;
        bool is_signed;
        const char *name;
    } scalars[] = {
        {CXType_Bool, TYPE_INTEGER, false, "bool"},
        {CXType_Char_S, TYPE_INTEGER, true, "char"},
        {CXType_SChar, TYPE_INTEGER, true, "char"},
        {CXType_UChar, TYPE_INTEGER, false, "uchar"},
        {CXType_Short, TYPE_INTEGER, true, "short"},
        {CXType_UShort, TYPE_INTEGER, false, "ushort"},
        {CXType_Int, TYPE_INTEGER, true, "int"},
        {CXType_UInt, TYPE_INTEGER, false, "uint"},
        {CXType_Long, TYPE_INTEGER, true, "long"},
        {CXType_ULong, TYPE_INTEGER, false, "ulong"},
        {CXType_Half, TYPE_FLOAT, true, "half"},
        {CXType_Float, TYPE_FLOAT, true, "float"},
        {CXType_Double, TYPE_FLOAT, true, "double"},
        {CXType_Void, TYPE_VOID, false, "byte"},
        {CXType_OCLSampler, TYPE_SAMPLER, false, "sampler_t"},
    };
    for (size_t i = 0; i < COUNT_OF(scalars); i++) {
        if (scalars[i].clang_kind == kind) {
            type->kind = scalars[i].kind;
            type->is_signed = scalars[i].is_signed;
            type->name = scalars[i].name;
            return true;
        }
    }
    return false;
}

static enum CXVisitorResult add_field(CXCursor field, CXClientData state)
{
    struct type *record = state;
    CXType declared = clang_getCanonicalType(clang_getCursorType(field));
    size_t offset = clang_Cursor_getOffsetOfField(field) / 8;
    record->holds_const |= clang_isConstQualifiedType(declared);
    /* A pointer may lead back to this record. */
    if (declared.kind == CXType_Pointer) {
        record->holds_pointer = true;
        record->byte_mask |= bytes_mask(offset, clang_Type_getSizeOf(declared));
        return CXVisit_Continue;
    }
    const struct type *type = type_of(declared);
    record->holds_pointer |= type->holds_pointer;
    record->holds_opaque |= type->holds_opaque;
    record->holds_const |= type->holds_const;
    record->byte_mask |= offset < 64 ? type->byte_mask << offset : 0;
    return CXVisit_Continue;
}

static void describe_array(struct type *type, CXType canonical)
{
    const struct type *element = type->element = type_of(clang_getArrayElementType(canonical));
    type->kind = TYPE_ARRAY;
    type->count = element->size ? type->size / element->size : 0;
    type->holds_pointer = element->holds_pointer;
    type->holds_opaque = element->holds_opaque;
    type->holds_const = element->holds_const;
    type->byte_mask = 0;
    for (size_t at = 0; element->size && at < type->size && at < 64; at += element->size)
        type->byte_mask |= element->byte_mask << at;
}

static void describe(struct type *type, CXType declared)
{
    CXType canonical = clang_getCanonicalType(declared);
    long long size = clang_Type_getSizeOf(declared), alignment = clang_Type_getAlignOf(declared);
    type->size = size > 0 ? size : 0;
    type->alignment = alignment > 0 ? alignment : 1;
    type->byte_mask = bytes_mask(0, type->size);
    type->space = space_of(canonical);
    type->is_volatile = clang_isVolatileQualifiedType(canonical);
    type->is_const = clang_isConstQualifiedType(canonical);
    type->name = bare_name(declared);
    if (canonical.kind == CXType_Enum) {
        type->kind = TYPE_INTEGER;
        type->is_signed =
            type_of(clang_getEnumDeclIntegerType(clang_getTypeDeclaration(canonical)))->is_signed;
    } else if (canonical.kind == CXType_ExtVector) {
        type->kind = TYPE_VECTOR;
        type->element = type_of(clang_getElementType(canonical));
        type->count = clang_getNumElements(canonical);
        type->byte_mask = bytes_mask(0, type->count * type->element->size);
        type->name = formatted("%s%zu", type->element->name, type->count);
    } else if (canonical.kind == CXType_Pointer) {
        /* A typedef on the way may have changed the alignment. */
        CXType pointee = clang_getPointeeType(declared);
        type->kind = TYPE_POINTER;
        type->holds_pointer = true;
        type->element =
            type_of(pointee.kind == CXType_Invalid ? clang_getPointeeType(canonical) : pointee);
    } else if (canonical.kind == CXType_ConstantArray || canonical.kind == CXType_IncompleteArray) {
        describe_array(type, canonical);
    } else if (canonical.kind == CXType_Record) {
        type->kind = TYPE_RECORD;
        type->is_union = clang_getTypeDeclaration(canonical).kind == CXCursor_UnionDecl;
        type->byte_mask = 0;
        clang_Type_visitFields(canonical, add_field, type);
    } else if (canonical.kind >= CXType_OCLImage1dRO && canonical.kind <= CXType_OCLImage3dRW) {
        type->kind = TYPE_IMAGE;
        type->name = bare_name(canonical);
    } else {
        describe_scalar(type, canonical.kind);
    }
    type->holds_opaque |= type->kind == TYPE_OPAQUE || type->kind == TYPE_VOID ||
                          type->kind == TYPE_IMAGE || type->kind == TYPE_SAMPLER;
}

const struct type *type_of(CXType type)
{
    static string_map known;
    void **slot = map_slot(&known, formatted("%p", type.data[0]));
    if (!*slot) {
        struct type *described = *slot = make(sizeof *described);
        described->name = "";
        described->holds_opaque = type.kind == CXType_Invalid;
        if (type.kind != CXType_Invalid)
            describe(described, type);
    }
    return *slot;
}

const struct type *type_decayed(const struct type *array, bool has_generic_pointers)
{
    struct type *element = make(sizeof *element), *pointer = make(sizeof *pointer);
    *element = *array->element;
    element->space =
        array->space == SPACE_PRIVATE && has_generic_pointers ? SPACE_GENERIC : array->space;
    element->is_const |= array->is_const;
    element->is_volatile |= array->is_volatile;
    size_t size = request.address_bits / 8;
    *pointer = (struct type){.kind = TYPE_POINTER,
                             .element = element,
                             .name = array->name,
                             .size = size,
                             .alignment = size,
                             .byte_mask = bytes_mask(0, size),
                             .holds_pointer = true};
    return pointer;
}

const struct type *innermost_element(const struct type *type)
{
    while (type->kind == TYPE_ARRAY)
        type = type->element;
    return type;
}
