"""One scope in which every mechanism has left its mark."""

from .support import PAGE

TABLES = ("standings", "shares", "distinctions", "mentions")


def fill(store, word="zebracanary", scope="ana"):
    """All that holds `word` derives from the memory that this returns."""
    at = {"scope": scope}
    root = store.add(f"Acme sells {word.title()}", source="user", origin=PAGE, **at)
    below = {"source": "user", "derived_from": [root.id], **at}
    store.core.page_in(root.id, **at)
    store.add(f"Acme sold {word}", valid_from="2020-01-01", valid_to="2021-01-01", **below)
    old = store.add("Ana lives in Paris", source="user", **at)
    store.add(f"Ana lives in {word}", supersedes=old.id, valid_from="2022-01-01", **below)
    rumour = store.add(f"Bo likes {word}", peer="cy", about=word, **{**below, "source": "group"})
    store.review.approve(rumour.id, **at)
    store.review.confirm(rumour.id, **at)
    store.peers.share(rumour.id, "bo", peer="cy", **at)
    same = store.add_many([f"The {word} is red.", f"the {word} is red", f"{word} is red"], **below)
    store.add_many([f"We buy {word} on most days", f"On most days we order {word}"], **below)
    store.facts.consolidate(**at)
    store.facts.unmerge(same[1].id, **at)
    store.graph.structure(**at)
    sent = store.log.append(word, direction="out", channel=word, **below)
    store.log.mark(sent.id, "sent", platform_id=word, **at)
    goal = store.registry.add("goal", {"name": f"Find {word}"}, **below)
    store.registry.update(goal.id, {"due": "2030-01-01"}, source="user", **at)
    return root


def everything_served(store, word="zebracanary", scope="ana"):
    found = []
    for who in ({"scope": scope}, {"scope": scope, "peer": "bo"}):
        found += store.recall(word, k=50, **who) + store.recall(word, k=50, valid_at="2020-06-01", **who)
        found += store.core.memories(**who) + store.peers.profile(word, **who)
        found += store.log.search(word, **who) + store.log.resume(word, **who).messages
        found += store.registry.entries("goal", **who)
    relations = store.graph.relations(word, scope=scope)
    return sorted([memory.text for memory in found] + [f"{r.subject} {r.verb} {r.object}" for r in relations])
