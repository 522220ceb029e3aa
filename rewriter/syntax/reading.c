#include "rewriter/syntax/reading.h"

#include "rewriter/input/device_macros.h"
#include "rewriter/input/positions.h"
#include "rewriter/plan.h"
#include "rewriter/syntax/parsing.h"

#include <stdlib.h>

static string_map functions_by_cursor, variables_by_cursor;

static LIST(struct node *) literals;

static struct node *read_node(struct function *function, struct node *parent, CXCursor cursor);

_Noreturn static void refuse_construct(const struct node *node, const char *what)
{
    refuse("leave this kernel out with the setting kernels", "it uses %s (%s)", what,
           position_label(&node->function->unit->expansion, node->start));
}

static char *key_of(CXCursor declaration)
{
    return formatted("%p", clang_getCanonicalCursor(declaration).data[0]);
}

static const struct type *parameter_type(const struct type *declared)
{
    return declared->kind == TYPE_ARRAY ? type_decayed(declared, program.has_generic_pointers)
                                        : declared;
}

static bool evaluate(CXCursor cursor, int64_t *value)
{
    CXEvalResult result = clang_Cursor_Evaluate(cursor);
    bool is_integer = result && clang_EvalResult_getKind(result) == CXEval_Int;
    if (is_integer)
        *value = clang_EvalResult_getAsLongLong(result);
    if (result)
        clang_EvalResult_dispose(result);
    return is_integer;
}

/* The integer that a sampler is made from, or a null cursor. */
static CXCursor inside_sampler(CXCursor value)
{
    while (!clang_Cursor_isNull(value) &&
           type_of(clang_getCursorType(value))->kind == TYPE_SAMPLER) {
        cursor_list inner = children_of(value);
        value = inner.count ? inner.items[inner.count - 1] : clang_getNullCursor();
    }
    return value;
}

static void read_value(struct variable *variable, CXCursor declaration)
{
    const struct type *type = variable->type;
    CXCursor value = clang_Cursor_getVarDeclInitializer(declaration);
    variable->has_initialiser = !clang_Cursor_isNull(value);
    if (type->kind != TYPE_SAMPLER &&
        (type->kind != TYPE_INTEGER || !(type->is_const || type->space == SPACE_CONSTANT)))
        return;
    value = inside_sampler(value);
    variable->has_value = !clang_Cursor_isNull(value) && evaluate(value, &variable->value) &&
                          (variable->value >= 0 || type->is_signed);
}

static struct variable *variable_for(struct function *user, CXCursor declaration, bool is_local)
{
    void **slot = map_slot(&variables_by_cursor, key_of(declaration));
    if (*slot)
        return *slot;
    struct variable *variable = *slot = make(sizeof *variable);
    const struct type *type = type_of(clang_getCursorType(declaration));
    bool is_parameter = declaration.kind == CXCursor_ParmDecl;
    *variable = (struct variable){.name = take_string(clang_getCursorSpelling(declaration)),
                                  .type = is_parameter ? parameter_type(type) : type,
                                  .number = program.variables.count,
                                  .unit = user->unit,
                                  .offset = offset_of(clang_getCursorLocation(declaration)),
                                  .function = is_local ? user : NULL,
                                  .is_parameter = is_parameter};
    if (!is_parameter)
        read_value(variable, declaration);
    LIST_ADD(program.variables, variable);
    if (is_local)
        LIST_ADD(user->variables, variable);
    /* The twin is another program, and would have a copy of its own. */
    if (!is_parameter && type->space == SPACE_GLOBAL && type->kind != TYPE_SAMPLER &&
        (!type->is_const || type->holds_pointer))
        refuse("pass it in a buffer to have this kernel checked",
               "it uses the program-scope variable '%s'", variable->name);
    return variable;
}

static void read_function(struct function *function)
{
    CXSourceRange extent = clang_getCursorExtent(function->cursor);
    require_no_errors(function->unit, offset_of(clang_getRangeStart(extent)),
                      offset_of(clang_getRangeEnd(extent)));
    function->name = take_string(clang_getCursorSpelling(function->cursor));
    function->number = program.functions.count;
    function->result = type_of(clang_getCursorResultType(function->cursor));
    function->is_being_read = true;
    LIST_ADD(program.functions, function);
    for (int i = 0; i < clang_Cursor_getNumArguments(function->cursor); i++)
        LIST_ADD(function->parameters,
                 variable_for(function, clang_Cursor_getArgument(function->cursor, i), true));
    cursor_list parts = children_of(function->cursor);
    EACH (part, parts)
        if (part->kind == CXCursor_CompoundStmt)
            function->body = read_node(function, NULL, *part);
    if (!function->body)
        refuse("leave this kernel out with the setting kernels", "'%s' has no body",
               function->name);
    function->is_being_read = false;
}

/* The unit's own definition, or else another unit's. */
static struct function_text *definition_of(CXCursor declaration, struct unit **found)
{
    static string_map definitions[2];
    static size_t indexed;
    struct definition {
        struct unit *unit;
        struct function_text *text;
    };
    for (; indexed < program.units.count; indexed++) {
        EACH (text, program.units.items[indexed]->functions) {
            struct definition *definition = make(sizeof *definition);
            *definition = (struct definition){program.units.items[indexed], text};
            if (text->is_definition) {
                *map_slot(&definitions[0], key_of(text->cursor)) = definition;
                *map_slot(&definitions[1], take_string(clang_getCursorUSR(text->cursor))) =
                    definition;
            }
        }
    }
    struct definition *definition = map_find(definitions[0], key_of(declaration));
    if (!definition && program.units.count > 1)
        definition = map_find(definitions[1], take_string(clang_getCursorUSR(declaration)));
    *found = definition ? definition->unit : NULL;
    return definition ? definition->text : NULL;
}

struct function *function_declared_by(CXCursor declaration)
{
    struct unit *unit;
    struct function_text *text = definition_of(declaration, &unit);
    return text ? map_find(functions_by_cursor, key_of(text->cursor)) : NULL;
}

static struct function *reach(CXCursor declaration)
{
    struct unit *unit;
    struct function_text *text = definition_of(declaration, &unit);
    void **slot = text ? map_slot(&functions_by_cursor, key_of(text->cursor)) : NULL;
    if (slot && !*slot) {
        struct function *function = *slot = make(sizeof *function);
        *function = (struct function){.unit = unit, .cursor = text->cursor};
        read_function(function);
    }
    return slot ? *slot : NULL;
}

static void add_child(struct node *node, CXCursor cursor)
{
    if (!clang_isExpression(cursor.kind) && !clang_isStatement(cursor.kind) &&
        cursor.kind != CXCursor_VarDecl)
        return;
    /* An element that a list leaves out has no text. */
    CXSourceRange extent = clang_getCursorExtent(cursor);
    unsigned start = offset_of(clang_getRangeStart(extent));
    unsigned earliest = node->children.count ? last_child(node)->end : node->start;
    if (cursor.kind == CXCursor_VarDecl || (start >= earliest && start < node->end)) {
        struct node *added = read_node(node->function, node, cursor);
        LIST_ADD(node->children, added);
        node->start = added->start < node->start ? added->start : node->start;
        node->end = added->end > node->end ? added->end : node->end;
    }
}

static void add_children(struct node *node, cursor_list cursors)
{
    EACH (cursor, cursors)
        add_child(node, *cursor);
}

static char *symbols_between(const struct node *node, unsigned start, unsigned end)
{
    const char *at = text_at(node, start);
    at += strspn(at, " \t\n");
    size_t length = strspn(at, "+-*/%&|^<>=!~,."), room = text_at(node, end) - at;
    return copy_of(at, length < room ? length : room);
}

static void read_operator(struct node *node, CXCursor cursor)
{
    add_children(node, children_of(cursor));
    if (node->children.count != (cursor.kind == CXCursor_UnaryOperator ? 1 : 2))
        return;
    const struct node *first = child(node, 0);
    if (cursor.kind == CXCursor_UnaryOperator) {
        node->is_postfix = first->start == node->start;
        node->operation = node->is_postfix ? symbols_between(node, first->end, node->end)
                                           : symbols_between(node, node->start, first->start);
        node->kind = !strcmp(node->operation, "*")         ? NODE_DEREFERENCE
                     : !strcmp(node->operation, "&")       ? NODE_ADDRESS
                     : is_one_of(node->operation, "++ --") ? NODE_STEP
                                                           : NODE_UNARY;
        return;
    }
    char *operation = symbols_between(node, first->end, child(node, 1)->start);
    node->operation = operation;
    node->kind = strcmp(operation, "=") ? NODE_BINARY : NODE_ASSIGNMENT;
    if (cursor.kind == CXCursor_CompoundAssignOperator && *operation) {
        node->kind = NODE_UPDATE;
        operation[strlen(operation) - 1] = '\0';
    }
}

/* libclang has no kind of its own for a choice of lanes. */
static void read_selection(struct node *node, CXCursor cursor)
{
    add_children(node, children_of(cursor));
    if (node->children.count != 1 || child(node, 0)->start != node->start)
        return;
    const char *operation = symbols_between(node, child(node, 0)->end, node->end);
    if (!is_one_of(operation, ". ->"))
        return;
    const char *name = strstr(text_at(node, child(node, 0)->end), operation) + strlen(operation);
    name += strspn(name, " \t\n");
    node->kind = cursor.kind == CXCursor_MemberRefExpr ? NODE_MEMBER : NODE_SWIZZLE;
    node->operation = operation;
    node->name = copy_of(name, identifier_length(name));
    if (node->kind == NODE_MEMBER)
        node->value = clang_Cursor_getOffsetOfField(clang_getCursorReferenced(cursor)) / 8;
}

/* Clang puts a constant sampler's initialiser in place of its name, which leaves no text. */
static void add_sampler(struct node *call, CXCursor argument)
{
    const char *at = call->children.count ? strchr(text_at(call, last_child(call)->end), ',')
                                          : strchr(text_at(call, call->start), '(');
    struct node *node = make(sizeof *node);
    *node = (struct node){.kind = NODE_SAMPLER,
                          .start = ++at - text_at(call, 0),
                          .type = type_of(clang_getCursorType(argument)),
                          .function = call->function,
                          .parent = call,
                          .operation = "",
                          .name = ""};
    while (!strchr(",)", *at))
        at = *at == '(' ? after_parentheses(at) : after_token(at);
    node->end = at - text_at(call, 0);
    if (!evaluate(inside_sampler(argument), &node->value))
        node->kind = NODE_OTHER;
    LIST_ADD(program.nodes, node);
    LIST_ADD(call->children, node);
}

static void add_argument(struct node *call, CXCursor argument)
{
    if (type_of(clang_getCursorType(argument))->kind == TYPE_SAMPLER &&
        !clang_Cursor_isNull(inside_sampler(argument)))
        add_sampler(call, argument);
    else
        add_child(call, argument);
}

/* Clang starts to_global(p) at its argument, as it does any built-in that it declares anew for the
 * address spaces of a call. */
static void start_at_name(struct node *call)
{
    while (call->start && *text_at(call, call->start - 1) != '(')
        call->start--;
    while (call->start && !starts_with(text_at(call, --call->start), call->name))
        continue;
}

static void read_call(struct node *node, CXCursor cursor)
{
    CXCursor target = clang_getCursorReferenced(cursor);
    for (cursor_list inner = children_of(cursor);
         target.kind != CXCursor_FunctionDecl && inner.count; inner = children_of(inner.items[0]))
        target = clang_getCursorReferenced(inner.items[0]);
    if (target.kind != CXCursor_FunctionDecl)
        refuse_construct(node, "a block");
    node->kind = NODE_CALL;
    node->name = take_string(clang_getCursorSpelling(target));
    node->callee = reach(target);
    if (node->callee && node->callee->is_being_read)
        refuse_construct(node, "recursion");
    if (node->callee) {
        node->callee->caller_count++;
        node->function->calls_helpers = true;
    }
    for (int i = 0; i < clang_Cursor_getNumArguments(cursor); i++)
        add_argument(node, clang_Cursor_getArgument(cursor, i));
    if ((int)node->children.count != clang_Cursor_getNumArguments(cursor))
        refuse_construct(node, "an argument that the rewriter can't read");
    if (node->children.count && child(node, 0)->start == node->start)
        start_at_name(node);
    if (!node->callee)
        return;
    if (node->children.count != node->callee->parameters.count)
        refuse_construct(node, "a call that doesn't fit its function");
    node->callee->is_called_from_elsewhere |= node->callee->unit != node->function->unit;
}

static void read_declaration(struct node *node, CXCursor cursor)
{
    bool is_external = clang_Cursor_hasVarDeclExternalStorage(cursor) == 1;
    struct variable *variable = variable_for(node->function, cursor, !is_external);
    CXCursor initialiser = clang_Cursor_getVarDeclInitializer(cursor);
    node->kind = NODE_DECLARATION;
    node->variable = variable;
    /* All of one statement begin at their common type. */
    node->start = offset_of(clang_getCursorLocation(cursor));
    variable->declaration = node;
    /* A constant may size an array, and must stay one. */
    if (variable->has_initialiser && !variable->has_value &&
        variable->type->space == SPACE_PRIVATE && variable->type->kind != TYPE_SAMPLER)
        add_child(node, initialiser);
    while (!variable->has_initialiser && !strchr(",;", *text_at(node, node->end))) {
        const char *at = text_at(node, node->end);
        node->end += (*at == '(' ? after_parentheses(at) : after_token(at)) - at;
    }
}

static unsigned end_with_semicolon(const struct node *node, unsigned end)
{
    const char *next = text_at(node, end);
    next += strspn(next, " \t\n");
    return *next == ';' ? next + 1 - text_at(node, 0) : end;
}

static void read_compound_statement(struct node *node, enum node_kind kind, cursor_list parts)
{
    node->kind = kind;
    add_children(node, parts);
    if (!node->children.count)
        refuse_construct(node, "a statement that the rewriter can't read");
    struct node *last = last_child(node);
    node->end = strchr(";}", *text_at(node, last->end - 1)) && last->type == type_of((CXType){0})
                    ? last->end
                    : end_with_semicolon(node, last->end);
    node->condition = kind == NODE_LABEL || kind == NODE_LOOP_HINT ? NULL : child(node, 0);
    node->body = kind == NODE_IF && node->children.count > 1 ? child(node, 1) : last;
}

/* libclang leaves out the parts that are empty. */
static void sort_parts_of_for(struct node *node)
{
    const char *at = strchr(text_at(node, node->start), '(');
    unsigned semicolons[2] = {0}, count = 0;
    for (int depth = 0; at && *at && count < 2; at = after_token(at)) {
        depth += (*at == '(') - (*at == ')');
        if (*at == ';' && depth == 1)
            semicolons[count++] = at - text_at(node, 0);
    }
    node->condition = NULL;
    EACH (part, node->children) {
        if (*part != node->body && (*part)->start > semicolons[1])
            node->increment = *part;
        else if (*part != node->body && (*part)->start > semicolons[0])
            node->condition = *part;
    }
}

/* Its outputs change behind the rewriter's back, as if their addresses were taken. */
static enum CXChildVisitResult note_assembly_operand(CXCursor cursor, CXCursor parent,
                                                     CXClientData function)
{
    (void)parent;
    CXCursor target = clang_getCursorReferenced(cursor);
    if (cursor.kind == CXCursor_DeclRefExpr &&
        (target.kind == CXCursor_VarDecl || target.kind == CXCursor_ParmDecl)) {
        struct variable *variable = variable_for(function, target, false);
        variable->escapes = true;
        if (variable->type->holds_pointer || variable->type->space != SPACE_PRIVATE)
            refuse("leave this kernel out with the setting kernels",
                   "it gives '%s' to inline assembly", variable->name);
    }
    return CXChildVisit_Recurse;
}

static void read_statement(struct node *node, CXCursor cursor)
{
    cursor_list parts = children_of(cursor);
    switch (cursor.kind) {
    case CXCursor_IfStmt:
        read_compound_statement(node, NODE_IF, parts);
        break;
    case CXCursor_SwitchStmt:
        read_compound_statement(node, NODE_SWITCH, parts);
        break;
    case CXCursor_WhileStmt:
    case CXCursor_ForStmt:
        read_compound_statement(node, NODE_LOOP, parts);
        if (cursor.kind == CXCursor_ForStmt)
            sort_parts_of_for(node);
        break;
    case CXCursor_DoStmt: {
        unsigned end = end_with_semicolon(node, node->end);
        read_compound_statement(node, NODE_LOOP, parts);
        node->end = end;
        node->body = child(node, 0);
        node->condition = last_child(node);
        node->is_postfix = true;
        break;
    }
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt:
    case CXCursor_LabelStmt:
    case CXCursor_UnexposedStmt:
        /* A label's value must stay a constant. */
        if (parts.count)
            read_compound_statement(
                node, cursor.kind == CXCursor_UnexposedStmt ? NODE_LOOP_HINT : NODE_LABEL,
                (cursor_list){parts.items + parts.count - 1, 1});
        break;
    case CXCursor_ReturnStmt:
    case CXCursor_BreakStmt:
    case CXCursor_ContinueStmt:
        node->kind = cursor.kind == CXCursor_ReturnStmt  ? NODE_RETURN
                     : cursor.kind == CXCursor_BreakStmt ? NODE_BREAK
                                                         : NODE_CONTINUE;
        add_children(node, parts);
        node->end = end_with_semicolon(node, node->end);
        if (node->kind == NODE_RETURN)
            LIST_ADD(node->function->returns, node);
        break;
    case CXCursor_GotoStmt:
        node->function->has_goto = true;
        node->operation = "goto";
        node->end = end_with_semicolon(node, node->end);
        break;
    case CXCursor_GCCAsmStmt:
        clang_visitChildren(cursor, note_assembly_operand, node->function);
        node->end = end_with_semicolon(node, node->end);
        break;
    default:
        node->kind = cursor.kind == CXCursor_DeclStmt       ? NODE_DECLARATIONS
                     : cursor.kind == CXCursor_CompoundStmt ? NODE_BLOCK
                                                            : NODE_OTHER;
        add_children(node, parts);
    }
}

static void read_leaf(struct node *node, CXCursor cursor)
{
    CXCursor target = clang_getCursorReferenced(cursor);
    if (cursor.kind == CXCursor_DeclRefExpr &&
        (target.kind == CXCursor_VarDecl || target.kind == CXCursor_ParmDecl)) {
        node->kind = NODE_VARIABLE;
        node->variable = variable_for(node->function, target, false);
        node->type = node->variable->type;
    } else if (node->type->kind == TYPE_INTEGER && evaluate(cursor, &node->value) &&
               (node->value >= 0 || node->type->is_signed)) {
        node->kind = NODE_CONSTANT;
    }
}

/* Clang ends a vector literal before its last parenthesis. */
static void close_parentheses(struct node *node)
{
    int depth = 0;
    const char *at = text_at(node, node->start);
    for (; *at && (depth > 0 || at < text_at(node, node->end)); at = after_token(at))
        depth += (*at == '(') - (*at == ')');
    node->end = at - text_at(node, 0);
}

static void read_expression(struct node *node, CXCursor cursor)
{
    /* A standard macro has inner expressions, but no text for them. */
    if (identifier_length(text_at(node, node->start)) == node->end - node->start) {
        read_leaf(node, cursor);
        return;
    }
    cursor_list parts = children_of(cursor);
    switch (cursor.kind) {
    case CXCursor_IntegerLiteral:
    case CXCursor_CharacterLiteral:
    case CXCursor_UnaryExpr: /* sizeof */
        read_leaf(node, cursor);
        break;
    case CXCursor_UnaryOperator:
    case CXCursor_BinaryOperator:
    case CXCursor_CompoundAssignOperator:
        read_operator(node, cursor);
        break;
    case CXCursor_MemberRefExpr:
    case CXCursor_UnexposedExpr:
        read_selection(node, cursor);
        break;
    case CXCursor_CallExpr:
        read_call(node, cursor);
        break;
    case CXCursor_BlockExpr:
        refuse_construct(node, "a block");
    case CXCursor_CStyleCastExpr:
    case CXCursor_CompoundLiteralExpr:
        /* Expressions in the type come first. */
        if (parts.count)
            add_child(node, parts.items[parts.count - 1]);
        close_parentheses(node);
        if (cursor.kind == CXCursor_CompoundLiteralExpr)
            LIST_ADD(literals, node);
        node->kind =
            cursor.kind == CXCursor_CStyleCastExpr && node->children.count ? NODE_CAST : NODE_OTHER;
        break;
    default:
        add_children(node, parts);
        if (cursor.kind == CXCursor_ParenExpr && node->children.count == 1)
            node->kind = NODE_PARENTHESES;
        else if (cursor.kind == CXCursor_ArraySubscriptExpr && node->children.count == 2)
            node->kind = NODE_SUBSCRIPT;
        else if (cursor.kind == CXCursor_ConditionalOperator && node->children.count == 3)
            node->kind = NODE_CHOICE;
        else if (cursor.kind == CXCursor_InitListExpr)
            node->kind = NODE_LIST;
    }
}

static CXCursor without_conversions(CXCursor cursor)
{
    while (cursor.kind == CXCursor_UnexposedExpr) {
        cursor_list inner = children_of(cursor);
        if (inner.count != 1 || !clang_equalRanges(clang_getCursorExtent(cursor),
                                                   clang_getCursorExtent(inner.items[0])))
            break;
        cursor = inner.items[0];
    }
    return cursor;
}

/* libclang gives what has the type of an array parameter as an array. */
static void correct_type(struct node *node)
{
    if (node->kind == NODE_PARENTHESES)
        node->type = child(node, 0)->type;
    else if (node->kind >= NODE_ADDRESS && node->kind <= NODE_CALL && node->kind != NODE_LIST)
        node->type = parameter_type(node->type);
}

static struct node *read_node(struct function *function, struct node *parent, CXCursor cursor)
{
    cursor = without_conversions(cursor);
    CXSourceRange extent = clang_getCursorExtent(cursor);
    struct node *node = make(sizeof *node);
    *node =
        (struct node){.start = offset_of(clang_getRangeStart(extent)),
                      .end = offset_of(clang_getRangeEnd(extent)),
                      .type = type_of(clang_isExpression(cursor.kind) ? clang_getCursorType(cursor)
                                                                      : (CXType){0}),
                      .function = function,
                      .parent = parent,
                      .operation = "",
                      .name = ""};
    LIST_ADD(program.nodes, node);
    function->node_count++;
    if (cursor.kind == CXCursor_VarDecl)
        read_declaration(node, cursor);
    else if (clang_isExpression(cursor.kind))
        read_expression(node, cursor);
    else
        read_statement(node, cursor);
    correct_type(node);
    return node;
}

/* A literal would end with the ({ ... }) of a check around it, and leave the pointer dangling. */
static void refuse_if_pointed_to(const struct node *literal)
{
    const struct node *part = wrapped(literal);
    while (part->type->kind != TYPE_POINTER && child(part->parent, 0) == part &&
           (part->parent->kind == NODE_MEMBER || part->parent->kind == NODE_SUBSCRIPT))
        part = wrapped(part->parent);
    if (part->type->kind == TYPE_ARRAY || part->parent->kind == NODE_ADDRESS)
        refuse_construct(literal, "a pointer to a compound literal");
}

void read_program(void)
{
    EACH (source, request.units) {
        struct unit *unit = parse_unit(*source);
        LIST_ADD(program.units, unit);
        program.has_generic_pointers |= has_generic_pointers(*source);
    }
    EACH (unit, program.units)
        EACH (text, (*unit)->functions)
            if (!program.kernel && text->is_definition &&
                !strcmp(take_string(clang_getCursorSpelling(text->cursor)), request.kernel))
                program.kernel = reach(text->cursor);
    if (!program.kernel)
        refuse("leave this kernel out with the setting kernels",
               "Clang finds no function of that name in its source");
    EACH (literal, literals)
        refuse_if_pointed_to(*literal);
}
