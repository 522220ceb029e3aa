#include "layer/base/python.h"

#include "layer/base/table.h"
#include "os/libraries.h"
#include "os/threads.h"

#include <stdatomic.h>

/* X(result, name, parameters). All are in the stable ABI, except the last four, which are in the
 * documented API. */
#define PYTHON_FUNCTIONS(X)                                                                        \
    X(int, Py_IsInitialized, (void));                                                              \
    X(int, Py_AtExit, (void (*)(void)));                                                           \
    X(void, Py_DecRef, (void *));                                                                  \
    X(void *, PyGILState_GetThisThreadState, (void));                                              \
    X(void, PyEval_RestoreThread, (void *));                                                       \
    X(void *, PyEval_SaveThread, (void));                                                          \
    X(int, PyGC_Disable, (void));                                                                  \
    X(int, PyGC_Enable, (void));                                                                   \
    X(void, PyErr_Fetch, (void **, void **, void **));                                             \
    X(void, PyErr_Restore, (void *, void *, void *));                                              \
    X(void, PyErr_Clear, (void));                                                                  \
    X(void *, PyEval_GetFrame, (void));                                                            \
    X(void *, PyFrame_GetCode, (void *));                                                          \
    X(int, PyFrame_GetLineNumber, (void *));                                                       \
    X(void *, PyObject_GetAttr, (void *, void *));                                                 \
    X(void *, PyUnicode_InternFromString, (const char *));                                         \
    X(const char *, PyUnicode_AsUTF8AndSize, (void *, ptrdiff_t *));                               \
    X(void *, PyUnicode_AsEncodedString, (void *, const char *, const char *));                    \
    X(const char *, PyBytes_AsString, (void *));                                                   \
    X(void *, PyInterpreterState_Head, (void));                                                    \
    X(void *, PyInterpreterState_Main, (void));                                                    \
    X(void *, PyInterpreterState_ThreadHead, (void *));                                            \
    X(void *, PyThreadState_Next, (void *))

// NOLINTNEXTLINE(bugprone-macro-parentheses): a type and a parameter list take none.
#define DECLARE(result, name, parameters) result(*name) parameters
static struct {
    PYTHON_FUNCTIONS(DECLARE);
    void *(*running_thread)(void);
    void *none;
    const void *code_address;
    bool collects_when_allocating;
} py;

enum attribute { CALLER, FILE_NAME, FUNCTION_NAME, ATTRIBUTE_COUNT };
static void *_Atomic attributes[ATTRIBUTE_COUNT];

static void *find(const char *name, bool *is_complete)
{
    void *symbol = *is_complete ? program_symbol(name) : NULL;
    *is_complete = symbol != NULL;
    return symbol;
}

void python_start(void)
{
    bool is_complete = true;
#define FIND(result, name, parameters) py.name = find(#name, &is_complete)
    PYTHON_FUNCTIONS(FIND);
    py.none = find("_Py_NoneStruct", &is_complete);
    if (!is_complete)
        return;
    /* PyGILState_Check says yes for good once there was a subinterpreter. 3.13 gave this function
     * its public name. */
    py.running_thread = program_symbol("PyThreadState_GetUnchecked");
    if (!py.running_thread)
        py.running_thread = program_symbol("_PyThreadState_UncheckedGet");
    /* 3.11.0 runs destructors while the frame that it is clearing is still the current one. */
    const unsigned long *version = program_symbol("Py_Version");
    py.collects_when_allocating = !version || *version < 0x030c0000;
    if (py.running_thread && !(version && *version >> 8 == 0x030b00))
        py.code_address = program_symbol("PyEval_EvalCode");
}

const void *python_code_address(void)
{
    return py.code_address;
}

enum python_caller python_caller(void)
{
    void *own =
        py.code_address && py.Py_IsInitialized() ? py.PyGILState_GetThisThreadState() : NULL;
    /* With several interpreters nothing stable tells which one a thread has left. */
    if (!own || py.PyInterpreterState_Head() != py.PyInterpreterState_Main())
        return PYTHON_ABSENT;
    return py.running_thread() == own ? PYTHON_HOLDS_LOCK : PYTHON_RELEASED_LOCK;
}

bool python_has_other_threads(void)
{
    void *own = py.PyGILState_GetThisThreadState(), *interpreter = py.PyInterpreterState_Main();
    return !own || !interpreter || py.PyInterpreterState_ThreadHead(interpreter) != own ||
           py.PyThreadState_Next(own);
}

/* Before 3.14, a daemon thread that wants the lock at shutdown is ended by unwinding, which aborts
 * the process in a C++ binding. Here it stops for good instead, as in later versions. */
static void take_lock(void *own)
{
    os_run_without_ending_thread(py.PyEval_RestoreThread, own);
}

bool python_enter(struct python_visit *visit, bool may_wait)
{
    enum python_caller caller = python_caller();
    visit->took_lock = caller == PYTHON_RELEASED_LOCK;
    if (caller == PYTHON_ABSENT || (visit->took_lock && !may_wait))
        return false;
    if (visit->took_lock) {
        void *own = py.PyGILState_GetThisThreadState();
        if (!own)
            return false;
        take_lock(own);
    }
    /* A collection would run the program's destructors, which call OpenCL. */
    visit->was_collecting = py.collects_when_allocating && py.PyGC_Disable();
    py.PyErr_Fetch(&visit->exception[0], &visit->exception[1], &visit->exception[2]);
    return true;
}

void python_leave(const struct python_visit *visit)
{
    py.PyErr_Restore(visit->exception[0], visit->exception[1], visit->exception[2]);
    if (visit->was_collecting)
        py.PyGC_Enable();
    if (visit->took_lock)
        py.PyEval_SaveThread();
}

/* A program that embeds the interpreter may start it again. */
static void forget_attributes(void)
{
    for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++)
        attributes[attribute] = NULL;
}

static bool know_attributes(void)
{
    static const char *const names[ATTRIBUTE_COUNT] = {"f_back", "co_filename", "co_name"};
    if (attributes[ATTRIBUTE_COUNT - 1])
        return true;
    if (py.Py_AtExit(forget_attributes) != 0)
        return false;
    for (enum attribute attribute = 0; attribute < ATTRIBUTE_COUNT; attribute++) {
        void *name = py.PyUnicode_InternFromString(names[attribute]);
        if (!name)
            return false;
        attributes[attribute] = name;
    }
    return true;
}

/* A running frame keeps its caller, its code and their strings alive. */
static void *borrow(void *object, enum attribute attribute)
{
    void *value = py.PyObject_GetAttr(object, attributes[attribute]);
    py.Py_DecRef(value);
    return value == py.none ? NULL : value;
}

/* Python keeps the bytes of a path that it could not decode as lone surrogates. */
static const char *undecoded(void *string)
{
    py.PyErr_Clear();
    void *bytes = py.PyUnicode_AsEncodedString(string, "utf-8", "surrogateescape");
    const char *kept = bytes ? intern(py.PyBytes_AsString(bytes)) : NULL;
    py.Py_DecRef(bytes);
    return kept;
}

static const char *borrow_string(void *code, enum attribute attribute)
{
    void *value = borrow(code, attribute);
    const char *string = value ? py.PyUnicode_AsUTF8AndSize(value, NULL) : NULL;
    if (value && !string)
        string = undecoded(value);
    if (!string)
        py.PyErr_Clear();
    return string ? string : "?";
}

size_t python_read_frames(struct python_frame *frames, size_t most)
{
    size_t count = 0;
    for (void *frame = know_attributes() ? py.PyEval_GetFrame() : NULL; frame && count < most;
         frame = borrow(frame, CALLER)) {
        void *code = py.PyFrame_GetCode(frame);
        int line = py.PyFrame_GetLineNumber(frame);
        frames[count++] = (struct python_frame){borrow_string(code, FILE_NAME),
                                                borrow_string(code, FUNCTION_NAME),
                                                line > 0 ? (unsigned)line : 0};
        py.Py_DecRef(code);
    }
    return count;
}
