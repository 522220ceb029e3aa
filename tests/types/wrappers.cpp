// Through opencl.hpp. Each marked line gets a finding, and no other does.
#define CL_HPP_ENABLE_EXCEPTIONS
#define CL_HPP_TARGET_OPENCL_VERSION 120
#define CL_HPP_MINIMUM_OPENCL_VERSION 120
#include <CL/opencl.hpp>

#include <array>
#include <vector>

namespace
{

enum { N = 16 };
enum { OUT, GAIN, COUNT, STRIDE, TINT, WIDE };

struct Filter {
    cl::Kernel kernel;
    int radius = 2;
    float sigma = 1.5f;
    std::vector<double> weights = std::vector<double>(N, 0.1);

    __attribute__((noinline)) void bind()
    {
        kernel.setArg(GAIN, sigma);
        kernel.setArg(GAIN, radius); // WRONG
        kernel.setArg(COUNT, radius);
    }
};

} // namespace

int main(int count, char **arguments)
{
    cl::Context context{CL_DEVICE_TYPE_ALL};
    cl::CommandQueue queue{context};
    cl::Program program{context, arguments[1], true};
    cl::Kernel values{program, "values"};
    values.setArg(GAIN, 3.0f);
    values.setArg(COUNT, 3U);
    values.setArg(TINT, std::array<float, 4>{1, 2, 3, 4});
    values.setArg(GAIN, 3);                     // WRONG
    values.setArg(COUNT, 0.5f * float(count));  // WRONG
    values.setArg(WIDE, size_t(count));         // WRONG
    values.setArg(TINT, cl_int4{{1, 2, 3, 4}}); // WRONG
    [&](int inner) __attribute__((noinline))
    {
        values.setArg(GAIN, inner); // WRONG
        values.setArg(COUNT, inner);
    }
    (count);
    Filter filter{values};
    filter.bind();

    cl::KernelFunctor<cl::Buffer> scale{program, "scale"};
    cl::EnqueueArgs range{queue, cl::NDRange(N), cl::NDRange(1)};
    std::vector<float> right(2 * N, 0.1f);
    std::vector<double> wrong(N, 0.1);
    cl::Buffer data{context, CL_MEM_COPY_HOST_PTR, N * sizeof(double), right.data()};
    scale(range, data);
    queue.enqueueWriteBuffer(data, CL_TRUE, 0, N * sizeof(double), wrong.data());
    scale(range, data); // WRONG
    queue.enqueueWriteBuffer(data, CL_TRUE, 0, N * sizeof(double), filter.weights.data());
    scale(range, data); // WRONG
    queue.finish();
}
