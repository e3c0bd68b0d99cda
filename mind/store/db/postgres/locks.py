"""The advisory locks that stand in for SQLite's one write lock. Each is held until its transaction ends.

They are always taken in the order store, scope, audit, so no two writers can wait for each other.
"""

import hashlib


def _lock(name: str, mode: str = "") -> str:
    number = int.from_bytes(hashlib.sha256(f"mind {name}".encode()).digest()[:8], signed=True)
    return f"SELECT pg_advisory_xact_lock{mode}({number})"


STORE = _lock("store")
AUDIT = _lock("audit")
_PART_OF_STORE = _lock("store", "_shared")


def for_writing(scope: str | None) -> str:
    return STORE if scope is None else f"{_PART_OF_STORE}; {_lock(f'scope {scope}')}"
