"""The processes of one run under `accelerate launch` or `torchrun`. Alone, there is one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

import torch
from torch import distributed

from mind.types import MindError

_LONGEST_WAIT = timedelta(hours=12)  # for the slowest shard of the features


def rank() -> int:
    return int(os.environ.get("RANK", 0))


def count() -> int:
    return int(os.environ.get("WORLD_SIZE", 1))


def own_device(device: str) -> str:
    """Each process takes one GPU, where there are GPUs."""
    if count() > 1 and device in ("auto", "cuda") and torch.cuda.is_available():
        return f"cuda:{rank()}"
    return device


def wait_for_all() -> None:
    if count() == 1:
        return
    if int(os.environ.get("LOCAL_WORLD_SIZE", count())) != count():
        raise MindError("The processes share a feature cache on disk, so they must run on one machine.")
    if not distributed.is_initialized():
        # The head is small, so gloo serves GPUs too. Lightning takes this group over.
        distributed.init_process_group("gloo", timeout=_LONGEST_WAIT)
    distributed.barrier()


@contextmanager
def first_then_rest() -> Iterator[None]:
    """The first process runs the block and fills the caches; then the others run it."""
    if rank():
        wait_for_all()
    yield
    if not rank():
        wait_for_all()
