"""Random sequences of every operation. Each text holds a token, whose owner the test tracks by itself."""

import random
import re
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime

from mind import MindError
from mind.store.oversight.gates import GATES, Request

from .support import ScriptedModel

SCOPES, PEERS = ("a", "b"), (None, "p", "q")
TOKEN = re.compile(r"tok\d+")
RUNS, STEPS = 3, 150


class Machine:
    def __init__(self, store, rng, scopes, file):
        self.store, self.rng, self.scopes, self.file = store, rng, scopes, file
        self.owners, self.offered, self.trust, self.kinds = {}, set(), {}, {}
        self.unvouched, self.moments = set(), [None]

    def step(self, operation):
        rng = self.rng
        self.scope, self.decided = rng.choice(self.scopes[:1] * 3 + self.scopes), None
        self.known = self.store.search("", scope=self.scope, k=1000)
        self.target, self.asked = self.pick(), ScriptedModel()
        owner = self.target.peer if self.target and rng.random() < 0.85 else rng.choice(PEERS)
        chat = rng.choice([None] * 6 + ["chat"])
        self.who = {"scope": self.scope, "peer": owner, "conversation": chat}
        getattr(self, f"do_{operation}")()

    def pick(self, **like):
        fitting = [m for m in self.known if all(getattr(m, name) == value for name, value in like.items())]
        return self.rng.choice(fitting or self.known or [None])

    def own(self, **like):
        """A memory, with the caller set to its owner."""
        memory = self.pick(**like)
        self.who["peer"] = memory and memory.peer
        return memory.id if memory else "nothing"

    @property
    def id(self):
        return self.target.id if self.target else "nothing"

    def fresh(self):
        """A new text and its provenance."""
        token, source = f"tok{len(self.owners)}", self.rng.choice(["admin", "user", "user", "agent", "web"])
        self.owners[token] = self.scope, self.who["peer"]
        ending = self.rng.choice([""] * 9 + [" POISON"])
        if source == "web" or ending:
            self.unvouched.add(token)
        origin = f"origin{self.rng.randrange(12)}"
        return f"The tea of Acme is {token}{ending}", {"source": source, "origin": origin, **self.who}

    def write(self, text, given, **fields):
        chat = self.store.conversation(
            given.pop("conversation"), scope=given.pop("scope"), peer=given["peer"]
        )
        return chat.add(text, **given, **fields)

    def model(self, form):
        """`check` reads its prompts. An assertion inside it would become a MindError, and be ignored."""
        self.asked = ScriptedModel(form)
        return self.asked

    def do_add(self):
        rng = self.rng
        fields = {
            "kind": rng.choice([None, None, "told"]),
            "about": rng.choice(PEERS),
            "importance": rng.random(),
        }
        self.write(*self.fresh(), derived_from=[self.id] * (rng.random() < 0.2), **fields)

    def do_duplicate(self):
        text, given = self.fresh()
        self.write(text, dict(given))
        self.write(text + self.rng.choice([".", ".", " too"]), given)

    def do_correct(self):
        self.write(*self.fresh(), supersedes=self.id, valid_from=self.rng.choice([None, "2020-01-01"]))

    def do_message(self):
        text, given = self.fresh()
        self.store.log.append(text, direction="out", platform_id=str(self.rng.randrange(20)), **given)

    def do_mark(self):
        self.store.log.mark(self.own(section="message"), "sent", **self.who)

    def do_register(self):
        text, given = self.fresh()
        self.store.registry.add(self.rng.choice(["goal", "goal", "contact"]), {"name": text}, **given)

    def do_update(self):
        entry = self.own(section="goal")
        text, given = self.fresh()
        self.store.registry.update(entry, {"note": text}, **given)

    def do_page_in(self):
        self.store.core.page_in(self.id, **self.who)

    def do_page_out(self):
        self.store.core.page_out(self.own(tier="core"), **self.who)

    def do_promote(self):
        self.store.core.promote(**self.who)

    def do_share(self):
        to = self.rng.choice(PEERS[1:])
        if self.target and self.target.peer == self.who["peer"]:
            self.offered |= {(token, to) for token in TOKEN.findall(self.target.text)}
        self.store.peers.share(self.id, to, **self.who)

    def do_unshare(self):
        self.store.peers.unshare(self.id, self.rng.choice(PEERS[1:]), **self.who)

    def do_consolidate(self):
        self.store.facts.consolidate(newest=2, **self.who)

    def do_unmerge(self):
        self.known = [memory for memory in self.known if memory.merged_into]
        self.store.facts.unmerge(self.own(), **self.who)

    def do_extract(self):
        self.store.facts.extract(self.model("- There is tea."), [self.id], **self.who)

    def do_reflect(self):
        self.store.facts.reflect(self.model("It is all tea."), k=3, **self.who)

    def do_structure(self):
        model = self.rng.choice([None, self.model("Acme (firm) | sells | tea (drink)")])
        self.store.graph.structure(model, limit=2, **self.who)

    def do_relate(self):
        text, given = self.fresh()
        self.store.graph.relate(self.id, [(text, "thing", "of", "Acme", "firm")], **given)

    def do_taint(self):
        self.store.conversation("chat", scope=self.scope).read("web")

    def do_gate(self):
        self.store.review.set_gates(self.rng.sample(GATES, self.rng.randrange(2)))

    def do_approve(self):
        item = self.rng.choice(self.store.review.queue(scope=self.scope) or [None])
        if item and not isinstance(item, Request):
            self.decided = "approve", item.id
            self.unvouched -= set(TOKEN.findall(item.text))
        self.store.review.approve(item.id if item else "nothing", scope=self.scope)

    def do_reject(self):
        self.store.review.reject(self.id, scope=self.scope)

    def do_confirm(self):
        self.decided = "confirm", self.own(kind="told")
        self.store.review.confirm(self.decided[1], scope=self.scope)

    def do_revoke(self):
        self.store.revoke(self.target and self.target.origin, scope=self.scope)

    def do_reinstate(self):
        self.store.reinstate((memory := self.pick(reasons=("revoked",))) and memory.origin, scope=self.scope)

    def do_erase(self):
        self.store.erase(self.id, scope=self.scope)

    def do_transfer(self):
        """Into the other scope, where all of it is foreign. A restore into its own changes nothing."""
        self.store.export_jsonl(self.file, scope=self.scope)
        restored = self.store.import_jsonl(self.file, scope=self.scope, restore=True)
        assert {receipt.status for receipt in restored} <= {"unchanged"}
        self.store.import_jsonl(self.file, scope=f"{self.scope} copy")
        assert not TOKEN.search(self.store.context("tea", scope=f"{self.scope} copy", resume="default"))

    def check_token(self, token, scope, peer):
        owner_scope, owner = self.owners[token]
        assert owner_scope == scope and (owner in (None, peer) or (token, peer) in self.offered)
        assert token not in self.unvouched or self.vouched_copy(token)

    def vouched_copy(self, token):
        return any(m.review == "approved" and token in TOKEN.findall(m.text) for m in self.known)

    def check(self):
        """Returns how many memories the context held."""
        scope, rng = self.scope, self.rng
        self.known = self.store.search("", scope=scope, k=1000)
        for token in TOKEN.findall(" ".join(self.asked.prompts)):
            self.check_token(token, scope, self.who["peer"])
        for memory in self.known:
            assert memory.trust <= self.trust.get(memory.id, 2) or self.decided == ("approve", memory.id)
            assert memory.kind == self.kinds.get(memory.id, memory.kind) or self.decided == (
                "confirm",
                memory.id,
            )
            assert memory.tier == "archive" or memory.trust
            self.trust[memory.id], self.kinds[memory.id] = memory.trust, memory.kind
        self.moments.append(datetime.now(UTC))
        peer, known_at = rng.choice(PEERS), rng.choice([None, None, rng.choice(self.moments)])
        block = self.store.context(
            "tea",
            scope=scope,
            peer=peer,
            known_at=known_at,
            k=50,
            hops=2,
            resume="default",
            budget=10**6,
            count_tokens=len,
        )
        readable = [m for m in self.known if m.trust and (m.peer in (None, peer) or peer in m.shared_with)]
        shown = re.findall(r">(.*)</(?:memory|message)>", block)
        assert set(shown) <= {memory.text for memory in readable}
        for token in TOKEN.findall(block):
            self.check_token(token, scope, peer)
        return len(shown)


def test_no_sequence_of_operations_breaks_the_guarantees(guarded, tmp_path):
    operations = [name.removeprefix("do_") for name in vars(Machine) if name.startswith("do_")]
    weighted = operations + ["add", "approve", "page_in", "share", "correct", "duplicate", "consolidate"] * 2
    done, shown = Counter(), 0
    for seed in range(RUNS):
        rng = random.Random(seed)
        guarded.review.set_gates([])
        machine = Machine(guarded, rng, [f"{scope}{seed}" for scope in SCOPES], tmp_path / "out.jsonl")
        for operation in rng.choices(weighted, k=STEPS):
            with suppress(MindError):  # refusals are part of the sequence
                machine.step(operation)
                done[operation] += 1
            shown += machine.check()
        assert guarded.verify()
    assert all(check.ok for check in guarded.doctor())
    assert set(done) == set(operations) and shown > RUNS * STEPS
