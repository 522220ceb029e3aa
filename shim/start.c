/* Connects the shim's functions, through the layers, to the real library's, at the first call. */
#include "common/shim.h"
#include "os/libraries.h"
#include "os/linker.h"
#include "os/threads.h"
#include "shim/complain.h"
#include "shim/layers.h"
#include "shim/real_library.h"

#include <errno.h>
#include <string.h>

EXPORTED const char cldiag_shim[] = CLDIAG_VERSION;

struct dispatch top;
void *_Atomic real_functions[SLOT_COUNT];
atomic_bool is_prepared[SLOT_COUNT];

static struct dispatch bottom;
static void *real;
/* The real library and its drivers may call the shim while they start. */
static _Thread_local bool is_starting;

static size_t slot_named(const char *name)
{
    size_t slot = 0;
    while (slot < SLOT_COUNT && !(slots[slot].name && !strcmp(slots[slot].name, name)))
        slot++;
    return slot;
}

void *own_function_for(const char *name, void *address)
{
    size_t slot = name && address ? slot_named(name) : SLOT_COUNT;
    return slot < SLOT_COUNT ? slots[slot].exported : address;
}

/* The layer calls such a function through its slot, though the library may not export it. */
static void *remember(const char *name, void *address)
{
    size_t slot = name && address ? slot_named(name) : SLOT_COUNT;
    void *none = NULL;
    if (slot < SLOT_COUNT && address != slots[slot].exported)
        atomic_compare_exchange_strong(&real_functions[slot], &none, address);
    return address;
}

static void *CL_API_CALL fetch(const char *name)
{
    __typeof__(top.clGetExtensionFunctionAddress) ask =
        real_functions[SLOT(clGetExtensionFunctionAddress)];
    return ask ? remember(name, ask(name)) : NULL;
}

static void *CL_API_CALL fetch_for_platform(cl_platform_id platform, const char *name)
{
    __typeof__(top.clGetExtensionFunctionAddressForPlatform) ask =
        real_functions[SLOT(clGetExtensionFunctionAddressForPlatform)];
    return ask ? remember(name, ask(platform, name)) : NULL;
}

/* As a loader without drivers answers. */
static cl_int CL_API_CALL no_platforms(cl_uint room, cl_platform_id *platforms, cl_uint *count)
{
    (void)room;
    (void)platforms;
    if (count)
        *count = 0;
    return STATUS_PLATFORM_NOT_FOUND;
}

static void connect_directly(void *library)
{
    void *functions[SLOT_COUNT] = {0};
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        void *function = library && slots[i].name ? library_function(library, slots[i].name) : NULL;
        /* A library that links with libOpenCL.so.1 seems to have all of the shim's. */
        real_functions[i] = function == slots[i].exported ? NULL : function;
        functions[i] = real_functions[i] ? function : slots[i].unexported;
    }
    memcpy(&bottom, functions, sizeof bottom);
    bottom.clGetExtensionFunctionAddress = fetch;
    bottom.clGetExtensionFunctionAddressForPlatform = fetch_for_platform;
    if (!library)
        bottom.clGetPlatformIDs = no_platforms;
    top = bottom;
}

static void *real_function_named(const char *name)
{
    size_t slot = strncmp(name, "cl", 2) ? SLOT_COUNT : slot_named(name);
    return slot < SLOT_COUNT ? real_functions[slot] : NULL;
}

static void start(void)
{
    is_starting = true;
    real = real_library_open();
    connect_directly(real);
    if (real) {
        /* Else the layer would take a library's calls of its own exports for the program's. */
        rebind_library_at(real_functions[SLOT(clGetPlatformIDs)], real_function_named);
        layers_stack_on(&bottom, &top);
    }
    is_starting = false;
}

void prepare_first_call(size_t slot)
{
    static struct os_once started;
    if (is_starting) {
        if (!real)
            connect_directly(real_library_being_opened());
        return;
    }
    int saved_errno = errno;
    os_run_once(&started, start);
    if (!atomic_exchange(&is_prepared[slot], true) && real && !real_functions[slot])
        COMPLAIN("the program calls %s, which %s does not have; the call fails", slots[slot].name,
                 library_path(real));
    errno = saved_errno;
}
