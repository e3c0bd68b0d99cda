"""The one write path. Every text, from any mechanism or server, goes through `write`."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from itertools import groupby

from mind.store import audit
from mind.store.drafts import Draft, each_text
from mind.store.judge import Judge, stated_values
from mind.store.open_store import OpenStore
from mind.store.oversight import quotas, taint
from mind.store.records import QuotaExceeded, Receipt
from mind.store.screening.findings import Finding, screen
from mind.store.views import Caller
from mind.store.writer import Screened, Series, Writer

_RUN = 1_000


def write(
    store: OpenStore,
    caller: Caller,
    drafts: Sequence[Draft],
    action: str = "add",
    *,
    screened: Screened | None = None,
    series: Series | None = None,
) -> list[Receipt]:
    """One transaction, and one receipt a text. The drafts were validated when they were made.

    An import comes in parts, which it has `screened` already, and which share the transaction of a `series`.
    """
    # Screen. The models are slow, so they run before the lock is taken.
    screened = screened or run_models(store, drafts)

    receipts: list[Receipt] = []
    try:
        with nullcontext(series.tx) if series else store.database.write(caller.scope) as tx:
            store.embedding.check(tx)
            series = series or Series(tx)
            judge = Judge(tx, caller, series.rejected, screened.stated if store.hold_changed_values else {})
            writer = Writer(tx, caller, action, [text for _, text in each_text(drafts)], screened, series)
            # Decide, under the lock, so that no revocation, rejection or taint can slip in between.
            findings = judge.check_against_record(drafts, screened.findings)
            for draft, finding, places in _runs(drafts, findings):
                parents, old = writer.parents(draft), writer.superseded(draft)
                judged = judge.decide(draft, finding or Finding(), list(parents.values()), old)
                # Store what is new, refresh what is a repeat, and drop noise.
                if finding:
                    receipts += writer.put(draft, judged, parents, judge.reads(finding), places)
                else:
                    receipts += writer.drop(judged, places)

            quotas.enforce(tx, writer.new, caller.conversation)

            # Commit, together with the filter's features, the audit entries and any taint.
            if store.guard:
                store.guard.keep(tx, {key: screened.features[at] for at, key in writer.inserted.items()})
            audit.record_all(tx, writer.events)
            if caller.conversation:
                taint.record_written(tx, caller.conversation, writer.written, caller.trusted)
    except QuotaExceeded:
        if caller.conversation:  # nothing is stored, but the model has met the text all the same
            with store.database.write(caller.scope) as tx:
                taint.record_written(tx, caller.conversation, writer.written, caller.trusted)
        raise
    return receipts


def run_models(store: OpenStore, drafts: Sequence[Draft]) -> Screened:
    vectors = store.embedding.packed([text for draft in drafts for text in draft.texts])
    return Screened(vectors, *screen(drafts, store.guard, store.shadow_sanitiser), stated_values(drafts))


def _runs(
    drafts: Sequence[Draft], findings: list[Finding | None]
) -> Iterator[tuple[Draft, Finding | None, list[int]]]:
    """Neighbours with the same provenance and finding are judged once and inserted together."""
    end = 0
    for draft in drafts:
        end += len(draft.texts)
        for finding, same in groupby(range(end - len(draft.texts), end), findings.__getitem__):
            run = list(same)
            yield from ((draft, finding, run[start : start + _RUN]) for start in range(0, len(run), _RUN))
