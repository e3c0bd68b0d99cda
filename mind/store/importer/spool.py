"""A list of JSON values that moves to a nameless temporary file once it is large."""

import json
from array import array
from collections.abc import Iterable, Iterator
from tempfile import SpooledTemporaryFile
from typing import Any

from mind.types import MindError

IN_MEMORY_BYTES = 4 * 2**20
_BATCH_VALUES, _BATCH_BYTES = 256, 2**20


class Spool:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(IN_MEMORY_BYTES)  # noqa: SIM115
        self._ends = array("q", [0])

    def __len__(self) -> int:
        return len(self._ends) - 1

    def __getitem__(self, at: int) -> Any:
        self._file.seek(self._ends[at])
        return json.loads(self._file.read(self._size(at)))

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def extend(self, values: Iterable[object]) -> None:
        self._file.seek(self._ends[-1])
        for value in values:
            try:
                self._ends.append(self._ends[-1] + self._file.write(json.dumps(value).encode()))
                self._file.flush()
            except OSError as error:
                raise MindError(f"the import's temporary file cannot be written: {error.strerror}") from error

    def batches(self, places: Iterable[int]) -> Iterator[list[int]]:
        """These places, in groups that are small enough to load at once."""
        batch: list[int] = []
        size = 0
        for at in places:
            batch.append(at)
            size += self._size(at)
            if len(batch) == _BATCH_VALUES or size >= _BATCH_BYTES:
                yield batch
                batch, size = [], 0
        if batch:
            yield batch

    def close(self) -> None:
        self._file.close()

    def _size(self, at: int) -> int:
        return self._ends[at + 1] - self._ends[at]
