// Two mistakes made through Boost.Compute; an argument adds the second.
#define CL_TARGET_OPENCL_VERSION 120
#include <boost/compute/command_queue.hpp>
#include <boost/compute/system.hpp>

namespace compute = boost::compute;

int main(int argc, char **)
{
    compute::command_queue queue = compute::system::default_queue();
    compute::buffer small(queue.get_context(), 40), smaller(queue.get_context(), 8);
    static char host[400];
    try {
        queue.enqueue_read_buffer(small, 0, 400, host); // OLD
    } catch (const compute::opencl_error &) {
    }
    try {
        if (argc > 1)
            queue.enqueue_read_buffer(smaller, 0, 56, host); // NEW
    } catch (const compute::opencl_error &) {
    }
}
