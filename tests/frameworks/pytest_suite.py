"""A pytest suite. Each name ends in what becomes of the test under --cldiag."""
import contextlib
import unittest

import numpy as np
import pyopencl as cl
import pyopencl.array
import pytest


def read(size, name=None):
    context = cl.Context(cl.get_platforms()[0].get_devices()[:1])
    buffer = cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=np.zeros(16, np.uint8))
    if name:
        name(buffer, "weights")
    with contextlib.suppress(cl.Error):
        cl.enqueue_copy(cl.CommandQueue(context), np.empty(size, np.uint8), buffer)


@pytest.mark.parametrize("size", [17, 40])
def test_too_long_failed(size, cldiag):
    read(size, cldiag.name)


def test_right_passed(cldiag):
    before = cldiag.count()
    with cldiag.range("read"):
        read(16)
    assert cldiag.count() == before


@pytest.mark.cldiag_expect("memory.bounds")
def test_meant_passed():
    read(17)


@pytest.mark.cldiag_expect(["memory.bounds", "memory.*"])
def test_list_passed():
    read(17)


def test_array_failed(cldiag):
    queue = cl.CommandQueue(cl.Context(cl.get_platforms()[0].get_devices()[:1]))
    cldiag.name(cl.array.empty(queue, 0, np.uint8), "nothing")
    cldiag.name(cl.SVM(np.zeros(1)), "plain memory")
    cells = cl.array.to_device(queue, np.zeros(16, np.uint8))
    cldiag.name(cells, "cells")
    with contextlib.suppress(cl.Error):
        cl.enqueue_copy(queue, np.empty(17, np.uint8), cells.data)


@pytest.mark.cldiag_expect("memory.bounds")
def test_unmet_failed():
    read(16)


@pytest.mark.cldiag_expect("memory.bounds")
def test_unmet_skipped():
    pytest.skip()


@pytest.mark.xfail
def test_known_xfailed():
    read(17)


@pytest.fixture
def bad_end():
    yield
    read(17)


def test_teardown_error(bad_end):
    pass


class TestOld(unittest.TestCase):
    def test_unittest_failed(self):
        read(17)

    def test_skips_too_late_failed(self):
        read(17)
        self.skipTest("the device is too small")
