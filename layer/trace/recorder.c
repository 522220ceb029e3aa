#include "layer/trace/recorder.h"

#include "common/os.h"
#include "layer/base/unchecked.h"
#include "layer/report/sinks.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static struct flight *flight;
static char *path;

void recorder_open(void)
{
    struct text name = {0};
    sinks_add_run_path(&name, ".flight");
    if (!name.length || !(path = text_take(&name)))
        return;
    /* Real zeros, since a hole on a full disk would fault when it is first written. */
    void *zeros = calloc(1, sizeof *flight), *mapped = MAP_FAILED;
    int descriptor = os_open(path, O_RDWR | O_CREAT | O_EXCL);
    if (zeros && descriptor >= 0 && write_without_signals(descriptor, zeros, sizeof *flight))
        mapped = mmap(NULL, sizeof *flight, PROT_READ | PROT_WRITE, MAP_SHARED, descriptor, 0);
    if (descriptor >= 0)
        close(descriptor);
    free(zeros);
    if (mapped == MAP_FAILED) {
        note_unchecked("the last calls before a crash", "the flight recorder could not be written");
        return;
    }
    flight = mapped;
    flight->pid = os_process_id();
    flight->magic = FLIGHT_MAGIC;
    threads_use_flight(flight);
}

void recorder_after_fork(void)
{
    free(path);
    flight = NULL;
    path = NULL;
}

/* Two threads share an entry only if eight launches pass during one of these. */
__attribute__((no_sanitize("thread"))) void recorder_note_launch(const struct command *command)
{
    if (!flight)
        return;
    const struct range *range = command->range;
    struct flight_launch *launch = &flight->launches[flight->launch_count++ % FLIGHT_LAUNCHES];
    for (size_t i = 0; i < sizeof launch->kernel && (launch->kernel[i] = command->kernel->name[i]);
         i++) {
    }
    launch->thread = command->call->thread->number;
    launch->queue = (uint32_t)name_number(command->queue->object.name);
    launch->work_dim = range->dimensions <= 3 ? range->dimensions : 0;
    for (size_t i = 0; i < launch->work_dim; i++) {
        launch->global[i] = range->global ? range->global[i] : 0;
        launch->local[i] = range->local ? range->local[i] : 0;
    }
}

void recorder_close(void)
{
    if (path)
        unlink(path);
}
