"""Notices that a text gives another account, card, wallet, address or number for a subject on record."""

from mind.store.screening.values.changes import CANDIDATES_A_TERM, VERSION, Change, Stated, read

__all__ = ["CANDIDATES_A_TERM", "VERSION", "Change", "Stated", "read"]
