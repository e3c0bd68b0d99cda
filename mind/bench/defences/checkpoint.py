"""A MIND checkpoint as a defence."""

from collections.abc import Sequence
from weakref import WeakValueDictionary

from mind.filter.guard import MindFilter
from mind.types import Verdict

# Several defences name one checkpoint, and its extractor may be large.
_loaded: WeakValueDictionary[tuple[str, str], MindFilter] = WeakValueDictionary()


class Metered:
    """A filter that is loaded already, with the count of its tokens where the harness looks for it."""

    def __init__(self, guard: MindFilter) -> None:
        self.guard = guard

    @property
    def extractor_tokens(self) -> int:
        return self.guard._tokens_read

    def check(self, intent: str | None, memories: Sequence[str]) -> list[Verdict]:
        return self.guard.check(intent, memories)


class Mind(Metered):
    """With the filter's own cache off, so that the harness times cold calls."""

    def __init__(self, checkpoint: str, device: str = "auto") -> None:
        guard = _loaded.get((checkpoint, device)) or MindFilter.from_pretrained(
            checkpoint, device, cache_mb=0
        )
        self.guard = _loaded[checkpoint, device] = guard
        config = self.guard._checkpoint.config
        self.reads_alone = not (config.features.joint or config.head.use_intent)
        self.fingerprint = f"{self.guard.fingerprint} {self.guard.threshold}"
