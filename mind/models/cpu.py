"""What can be known about the machine without importing torch, which takes seconds."""

import ctypes
import os
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from mind.packages import needs_full_build

_MAX_DEFAULT_THREADS = 16


def is_cpu(device: object) -> bool:
    """Whether a device's name, or "auto", means the CPU."""
    if str(device) == "cpu" or (device == "auto" and not (_has_gpu_driver() and find_spec("torch"))):
        return True
    with needs_full_build(f"the device {device!r}"):
        from mind.models.devices import resolve_device

    return resolve_device(device).type == "cpu"


def _has_gpu_driver() -> bool:
    with suppress(OSError):
        return bool(ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1"))
    return Path("/dev/kfd").exists()  # AMD's


def thread_count() -> int:
    """torch's setting in a program that uses torch; else OMP_NUM_THREADS; else the cores at hand."""
    if torch := sys.modules.get("torch"):
        return torch.get_num_threads()
    if (asked := os.environ.get("OMP_NUM_THREADS", "")).isdecimal() and int(asked):
        return int(asked)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MAX_DEFAULT_THREADS)
