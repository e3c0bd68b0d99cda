"""Brings the keyword index of a store that an earlier release wrote up to date."""

from mind.store import marks
from mind.store.db import Database

_SETTING = "marks"


def keep_marks_current(database: Database) -> None:
    with database.read_all() as tx:
        if tx.setting(_SETTING) == marks.VERSION:
            return
    with database.write_all() as tx:
        if tx.setting(_SETTING) != marks.VERSION:  # another process may have got here first
            tx.memories.mark_again()
            tx.search.rebuild()
            tx.set_setting(_SETTING, marks.VERSION)
