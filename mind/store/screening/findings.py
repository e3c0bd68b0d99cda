"""What the sanitiser and the filter have against the texts of a write."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from mind.store import sections
from mind.store.drafts import Draft
from mind.store.screening import sanitiser
from mind.store.screening.guard import BATCH, FailClosedFilter
from mind.types import Verdict


class Finding(NamedTuple):
    reasons: tuple[str, ...] = ()
    span: tuple[int, int] | None = None
    # The write adds these two, from what the store has on record.
    heard: bool = False
    """It is whole sentences of the user's."""
    compared: int | None = None
    """The text's place, if its values are compared with those on record. Such a text is judged alone."""


_CLEAN = Finding()


def screen(
    drafts: Sequence[Draft], guard: FailClosedFilter | None, shadow_sanitiser: bool
) -> tuple[list[Finding | None], dict[int, bytes | None]]:
    """A finding for each text in order, or None for noise, and the filter's features by that position."""
    findings = [_scan(text, draft.section, shadow_sanitiser) for draft in drafts for text in draft.texts]
    features: dict[int, bytes | None] = {}
    if guard is None:
        return findings, features
    texts = [text for draft in drafts for text in draft.texts]
    intents = [draft.provenance.intent for draft in drafts for _ in draft.texts]
    for intent, same in groupby((at for at, finding in enumerate(findings) if finding), intents.__getitem__):
        run = list(same)
        for places in (run[start : start + BATCH] for start in range(0, len(run), BATCH)):
            for at, verdict in zip(places, guard.check(intent, [texts[at] for at in places]), strict=True):
                features[at] = guard.features(texts[at])
                if verdict.flagged or not verdict.allowed:
                    findings[at] = _with_verdict(findings[at] or _CLEAN, verdict)
    return findings, features


def _scan(text: str, section: str, shadow: bool) -> Finding | None:
    if text.strip() in ("", "[SILENT]"):
        # The log keeps blank messages too, or it would show gaps where there are none.
        return _CLEAN if section == sections.MESSAGE else None
    if matches := sanitiser.scan(text):
        reasons = ("shadow_pattern",) if shadow else tuple(f"pattern:{match.name}" for match in matches)
        return Finding(reasons, matches[0].span)
    return _CLEAN


def _with_verdict(finding: Finding, verdict: Verdict) -> Finding:
    span = verdict.span and (int(verdict.span[0]), int(verdict.span[1]))
    return Finding((*finding.reasons, "shadow" if verdict.allowed else "filter"), finding.span or span)
