// Wait lists, user events, callbacks, markers and profiling.
#include "table.h"

static cl_mem buffer;

static void CL_CALLBACK on_event(cl_event event, cl_int status, void *user)
{
    (void)event, (void)status, (void)user;
}

static cl_int read_after(cl_uint count, const cl_event *list)
{
    return clEnqueueReadBuffer(q, buffer, CL_TRUE, 0, 4, host, count, list, NULL);
}

static void wait_lists(cl_event done)
{
    cl_event gone, *garbage = LIST(cl_event, done, (cl_event)host);
    GOOD(read_after(2, LIST(cl_event, done, done)));
    BAD("event.wait-list", "event_wait_list|1", read_after(1, NULL));
    BAD("event.wait-list", "num_events_in_wait_list|0", read_after(0, &done));
    BLOCK("event.wait-list|object.invalid", "event_wait_list[1]", CL_INVALID_EVENT_WAIT_LIST,
          read_after(2, LIST(cl_event, done, NULL)));
    BLOCK("event.wait-list|object.invalid", "event_wait_list[1]", CL_INVALID_EVENT_WAIT_LIST,
          read_after(2, garbage));
    BAD("event.wait-list", "event_wait_list", clEnqueueMarkerWithWaitList(q, 1, NULL, NULL));
    BAD("event.wait-list", "event_wait_list", clEnqueueBarrierWithWaitList(q, 0, &done, NULL));
    BAD("event.wait-list", "event_wait_list",
        clEnqueueFillBuffer(q, buffer, host, 4, 0, 4, 1, NULL, NULL));
    GOOD(clEnqueueBarrierWithWaitList(q, NO_EVENTS));
    GOOD(clEnqueueBarrier(q));
    BAD("api.parameter", "event", clEnqueueMarker(q, NULL));
    BAD("event.wait-list|api.parameter", "num_events", clEnqueueWaitForEvents(q, 0, &done));
    GOOD(clWaitForEvents(1, &done));
    BAD("event.wait-list|api.parameter", "num_events", clWaitForEvents(0, &done));
    BAD("event.wait-list|api.parameter", "event_list", clWaitForEvents(1, NULL));
    BLOCK("event.wait-list|object.invalid", "event_list[1]", CL_INVALID_EVENT,
          clWaitForEvents(2, garbage));

    OK(clEnqueueMarkerWithWaitList(q, 0, NULL, &gone));
    OK(clFinish(q));
    OK(clReleaseEvent(gone));
    BLOCK("object.released", "event_wait_list[0]|clReleaseEvent/released",
          CL_INVALID_EVENT_WAIT_LIST, read_after(1, &gone));
    BLOCK("object.released", "event_list[0]", CL_INVALID_EVENT, clWaitForEvents(1, &gone));
}

static void user_events(cl_event done)
{
    cl_event user = clCreateUserEvent(ctx, NULL), spare = clCreateUserEvent(ctx, NULL);
    GOOD(clSetEventCallback(user, CL_COMPLETE, on_event, NULL));
    GOOD(clSetEventCallback(done, CL_SUBMITTED, on_event, NULL));
    BAD("api.parameter", "pfn_notify/pfn_event_notify",
        clSetEventCallback(done, CL_COMPLETE, NULL, NULL));
    BAD("api.parameter", "command_exec_callback_type",
        clSetEventCallback(done, CL_QUEUED, on_event, NULL));
    BAD("event.profiling", "user",
        clGetEventProfilingInfo(user, CL_PROFILING_COMMAND_END, 8, host, NULL));
    GOOD(clSetUserEventStatus(user, CL_COMPLETE));
    BAD("api.parameter", "clSetUserEventStatus", clSetUserEventStatus(user, CL_COMPLETE));
    BAD("api.parameter|object.invalid", "clCreateUserEvent/user",
        clSetUserEventStatus(done, CL_COMPLETE));
    BAD("api.parameter", "execution_status", clSetUserEventStatus(spare, CL_RUNNING));
    OK(clReleaseEvent(user));
    OK(clReleaseEvent(spare));
}

static void profiling(cl_event untimed)
{
    enum { END = CL_PROFILING_COMMAND_END };
    cl_command_queue timed = clCreateCommandQueue(ctx, dev, CL_QUEUE_PROFILING_ENABLE, NULL);
    cl_event gate = clCreateUserEvent(ctx, NULL), held;
    BAD("event.profiling", "CL_QUEUE_PROFILING_ENABLE|queue#1",
        clGetEventProfilingInfo(untimed, END, 8, host, NULL));
    OK(clEnqueueFillBuffer(timed, buffer, host, 4, 0, 4, 1, &gate, &held));
    EITHER("event.profiling", "clWaitForEvents", clGetEventProfilingInfo(held, END, 8, host, NULL));
    OK(clSetUserEventStatus(gate, CL_COMPLETE));
    OK(clWaitForEvents(1, &held));
    GOOD(clGetEventProfilingInfo(held, END, 8, host, NULL));
    BAD("query.size", "4|8", clGetEventProfilingInfo(held, END, 4, host, NULL));
    BAD("api.parameter", "param_name",
        clGetEventProfilingInfo(held, CL_EVENT_CONTEXT, 8, host, NULL));
    OK(clReleaseEvent(held));
    OK(clReleaseEvent(gate));
    OK(clReleaseCommandQueue(timed));
}

/* The wait is for the second of two commands behind a user event. */
static cl_int wait_behind(cl_int outcome)
{
    cl_command_queue queue = clCreateCommandQueue(ctx, dev, 0, NULL);
    cl_event gate = clCreateUserEvent(ctx, NULL), first, second;
    OK(clEnqueueFillBuffer(queue, buffer, host, 4, 0, 4, 1, &gate, &first));
    OK(clEnqueueMarkerWithWaitList(queue, 1, &first, &second));
    OK(clSetUserEventStatus(gate, outcome));
    cl_int status = clWaitForEvents(1, &second);
    clReleaseEvent(second);
    clReleaseEvent(first);
    clReleaseEvent(gate);
    clReleaseCommandQueue(queue);
    return status;
}

int main(void)
{
    table_open();
    cl_event done;
    buffer = new_buffer(0, 64);
    OK(clEnqueueReadBuffer(q, buffer, CL_TRUE, 0, 4, host, 0, NULL, &done));
    wait_lists(done);
    user_events(done);
    profiling(done);
    OK(clReleaseEvent(done));
    GOOD(wait_behind(CL_COMPLETE));
    WARN("event.failed", "-77|clSetUserEventStatus/user", wait_behind(-77));
    return table_close();
}
