/* Hears of accesses to closed pages (pages.h), before the program's own handler does. */
#ifndef CLDIAG_OS_FAULTS_H
#define CLDIAG_OS_FAULTS_H

#include <stdbool.h>
#include <stddef.h>

/* It runs on the faulting thread. True has the access tried again; false passes the fault on. */
typedef bool os_fault_handler(size_t address);

/* The callers of these three take turns. */
bool os_catch_faults(os_fault_handler *handler);
/* False too once the program has put a handler of its own in our place. */
bool os_catches_faults(void);
/* Puts the program's handler back. False if the program has replaced ours. */
bool os_stop_catching_faults(void);

/* A fault then ends the process. New threads inherit it. */
bool os_thread_blocks_faults(void);
/* A second stack for this thread, on which the handler runs. */
bool os_thread_has_fault_stack(void);
bool os_give_fault_stack(void *stack, size_t size);
/* Only if that is still the thread's. */
void os_withdraw_fault_stack(const void *stack);

#endif
