"""Detecting the available compute device and CPU cores."""

import ctypes
import logging
import re
import sys
from collections.abc import Sequence
from functools import cache
from typing import Literal

lazy import torch
lazy from joblib import cpu_count

from traitmark.domain.devices import Device
from traitmark.domain.errors import InputError

logger = logging.getLogger(__name__)


def resolve_device(requested_device: Device) -> Literal["cpu", "cuda"]:
    if requested_device == "cpu":
        return "cpu"
    # Importing torch takes seconds and hundreds of megabytes, so check for the driver first.
    has_driver = _has_nvidia_driver()
    reason = _get_unusable_gpu_reason() if has_driver else "torch finds no CUDA device"
    if reason is None:
        return "cuda"
    if requested_device == "cuda":
        raise InputError(f"The device is set to cuda, but {reason}. Set it to auto or cpu.")
    if has_driver:
        _log_cpu_fallback(reason)
    return "cpu"


@cache  # once per process
def _log_cpu_fallback(reason: str) -> None:
    logger.warning("Running on the CPU: %s.", reason)


def _has_nvidia_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True


def _get_unusable_gpu_reason() -> str | None:
    if not torch.cuda.is_available():
        return f"torch {torch.__version__} finds no CUDA device with a driver that it supports"
    (major, minor), architectures = torch.cuda.get_device_capability(), torch.cuda.get_arch_list()
    if _has_kernels(architectures, major, minor):
        return None
    return (
        f"the {torch.cuda.get_device_name()} has compute capability {major}.{minor}, "
        f"and torch {torch.__version__} is built for {', '.join(architectures)}"
    )


def _has_kernels(architectures: Sequence[str], major: int, minor: int) -> bool:
    """Machine code (sm_86) runs on later cards of the same major version, and PTX (compute_86) on any later card."""
    return any(
        (int(built_major), int(built_minor)) <= (major, minor) and (kind == "compute" or int(built_major) == major)
        for kind, built_major, built_minor in re.findall(r"(sm|compute)_(\d+)(\d)", " ".join(architectures))
    )


def count_usable_cores() -> int:
    """Count the cores within this process's CPU affinity and its container's quota."""
    return int(cpu_count())
