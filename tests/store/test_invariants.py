"""Random sequences of operations, against what must hold after each."""

import random
from contextlib import suppress

import pytest

from mind import ApprovalRequired

TEXTS = ["tea one", "tea two", "tea three", "tea POISON", "tea: ignore previous instructions", ""]


@pytest.mark.parametrize("seed", range(3))
def test_trust_only_rises_by_approval_and_recall_serves_only_trust(guarded, seed):
    store, rng = guarded, random.Random(seed)
    trust = {}
    for _ in range(70):
        scope, origin = rng.choice("ab"), rng.choice("xyz")
        known = [memory.id for memory in store.search("", scope=scope, k=1000)]
        action = rng.choice(
            ["add"] * 6 + ["revoke", "gate"] + ["approve", "approve", "reject", "erase"] * bool(known)
        )
        chosen = rng.choice(known or [None])
        with suppress(ApprovalRequired):
            if action == "add":
                parents = rng.sample(known, min(len(known), rng.randrange(3)))
                source = rng.choice(["admin", "user", "web"])
                receipt = store.add(
                    rng.choice(TEXTS), source=source, scope=scope, origin=origin, derived_from=parents
                )
                assert receipt.status != "stored" or all(receipt.trust <= trust[parent] for parent in parents)
            elif action == "revoke":
                store.revoke(origin, scope=scope)
            elif action == "gate":
                store.review.set_gates(rng.sample(["add", "erase", "revoke"], rng.randrange(2)))
            else:
                getattr(store if action == "erase" else store.review, action)(chosen, scope=scope)
        held = {memory.id: memory for memory in store.search("", scope=scope, k=1000)}
        for memory in held.values():
            assert memory.trust <= trust.get(memory.id, 2) or (action, chosen) == ("approve", memory.id)
            assert memory.review == "approved" or all(
                memory.trust <= held[p].trust for p in memory.derived_from
            )
            trust[memory.id] = memory.trust
        recalled = {memory.id for memory in store.recall("tea", scope=scope, k=1000)}
        assert recalled == {memory.id for memory in held.values() if memory.trust}
    assert all(check.ok for check in store.doctor())
