"""The OpenCV workload of bench/real-programs: the outlines of 41 images, on two threads."""
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor

import cv2  # type: ignore
import numpy


def outline(number: int) -> int:
    if not cv2.ocl.useOpenCL():
        sys.exit("OpenCV found no OpenCL device")
    noise = numpy.random.default_rng(number).integers(0, 256, (120, 160, 3), dtype=numpy.uint8)
    smooth = cv2.blur(cv2.cvtColor(cv2.UMat(noise), cv2.COLOR_RGB2GRAY), (3, 3))
    shapes = cv2.threshold(smooth, 128, 255, cv2.THRESH_BINARY)[1]
    edges = cv2.subtract(cv2.dilate(shapes, None), shapes)
    return zlib.crc32(cv2.flip(edges, 0).get().tobytes())


# One alone, so that the threads don't both build the kernels.
print(outline(0))
with ThreadPoolExecutor(2) as threads:
    print(*threads.map(outline, range(1, 41)))
