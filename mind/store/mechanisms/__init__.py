"""The mechanisms behind `store.facts`, `core`, `peers`, `graph`, `log` and `registry`."""

from mind.store.mechanisms import core, merging, peers

CHANGES = (*core.CHANGES, *merging.CHANGES, peers.SHARE)
"""The changes that may wait for a reviewer."""
