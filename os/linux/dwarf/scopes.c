#include "os/linux/dwarf/scopes.h"

enum { DEEPEST = 256 };

struct search {
    Dwarf_Addr address;
    Dwarf_Die *calls;
    size_t count, most;
    bool takes_all; /* Not only inlined calls. */
};

/* The code of a lambda or of a local class lies outside that of the function around it. */
static bool may_hold_functions(int tag)
{
    return tag == DW_TAG_namespace || tag == DW_TAG_module || tag == DW_TAG_subprogram ||
           tag == DW_TAG_lexical_block || tag == DW_TAG_class_type || tag == DW_TAG_structure_type;
}

static bool search_below(struct search *search, Dwarf_Die *parent, bool is_inside, int depth)
{
    Dwarf_Die first, child;
    if (depth == DEEPEST || dw.dwarf_child(parent, &first) != 0)
        return false;
    child = first;
    do {
        if (dw.dwarf_haspc(&child, search->address) <= 0)
            continue;
        search_below(search, &child, true, depth + 1);
        if (search->takes_all || dw.dwarf_tag(&child) == DW_TAG_inlined_subroutine) {
            search->count += search->count < search->most;
            search->calls[search->count - 1] = child;
        }
        return true;
    } while (dw.dwarf_siblingof(&child, &child) == 0);
    child = first;
    do {
        int tag = dw.dwarf_tag(&child);
        if ((is_inside ? tag == DW_TAG_lexical_block : may_hold_functions(tag)) &&
            search_below(search, &child, is_inside, depth + 1))
            return true;
    } while (dw.dwarf_siblingof(&child, &child) == 0);
    return false;
}

size_t find_inlined_calls(Dwarf_Die *unit, Dwarf_Addr address, Dwarf_Die *calls, size_t most)
{
    struct search search = {address, calls, 0, most, false};
    search_below(&search, unit, false, 0);
    return search.count;
}

size_t find_scopes(Dwarf_Die *unit, Dwarf_Addr address, Dwarf_Die *scopes, size_t most)
{
    struct search search = {address, scopes, 0, most, true};
    search_below(&search, unit, false, 0);
    return search.count;
}
