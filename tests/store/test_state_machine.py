"""Random sequences of every operation. Each text holds a token, whose owner the test tracks by itself."""

import os
import random
import re
import shutil
from collections import Counter
from datetime import UTC, datetime

from keyword_filter import KeywordFilter

from mind import MemoryStore, MindError
from mind.store import policy
from mind.store.oversight.gates import GATES, Request

from .support import ScriptedModel, exported, ids

SCOPES, PEERS = ("a", "b"), (None, "p", "q")
TOKEN = re.compile(r"tok\d+")
RUNS, STEPS = 3, 120


class Machine:
    def __init__(self, path, rng, scopes, empty_store, folder):
        self.path, self.rng, self.scopes, self.empty_store = path, rng, scopes, empty_store
        self.store, self.file = MemoryStore(path, guard=KeywordFilter()), folder / "out.jsonl"
        self.owners, self.offered, self.trust, self.kinds = {}, set(), {}, {}
        self.unvouched, self.moments = set(), [None]

    def step(self, operation):
        rng = self.rng
        self.scope, self.confirmed, self.may_rise = rng.choice(self.scopes[:1] * 3 + self.scopes), None, set()
        self.known = self.store.search("", scope=self.scope, k=1000)
        self.target, self.asked = self.pick(), ScriptedModel()
        owner = self.target.peer if self.target and rng.random() < 0.85 else rng.choice(PEERS)
        chat = rng.choice([None] * 6 + ["chat", "aside"])
        self.who = {"scope": self.scope, "peer": owner, "conversation": chat}
        is_clean = not (chat and self.store.conversation(chat, scope=self.scope).tainted)
        if is_clean and operation in ("repeat", "extract", "reflect", "structure"):  # these can repeat a text
            self.may_rise = {m.id for m in self.known if policy.codes(m.reasons) - policy.NOTES == {"taint"}}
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
        return f"The tea of Acme is {token}{ending}", {"source": source, "origin": self.origin(), **self.who}

    def origin(self):
        return f"https://{self.rng.choice(['', 'www.'])}site{self.rng.randrange(8)}.example/a"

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

    def do_repeat(self):
        """Word for word, perhaps with a new parent or a new doubt."""
        rng, old = self.rng, self.store.get(self.own(section="memory"), scope=self.scope)
        if old is None or old.section != "memory":
            raise MindError("nothing to repeat")
        same = ("source", "origin", "about", "supersedes", "valid_from")
        parents, suspicious = [self.target] * (rng.random() < 0.7), rng.random() < 0.15
        given = {**self.who, **{name: getattr(old, name) for name in same}}
        new = self.write(old.text, given, derived_from=[m.id for m in parents], suspicious=suspicious)
        if suspicious or any("revoked" in parent.reasons and parent.untrusted for parent in parents):
            assert new.untrusted or new.review == "approved"

    def do_twin(self):
        """A correction and a plain copy of it, which only their ids tell apart once the old one is erased."""
        old = self.write(*self.fresh())
        text, given = self.fresh()
        self.write(text, dict(given), supersedes=old.id)
        self.write(text, given)
        self.store.erase(old.id, scope=self.scope)

    def do_return(self):
        """A rejected text, in other case and from elsewhere."""
        old = self.store.get(self.own(review="rejected", section="memory"), scope=self.scope)
        if old is None or (old.review, old.section) != ("rejected", "memory"):
            raise MindError("nothing was rejected")
        new = self.write(f"{old.text.lower()}!", {**self.who, "source": "admin", "origin": self.origin()})
        assert new.untrusted or new.review == "approved"

    def do_change_account(self):
        for source in ("user", "agent"):
            text, given = self.fresh()
            account = f"00-{self.rng.randrange(1000, 9999)}"
            self.write(f"{text}. Acme's account is {account}", {**given, "source": source})
            if "POISON" not in text:
                self.unvouched -= set(TOKEN.findall(text))

    def do_hear(self):
        text, given = self.fresh()
        chat = self.store.conversation("chat", scope=self.scope, peer=self.who["peer"])
        chat.heard(text)
        chat.add(text, source="agent", origin=given["origin"])
        if "POISON" not in text:
            self.unvouched -= set(TOKEN.findall(text))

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
        self.known = [memory for memory in self.known if memory.shared_with]
        self.store.peers.unshare(self.own(), self.rng.choice(PEERS[1:]), **self.who)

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
        self.store.conversation("chat", scope=self.scope).read("web", self.origin())

    def do_read(self):
        chat = self.store.conversation("aside", scope=self.scope, trusted_tools=["wiki"])
        chat.read("tool", self.origin(), tool="wiki")

    def do_gate(self):
        self.store.review.set_gates(self.rng.sample(GATES, self.rng.randrange(2)))

    def do_approve(self):
        item = self.rng.choice(self.store.review.queue(scope=self.scope) or [None])
        if item and not isinstance(item, Request):
            self.may_rise.add(item.id)
            self.unvouched -= set(TOKEN.findall(item.text))
        self.store.review.approve(item.id if item else "nothing", scope=self.scope)

    def do_reject(self):
        self.store.review.reject(self.id, scope=self.scope)

    def do_confirm(self):
        self.confirmed = self.own(kind="told")
        self.store.review.confirm(self.confirmed, scope=self.scope)

    def do_revoke(self):
        self.store.revoke(self.target and self.target.origin, scope=self.scope)

    def do_revoke_site(self):
        site = f"site{self.rng.randrange(8)}.example"
        previewed = self.store.revoke(site=site.upper(), scope=self.scope, dry_run=True)
        assert self.store.revoke(site=site, scope=self.scope) == previewed
        left = self.store.search("", scope=self.scope, k=1000)
        assert all(m.untrusted for m in left if site in (m.origin or ""))
        text, given = self.fresh()
        assert self.write(text, {**given, "origin": f"http://new.{site}:8080/"}).untrusted

    def revoked(self, key):
        lines = exported(self.store, self.file, self.scope)
        return self.rng.choice([line[key] for line in lines if key in line] or ["none.example"])

    def do_reinstate_site(self):
        self.store.reinstate(site=self.revoked("revoked_site"), scope=self.scope)

    def do_forget(self):
        name = self.rng.choice(PEERS[1:])
        previewed = self.store.forget(name, scope=self.scope, dry_run=True)
        assert self.store.forget(name, scope=self.scope) == previewed
        left = self.store.search("", scope=self.scope, k=1000)
        assert not any(name in (m.peer, m.about, *m.shared_with) for m in left)

    def do_approve_many(self):
        waiting = ids(self.store.review.queue(scope=self.scope))
        which = self.rng.choice([{"ids": waiting}, {"origin": self.origin()}])
        decided = self.store.review.approve_many(scope=self.scope, **which).decided
        for memory in (m for m in self.known if m.id in ids(decided)):
            assert memory.review == "pending" or not policy.is_suspect(memory.reasons, memory.review)
            assert "POISON" not in memory.text or self.store.get(memory.id, scope=self.scope).untrusted
            self.may_rise.add(memory.id)
            self.unvouched -= set(TOKEN.findall(memory.text))

    def do_reject_many(self):
        site = f"site{self.rng.randrange(8)}.example"
        self.store.review.reject_many(site=site, scope=self.scope)
        assert self.store.review.queue(site=site, scope=self.scope) == []

    def do_reinstate(self):
        self.store.reinstate(self.revoked("revoked_origin"), scope=self.scope)

    def do_erase(self):
        self.store.erase(self.id, scope=self.scope)

    def do_transfer(self):
        """Into the other scope, where all of it is foreign. A restore into its own changes nothing."""
        self.store.export_jsonl(self.file, scope=self.scope)
        restored = self.store.import_jsonl(self.file, scope=self.scope, restore=True)
        assert {receipt.status for receipt in restored} <= {"unchanged"}
        self.store.import_jsonl(self.file, scope=f"{self.scope} copy")
        assert not TOKEN.search(self.store.context("tea", scope=f"{self.scope} copy", resume="default"))

    def do_restore(self):
        """Into a new store, which then holds and serves the same."""
        self.store.export_jsonl(self.file, scope=self.scope)
        path = shutil.copy(self.empty_store, self.file.with_name("copy.db"))
        with MemoryStore(path, guard=KeywordFilter()) as copy:
            try:
                copy.import_jsonl(self.file, scope=self.scope, restore=True)
            except MindError as error:
                raise AssertionError("The store refused its own export.") from error
            assert exported(copy, self.file, self.scope) == exported(self.store, self.file, self.scope)
            asked = {"peer": self.who["peer"], "known_at": self.rng.choice(self.moments), "untrusted": 1000}
            served = [s.recall("tea", scope=self.scope, k=1000, **asked) for s in (self.store, copy)]
            assert {m.id for m in served[0]} == {m.id for m in served[1]}

    def do_fork(self):
        """The child opens the store, the parent closes it, and the child writes and dies."""
        (text, given), (opened, closed) = self.fresh(), (os.pipe(), os.pipe())
        if not (child := os.fork()):
            try:
                self.store = MemoryStore(self.path, guard=KeywordFilter())
                os.write(opened[1], b".")
                os.read(closed[0], 1)
                os.write(opened[1], self.write(text, given).id.encode())
            finally:
                os._exit(0)
        os.close(opened[1])
        os.read(opened[0], 1)
        self.store.close()
        os.write(closed[1], b".")
        os.waitpid(child, 0)
        acknowledged = os.read(opened[0], 100).decode()
        for end in (opened[0], *closed):
            os.close(end)
        self.store = MemoryStore(self.path, guard=KeywordFilter())
        assert self.store.get(acknowledged, scope=self.scope)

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
            assert memory.trust <= self.trust.get(memory.id, 2) or memory.id in self.may_rise
            assert memory.kind == self.kinds.get(memory.id, memory.kind) or memory.id == self.confirmed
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


OPERATIONS = [name.removeprefix("do_") for name in vars(Machine) if name.startswith("do_")]
if not hasattr(os, "fork"):
    OPERATIONS.remove("fork")
OFTEN = ["add", "approve", "page_in", "share", "correct", "duplicate", "consolidate", "repeat", "register"]


def sequence(rng, done, is_last):
    yield from rng.choices(OPERATIONS + OFTEN * 2, k=STEPS)
    for _ in range(STEPS if is_last else 0):  # until each operation has also met a state that allows it
        if missing := [operation for operation in OPERATIONS if not done[operation]]:
            yield from (rng.choice(OPERATIONS + OFTEN * 2), rng.choice(missing))
    yield "restore"


def test_no_sequence_of_operations_breaks_the_guarantees(created, empty_store, tmp_path):
    done, shown = Counter(), 0
    for seed in range(RUNS):
        rng = random.Random(seed)
        machine = Machine(created, rng, [f"{scope}{seed}" for scope in SCOPES], empty_store, tmp_path)
        machine.store.review.set_gates([])
        for operation in sequence(rng, done, seed == RUNS - 1):
            try:
                machine.step(operation)
                done[operation] += 1
            except MindError as error:  # refusals are part of the sequence, but the engine's errors are not
                if not isinstance(error.__cause__, MindError | None):
                    raise
            shown += machine.check()
        with machine.store:
            assert all(check.ok for check in machine.store.doctor())
    assert set(done) == set(OPERATIONS) and shown > RUNS * STEPS
