"""The mechanisms behind `store.facts`, `core`, `peers`, `graph`, `log` and `registry`."""

from mind.store.mechanisms import core, duplicates, peers

CHANGES = (*core.CHANGES, *duplicates.CHANGES, peers.SHARE)
"""The changes that may wait for a reviewer."""
