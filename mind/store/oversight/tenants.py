"""Removes a scope with all that the store holds for it."""

from mind.store import audit, limits
from mind.store.db import Database, Transaction
from mind.store.db.conditions import ANY
from mind.store.oversight import erasure, gates, quotas

ACTION = "drop_scope"


def drop(database: Database, scope: str, dry_run: bool, by: str | None) -> int:
    """It counts the memories and does not load them, since a tenant may have very many."""
    limits.optional_name(by, "The reviewer's name")
    if limits.flag(dry_run, "dry_run"):
        with database.read(scope) as tx:
            return _count(tx)
    with database.write(scope) as tx:
        waiting = gates.ask(tx, ACTION, {}, by) if gates.is_gated(tx, "erase") else None
        count = 0 if waiting else apply(tx, by)
    if waiting:
        raise waiting
    erasure.finish(database)
    return count


def apply(tx: Transaction, by: str | None) -> int:
    count = _count(tx)
    quotas.drop(tx)
    tx.drop_scope()
    audit.record(tx, ACTION, audit.OPERATOR, count=count, by=by)
    return count


def _count(tx: Transaction) -> int:
    return tx.memories.count(ANY, {"all": ANY})["all"]
