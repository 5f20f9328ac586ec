"""Choosing the cores, the device and the precision to train with."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, SupportsIndex

import torch

from hydra_env.core.arguments import whole_number
from hydra_env.core.errors import ConfigError
from training.run.settings import Settings
from training.workers.pool import usable_cores

_MOST_WORKERS: Final = 256


def choose_workers(workers: SupportsIndex | None) -> int:
    """The cores to use: by default two, where there are two."""
    if workers is not None:
        return whole_number("workers", workers, 1, _MOST_WORKERS)
    return min(usable_cores(), 2)


def choose_device(name: str) -> torch.device:
    """The torch device with this name. `auto` is a CUDA device if there is one."""
    if isinstance(name, str) and name == "auto":
        return torch.device("cuda" if torch.cuda.is_available() else "cpu")
    try:
        device = torch.device(name)
    except (RuntimeError, TypeError, ValueError):
        raise ConfigError(f"unknown device {name!r:.80}: try auto, cpu or cuda") from None
    here = torch.accelerator.current_accelerator(check_available=True)
    present = here and here.type == device.type
    if device.type == "cpu" or (present and (device.index or 0) < torch.accelerator.device_count()):
        return device
    raise ConfigError(f"torch finds no device {name!r} on this machine")


def choose_precision(settings: Settings, device: torch.device) -> torch.dtype:
    """What to compute in. bfloat16 is fast only where the processor has it."""
    native = device.type == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16")
    reduced = settings.precision == "bfloat16" or (settings.precision == "auto" and native)
    return torch.bfloat16 if reduced else torch.float32


@contextmanager
def torch_threads(count: int) -> Iterator[None]:
    """Limit torch's threads for a while."""
    before = torch.get_num_threads()
    torch.set_num_threads(count)
    try:
        yield
    finally:
        torch.set_num_threads(before)
