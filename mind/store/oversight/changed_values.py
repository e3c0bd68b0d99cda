"""Looks up what is on record for the accounts and addresses that a write gives."""

from mind.store.db import Database, Transaction
from mind.store.db.conditions import RECALLABLE, TRUSTED, where
from mind.store.records import ChangedValue, Memory
from mind.store.screening import values
from mind.store.views import Caller, View

REASON = "changed_value"
_SETTING = "value_terms"


def find(
    tx: Transaction, stated: values.Stated, peer: str | None, corrects: Memory | None
) -> ChangedValue | None:
    """The first value that differs from a trusted one which `peer` sees."""
    _update_index(tx)
    on_record = TRUSTED & RECALLABLE & where(open_to=peer)
    keys = tx.search.filed_under(stated.lookup_terms, on_record, values.CANDIDATES_A_TERM)
    current = tx.memories.by_keys(keys, View(Caller(tx.memories.scope, peer)).condition(tx)) if keys else {}
    former = tx.memories.by_keys(key for key in keys if key not in current)
    corrected = corrects if corrects and not corrects.untrusted else None
    change = stated.change(current.values(), former.values(), corrected)
    return ChangedValue(change.record.id, change.old, change.new) if change else None


def prepare_index(database: Database) -> None:
    """Does at opening what `find` would otherwise do in the middle of a write."""
    with database.read_all() as tx:
        if tx.setting(_SETTING) == values.VERSION:
            return
    with database.write_all() as tx:
        _update_index(tx)


def _update_index(tx: Transaction) -> None:
    """Files every memory again if the store is from before this index, or the rules have changed."""
    if tx.setting(_SETTING) != values.VERSION:
        tx.search.refile(RECALLABLE, lambda text, about: values.read(text, about).index_terms)
        tx.set_setting(_SETTING, values.VERSION)
