"""One long text holds up nobody else."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest

from mind import MindError, MindFilter
from mind.filter.extractor import Extractor, Window
from mind.filter.turns import Turns
from mind.models.batches import CPU_LIMITS


def test_a_thread_that_waits_goes_between_the_passes_of_a_long_text():
    extractor, order = object.__new__(Extractor), []
    lock = Turns()

    def short():
        with lock:
            order.append("short")

    def run(ids, prefix):
        order.append("long")
        return np.zeros((*ids.shape, 1))

    runner = SimpleNamespace(run=run, batch_limits=CPU_LIMITS, causal=False, max_positions=None)
    vars(extractor).update(lock=lock, _runner=runner, _memory_lead=[], _closing=[], tokens_read=0)
    thread = threading.Thread(target=short)
    with lock:
        thread.start()
        while len(lock._line) < 2:
            thread.join(0.001)
        assert len(list(extractor.framed_states([Window(0, [1] * 256, [])] * 200))) == 200
    thread.join()
    assert order[:3] == ["long", "short", "long"]


def test_a_text_that_expands_past_the_limit_is_refused_unread():
    guard = MindFilter(None, None, shadow=False)
    with pytest.raises(MindError, match="Memory 1 expands to 18,000,000 characters"):
        guard.check(None, ["é" * 1_000_000, "\ufdfa" * 1_000_000])
