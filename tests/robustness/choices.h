/* Turns a fuzzer's bytes into handles and parameters: mostly good ones, and every sort of bad one.
 * Nothing chosen here can hang the mock driver or make it write outside the program's memory. */
#ifndef TESTS_ROBUSTNESS_CHOICES_H
#define TESTS_ROBUSTNESS_CHOICES_H

#include "tests/support/case.h"
#include "text/text.h"

#include <stdbool.h>
#include <stdint.h>

enum kind { CONTEXT, QUEUE, MEMORY, SAMPLER, PROGRAM, KERNEL, EVENT, DEVICE, KINDS };
enum { LARGEST_SIZE = 4096 };

#define ONE_OF(type, ...) ((type[]){__VA_ARGS__}[choose(COUNT_OF(((type[]){__VA_ARGS__})))])

void choices_start(const uint8_t *data, size_t size);
bool choices_left(void);
/* Below `count`; 0 once the input is used up. */
unsigned choose(unsigned count);
/* At most 32 and LARGEST_SIZE respectively, or else too large for the driver to accept. */
size_t any_number(void);
size_t any_size(void);
const size_t *any_triple(void);
cl_mem_flags any_flags(void);
void *host_memory(void);
void *any_host_pointer(void);

/* Live, released, of another kind, NULL or garbage. */
void *any(enum kind kind);
/* Takes a reference that the program has gained, or NULL. */
void keep(enum kind kind, void *handle);
void retain_any(void);
void release_any(enum kind kind);
void release_all(void);

void add_user_event(cl_context context);
void end_user_events(cl_int status);
/* Ends the user events first if it says yes. */
cl_bool any_blocking(void);

#endif
