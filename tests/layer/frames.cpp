// One mistake in a member function, between a throw and its catch.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdexcept>

namespace physics
{
template <typename T> struct Solver {
    void step(int room)
    {
        cl_platform_id platform;
        if (clGetPlatformIDs(room, &platform, nullptr) != CL_SUCCESS)
            throw std::runtime_error("no room");
    }
};
} // namespace physics

int main()
{
    physics::Solver<float> solver;
    solver.step(1);
    try {
        solver.step(0);
    } catch (const std::runtime_error &) {
        return 0;
    }
    return 1;
}
