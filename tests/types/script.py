"""Through PyOpenCL. Each marked line gets a finding, and no other does."""
import sys
import threading

import numpy as np
import pyopencl as cl

N = 16
GAIN, COUNT, STRIDE, TINT, WIDE, BIAS, PATTERN = range(1, 8)
context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context)
program = cl.Program(context, sys.argv[1]).build(cache_dir=False)
values = program.values


def buffer_of(array):
    return cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=array)


def launch(kernel, items, *arguments):
    kernel(queue, (items,), (1,), *arguments).wait()


out = buffer_of(np.zeros(2 * N, np.float32))
tint = np.ones(4, np.float32)
rest = np.int32(1), np.uint64(2), tint, np.float64(3), np.float32(4), np.float32(5)
launch(values, 1, out, np.float32(3), *rest)
launch(values, 1, out, np.int32(3), *rest)  # WRONG
values.set_arg(COUNT, np.float32(3))  # WRONG
values.set_arg(WIDE, np.int64(3))  # WRONG
values.set_arg(TINT, np.arange(4, dtype=np.int32))  # WRONG
values.set_arg(COUNT, np.uint32(3))
values.set_arg(GAIN, np.int32(0))
values.set_arg(GAIN, np.float32(1).view(np.uint32))
values.set_arg(GAIN, b"\1\0\0\0")
values.set_arg(GAIN, np.float32(1e-45))

launch(program.scale, N, buffer_of(np.ones(N, np.float32)))
launch(program.scale, N, buffer_of(np.ones(N)))  # WRONG
launch(program.sum, N, buffer_of(np.arange(N, dtype=np.int64)), out)  # WRONG
launch(program.scale, N, buffer_of(np.ones(N, np.complex64)))
launch(program.scale, N, buffer_of(np.ones(N, np.float32).view(np.uint8)))
launch(program.scale, N, buffer_of(np.ones(N, [("x", "f4"), ("id", "i4")])))
launch(program.move, N // 2, buffer_of(np.ones(N)), out)


def copy_in():
    cl.enqueue_copy(queue, out, np.ones(2 * N, np.float32))
    launch(program.scale, N, out)
    cl.enqueue_copy(queue, out, np.linspace(0, 1, N))
    launch(program.scale, N, out)  # WRONG


thread = threading.Thread(target=copy_in)
thread.start()
thread.join()
