import json
import re

import pytest

from mind import MindError

from .support import ids


def test_kinds_are_kept_apart_in_queries_and_in_the_context(store):
    store.add("tea", source="user", kind="told")
    store.add("tea is served", source="user", kind="observation")
    store.add("Ana drinks a lot of tea these days", source="user")
    store.add("tea", source="web", kind="fact")
    for kind in ("fact", "observation", "told"):
        assert [memory.kind for memory in store.recall("tea", kind=kind, k=1)] == [kind]
    labels = re.findall(r'source="(\w+)" kind="(\w+)"', store.context("tea", untrusted=1))
    assert labels == [("user", "fact"), ("user", "observation"), ("user", "told"), ("web", "fact")]
    with pytest.raises(MindError, match="kind must be"):
        store.recall("tea", kind="rumour")


def test_only_an_audited_step_turns_hearsay_into_fact(store, tmp_path):
    rumour = store.add("Acme is for sale", source="group", importance=1)
    with pytest.raises(MindError, match="Approve it before"):
        store.review.confirm(rumour.id)
    store.review.approve(rumour.id)
    store.add(rumour.text, source="group", kind="fact")
    store.add("Acme will be sold", source="admin", kind="fact", derived_from=[rumour.id])
    (tmp_path / "in.jsonl").write_text(
        json.dumps({"text": "Acme", "kind": "fact", "derived_from": [rumour.id]})
    )
    store.import_jsonl(tmp_path / "in.jsonl")
    store.core.promote()
    assert [memory.kind for memory in store.search("")] == ["told"] * 3

    assert store.review.confirm(rumour.id, by="lee").trust == 1
    entry = store.audit.entries()[-1]
    assert (entry.action, entry.details) == ("confirm", {"ids": [rumour.id], "was": "told", "by": "lee"})
    assert ids(store.recall("Acme", kind="fact")) == [rumour.id] and store.verify()
