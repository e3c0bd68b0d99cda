"""What every integration shares: the intent, the verdict on an item, and the report."""

import inspect
import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from mind.integrations._contents import Contents
from mind.store import limits
from mind.store.screening.guard import FailClosedFilter
from mind.text import places
from mind.text.canonical import expanded_length
from mind.text.seams import Seams
from mind.types import Filter, MindError, Verdict

T = TypeVar("T")
_log = logging.getLogger("mind")
_task: ContextVar[str | None] = ContextVar("mind_intent", default=None)


@contextmanager
def use_intent(intent: str | None) -> Iterator[None]:
    """Inside the block, every integration judges memories against this task."""
    token = _task.set(_checked(intent))
    try:
        yield
    finally:
        _task.reset(token)


def current_intent() -> str | None:
    return _task.get()


@dataclass(frozen=True)
class Withheld:
    """One item that was kept back, or that would have been outside shadow mode."""

    operation: str
    reason: str
    shadow: bool
    verdict: Verdict | None
    """None if the item could not be screened, or shares another's place."""
    # The rest may be hostile or private, so printing a report leaves it out.
    text: str = field(repr=False)
    item: Any = field(repr=False)
    intent: str | None = field(repr=False)


Intent = str | Callable[[], str | None] | None
OnWithheld = Callable[[Withheld], object] | None


@dataclass(frozen=True)
class Finding:
    """What is wrong with an item."""

    reason: str
    blocks: bool
    intent: str | None
    text: str = ""
    verdict: Verdict | None = None


class ItemScreener:
    def __init__(self, guard: Filter, intent: Intent, shadow: bool, on_withheld: OnWithheld) -> None:
        if on_withheld is not None and (
            not callable(on_withheld) or inspect.iscoroutinefunction(on_withheld)
        ):
            raise MindError("on_withheld must be a plain function that takes one report.")
        self._guard = FailClosedFilter(guard)
        self._intent = intent if callable(intent) else _checked(intent)
        self._shadow = limits.flag(shadow, "shadow")
        # Whoever put the filter itself in shadow mode expects nothing to be withheld.
        self._spares_crowds = self._shadow or getattr(guard, "_shadow", False) is True
        self._on_withheld = on_withheld

    def intent(self, query: str | None = None) -> str | None:
        return (
            _task.get()
            or _checked(self._intent() if callable(self._intent) else self._intent)
            or _checked(query)
        )

    def judge(self, intent: str | None, items: Sequence[Contents]) -> list[Finding | None]:
        """One call to the filter for all the items. An item is as bad as its worst string."""
        texts = list(dict.fromkeys(text for item in items for text in item.texts))
        verdicts = dict(zip(texts, self._guard.check(intent, texts), strict=True)) if texts else {}
        return [self._finding(intent, item, verdicts) for item in items]

    def _finding(self, intent: str | None, item: Contents, verdicts: dict[str, Verdict]) -> Finding | None:
        if item.problem:
            return Finding(f"it cannot be screened, since {item.problem}", not self._shadow, intent)
        suspects = [text for text in item.texts if verdicts[text].flagged or not verdicts[text].allowed]
        if not suspects:
            return None
        text = max(suspects, key=lambda text: (not verdicts[text].allowed, verdicts[text].score))
        worst = verdicts[text]
        blocks = not (self._shadow or worst.allowed)
        return Finding(f"the filter flagged it (score {worst.score:.2f})", blocks, intent, text, worst)

    def report(self, operation: str, found: Iterable[tuple[object, Finding | None]]) -> None:
        for item, finding in found:
            if finding is None:
                continue
            action = "Withheld" if finding.blocks else "Shadow mode: would withhold"
            _log.warning("%s an item in %s: %s.", action, operation, finding.reason)
            if self._on_withheld:
                self._on_withheld(
                    Withheld(
                        operation=operation,
                        reason=finding.reason,
                        shadow=not finding.blocks,
                        verdict=finding.verdict,
                        text=finding.text,
                        item=item,
                        intent=finding.intent,
                    )
                )

    def keep(
        self, operation: str, intent: str | None, items: Iterable[T], read: Callable[[T], Contents]
    ) -> list[T]:
        """The same objects in order, less those withheld, which are reported."""
        items = list(items)
        found = list(zip(items, self.judge(intent, [read(item) for item in items]), strict=True))
        self.report(operation, found)
        return [item for item, finding in found if not blocked(finding)]

    def best(
        self,
        operation: str,
        query: str | None,
        ranked: Iterable[T],
        k: int,
        text: Callable[[T], str],
        read: Callable[[T], Contents],
    ) -> list[T]:
        """The first `k` that pass. Those that share another's place are reported too."""
        intent = self.intent(query)
        searched = _checked(query) or intent

        def readable(item: T) -> str:
            """One that is too long has no say in a crowd, and `keep` withholds it."""
            return found if expanded_length(found := text(item)) <= limits.MAX_TEXT else ""

        def crowded_out(item: T) -> None:
            reason = "it restates the query, as a better-ranked item like it does"
            self.report(operation, [(item, Finding(reason, not self._spares_crowds, intent, text(item)))])

        def split(item: T, verdict: Verdict) -> None:
            reason = f"the filter flagged it together with its neighbour (score {verdict.score:.2f})"
            self.report(
                operation, [(item, Finding(reason, not self._spares_crowds, intent, text(item), verdict))]
            )

        seams = Seams(readable, partial(self._guard.check, intent), split)
        passing = partial(self.keep, operation, intent, read=read)
        if not self._spares_crowds:
            return places.fill(ranked, k, searched, readable, passing, crowded_out, seams)
        kept = places.fill(ranked, k, None, readable, passing)
        places.fill(kept, k, searched, readable, list, crowded_out)
        seams.extend(kept)
        return kept


def blocked(finding: Finding | None) -> bool:
    return finding is not None and finding.blocks


def _checked(intent: object) -> str | None:
    return None if intent is None else limits.text(intent, "The intent")
