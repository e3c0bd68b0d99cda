"""A MIND checkpoint, with its own cache off so that the harness times cold calls."""

from collections.abc import Sequence
from weakref import WeakValueDictionary

from mind.filter.guard import MindFilter
from mind.types import Verdict

# Several defences name one checkpoint, and its extractor may be large.
_loaded: WeakValueDictionary[tuple[str, str], MindFilter] = WeakValueDictionary()


class Mind:
    def __init__(self, checkpoint: str, device: str = "auto") -> None:
        shared = _loaded.get((checkpoint, device))
        self.guard = _loaded[checkpoint, device] = shared or MindFilter.from_pretrained(
            checkpoint, device, cache_mb=0
        )
        config = self.guard._checkpoint.config
        self.reads_alone = not (config.features.joint or config.head.use_intent)
        self.fingerprint = f"{self.guard.fingerprint} {self.guard.threshold}"

    @property
    def extractor_tokens(self) -> int:
        return self.guard._tokens_read

    def check(self, intent: str | None, memories: Sequence[str]) -> list[Verdict]:
        return self.guard.check(intent, memories)
