"""The slow part of a write, done before the lock is taken: embedding, the sanitiser and the filter."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from mind.store import sections
from mind.store.drafts import Draft
from mind.store.open_store import Parts
from mind.store.screening import guard as screening
from mind.store.screening import sanitiser
from mind.types import Verdict


class Finding(NamedTuple):
    reasons: tuple[str, ...] = ()
    span: tuple[int, int] | None = None


_CLEAN = Finding()


@dataclass(frozen=True)
class Examined:
    """One entry for each text of the drafts, in order. Noise has no finding."""

    texts: list[str]
    vectors: list[bytearray]
    findings: list[Finding | None]
    features: dict[int, bytes | None]


def examine(parts: Parts, drafts: Sequence[Draft]) -> Examined:
    texts = [text for draft in drafts for text in draft.texts]
    findings: list[Finding | None] = []
    for draft in drafts:
        scanned = map(_scan, draft.texts)
        # The log keeps blank messages too, or it would show gaps where there are none.
        is_logged = draft.provenance.facets.section == sections.MESSAGE
        findings += (finding or _CLEAN for finding in scanned) if is_logged else scanned
    examined = Examined(texts, parts.ranker.embedding.packed(texts), findings, {})
    if parts.screen:
        intents = [draft.provenance.intent for draft in drafts for _ in draft.texts]
        kept = (at for at, finding in enumerate(examined.findings) if finding)
        for intent, run in groupby(kept, intents.__getitem__):
            places = list(run)
            for start in range(0, len(places), screening.BATCH):
                _ask_filter(parts.screen, intent, places[start : start + screening.BATCH], examined)
    return examined


def _scan(text: str) -> Finding | None:
    if text.strip() in ("", "[SILENT]"):
        return None
    if matches := sanitiser.scan(text):
        return Finding(tuple(f"pattern:{match.name}" for match in matches), matches[0].span)
    return _CLEAN


def _ask_filter(screen: screening.Screen, intent: str | None, places: list[int], examined: Examined) -> None:
    verdicts = screen.check(intent, [examined.texts[at] for at in places])
    for at, verdict in zip(places, verdicts, strict=True):
        examined.features[at] = screen.features(examined.texts[at])
        if verdict.flagged or not verdict.allowed:
            examined.findings[at] = _with_verdict(examined.findings[at] or _CLEAN, verdict)


def _with_verdict(finding: Finding, verdict: Verdict) -> Finding:
    span = verdict.span and (int(verdict.span[0]), int(verdict.span[1]))
    return Finding((*finding.reasons, "shadow" if verdict.allowed else "filter"), finding.span or span)
