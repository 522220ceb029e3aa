"""Calls OpenCL from Python in awkward ways. The argument names a scene."""
import atexit
import contextlib
import ctypes
import gc
import os
import sys
import threading
import time

import numpy as np
import pyopencl as cl

context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
queue = cl.CommandQueue(context)
host = np.zeros(100, np.float32)


def small():
    return cl.Buffer(context, cl.mem_flags.READ_WRITE, 40)  # created


def overread():
    with contextlib.suppress(cl.Error):
        cl.enqueue_copy(queue, host, small())  # overread


def in_threads(*functions):
    threads = [threading.Thread(target=function) for function in functions]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def threads():
    def repeat():
        for _ in range(100):
            overread()  # repeated
    in_threads(repeat, repeat, repeat)


def callback():
    done = threading.Event()

    def on_complete(_):
        with contextlib.suppress(cl.Error):
            cl.Buffer(context, cl.mem_flags.READ_WRITE, 0)  # callback
        done.set()
    cl.enqueue_marker(queue).set_callback(cl.command_execution_status.COMPLETE, on_complete)
    queue.finish()
    assert done.wait(60)


def through_ctypes():
    loader = ctypes.CDLL("libOpenCL.so.1")
    in_threads(lambda: loader.clRetainMemObject(None))  # ctypes


def mutex():
    """One thread calls OpenCL under a mutex, while the other wants that and keeps Python's lock."""
    unlocking, keeping = ctypes.CDLL(sys.argv[2]), ctypes.PyDLL(sys.argv[2])
    thread = threading.Thread(target=unlocking.call_under_mutex)
    thread.start()
    while not keeping.holds_mutex():
        time.sleep(0.001)
    keeping.contend()
    thread.join()


def fork():
    overread()
    sys.stdout.flush()
    child = os.fork()
    if not child:
        with contextlib.suppress(cl.Error):
            cl.Buffer(context, cl.mem_flags.READ_WRITE, 0)  # forked
        os._exit(0)
    assert os.waitpid(child, 0)[1] == 0


def shutdown():
    loader = ctypes.CDLL("libOpenCL.so.1")

    def forever():
        while True:
            loader.clGetPlatformIDs(0, None, ctypes.byref(ctypes.c_uint()))
    for _ in range(3):
        threading.Thread(target=forever, daemon=True).start()
    sys.kept_to_the_end = small()
    atexit.register(overread)


def undisturbed():
    """Objects die while an exception is on its way, and inside the collector."""
    gc.set_threshold(1)
    for _ in range(50):
        cycle = [small()]
        cycle.append(cycle)
        try:
            [small(), 1 / 0]
        except ZeroDivisionError:
            pass
    assert gc.isenabled()
    gc.disable()
    small()
    assert not gc.isenabled()


globals()[sys.argv[1]]()
