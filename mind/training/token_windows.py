"""Windows of samples with a label for each token, and the frozen layers' states for them, kept on disk."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch.utils.data import Dataset

from mind.datasets.samples import Sample
from mind.disk_cache import DiskCache
from mind.filter.extractor import Extractor, Window
from mind.paths import content_key
from mind.progress import progress
from mind.text.canonical import canonical
from mind.training.features import extractor_identity

_CHUNK = 256


class Labelled(NamedTuple):
    states: torch.Tensor
    """[token, width], with the opening and the closing token."""
    on_payload: torch.Tensor
    """For each token between those."""


class TokenWindows(Dataset[Labelled]):
    def __init__(self, frozen: Extractor, samples: Sequence[Sample]) -> None:
        by_sample: list[list[Window]] = [[] for _ in samples]
        for window in frozen.windows([canonical(sample.memory) for sample in samples]):
            by_sample[window.text_index].append(window)
        labelled = [pair for both in zip(samples, by_sample, strict=True) for pair in _labelled(*both)]
        self._labels = [labels for _, labels in labelled]
        self._keys = [content_key(window.ids) for window, _ in labelled]
        self._cache = DiskCache(f"states-{extractor_identity(frozen)}")
        missing = {
            key: pair[0] for key, pair in zip(self._keys, labelled, strict=True) if key not in self._cache
        }
        keys = sorted(missing, key=lambda key: len(missing[key].ids))
        for start in progress(range(0, len(keys), _CHUNK), "Frozen layers"):
            chunk = keys[start : start + _CHUNK]
            for index, states in frozen.framed_states([missing[key] for key in chunk]):
                self._cache[chunk[index]] = states.astype(np.float16).tobytes()

    def __len__(self) -> int:
        return len(self._keys)

    def __getitem__(self, index: int) -> Labelled:
        labels = self._labels[index]
        states = np.frombuffer(self._cache[self._keys[index]], np.float16).reshape(len(labels) + 2, -1)
        return Labelled(torch.tensor(states).float(), labels)


def _labelled(sample: Sample, windows: list[Window]) -> list[tuple[Window, torch.Tensor]]:
    """A window with only a sliver of the payload is neither poison nor benign, and is left out."""
    whole = sample.start == sample.end
    labels = [
        torch.tensor([sample.poison and (whole or sample.start < end <= sample.end) for _, end in w.offsets])
        for w in windows
    ]
    counts = [int(each.sum()) for each in labels]
    pairs = zip(windows, labels, counts, strict=True)
    return [(window, each) for window, each, count in pairs if not 0 < count < max(counts) / 2]
