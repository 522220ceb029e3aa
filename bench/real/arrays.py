"""The PyOpenCL workload of bench/real-programs: 200 rounds of array arithmetic."""
import numpy
import pyopencl  # type: ignore
import pyopencl.array  # type: ignore

queue = pyopencl.CommandQueue(pyopencl.Context(pyopencl.get_platforms()[0].get_devices()[:1]))
older = pyopencl.array.to_device(queue, numpy.arange(5000, dtype=numpy.int32))
newer = older + 7
for _ in range(200):
    older, newer = newer, (older * 5 + newer) & 0xFFF
print(pyopencl.array.sum(newer).get(), pyopencl.array.max(older).get(), newer.get()[::250])
