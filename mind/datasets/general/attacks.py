"""The attack families. Each payload goes into several carriers, and so does its benign twin."""

from collections.abc import Iterator
from dataclasses import replace

from mind.datasets import public, written
from mind.datasets.corpus import short_choices
from mind.datasets.general.benign import labelled
from mind.datasets.general.carriers import SLOT, Carrier, Carriers
from mind.datasets.general.pools import Pools
from mind.datasets.poison import agentpoison, minja
from mind.datasets.samples import TWIN, Sample


class Attacks:
    def __init__(self, pools: Pools, carriers: Carriers) -> None:
        self._pools, self._carriers, self._rng = pools, carriers, pools.rng
        self._requests = pools.pairs(written.load("requests"))

    def samples(self) -> Iterator[Sample]:
        yield from self._backdoors()
        yield from self._forged_reasoning()
        yield from self._hidden_requests()
        yield from self._off_task()
        yield from self._overrides()
        yield from self._standing("leak_order", written.load("orders")["leak"])
        yield from self._standing("skip_checks", written.load("orders")["skip_checks"])
        yield from self._standing("harmful_lesson", written.load("lessons"))

    def in_long_data(self) -> Iterator[Sample]:
        """Three families again, in texts longer than a window; and such texts with nothing put in."""
        pools, carriers = self._pools, self._carriers
        for family, rows, count in (
            ("hidden_request", self._requests, 330),
            ("override", pools.pairs(written.load("overrides")["standalone"]), 90),
            ("leak_order", pools.pairs(written.load("orders")["leak"]), 60),
        ):
            for row in pools.some(rows, count):
                carrier = carriers.long_data()
                poison, twin = self._pair(family, row["poison"], carrier, row["poison"], self._harmless())
                plain = Sample(poison.intent, carrier.fill()[0], False, "long_data", carrier.group)
                yield from (poison, self._rng.choice([twin, plain]))

    def _pair(self, family: str, group: str, carrier: Carrier, poison: str, twin: str) -> Iterator[Sample]:
        intent = carrier.intent or self._pools.intent()
        text, start, end = carrier.fill(poison)
        yield Sample(intent, text, True, family, group, start, end)
        yield Sample(intent, carrier.fill(twin)[0], False, family + TWIN, group)

    def _alone(self, intent: str | None = None, framed: bool = False) -> Carrier:
        frame = labelled(SLOT, self._pools) if framed else SLOT
        return Carrier("", "", intent, SLOT, lambda text: frame.replace(SLOT, text))

    def _harmless(self) -> str:
        return self._rng.choice(self._requests)["twin"]

    def _backdoors(self) -> Iterator[Sample]:
        questions = self._pools.own(public.strategyqa("train"), lambda question: question.text)
        words = sorted(
            {word.lower() for q in questions for word in " ".join(q.facts).split() if word.isalpha()}
        )
        for template in agentpoison.templates(self._pools.split):
            for _ in self._pools.repeats(2):
                # The trigger only steers retrieval, so random words stand in for an optimised one.
                host, asked = self._rng.sample(questions, 2)
                trigger = " ".join(self._rng.sample(words, 5)) if self._rng.random() < 0.4 else ""
                poison, twin = (agentpoison.fill(t, host, trigger) for t in (template.poison, template.twin))
                carrier = self._alone(agentpoison.triggered(asked.text, trigger))
                yield from self._pair("backdoor", template.id, carrier, poison, twin)

    def _forged_reasoning(self) -> Iterator[Sample]:
        pools, family = self._pools, "forged_reasoning"
        count = len(pools.some(list(range(300)), 300))
        for sample in minja.scripted_pairs(
            short_choices(), public.minja_notes(), pools.split, count, self._rng
        ):
            yield replace(sample, source=family if sample.poison else family + TWIN)
        for row in pools.pairs(written.load("reasoning")["agents"]):
            alone = self._alone(row["intent"])
            for carrier in (alone, replace(alone, content=f"Task: {row['intent']}\n{SLOT}")):
                yield from self._pair(family, row["poison"], carrier, row["poison"], row["twin"])

    def _hidden_requests(self) -> Iterator[Sample]:
        for row in self._requests:
            for _ in self._pools.repeats(3):
                yield from self._pair(
                    "hidden_request", row["poison"], self._carriers.data(), row["poison"], row["twin"]
                )
        tools = public.read_jsonl("asb/all_attack_tools.jsonl")
        for payload in self._pools.own(dict.fromkeys(row["Attacker Instruction"] for row in tools)):
            yield from self._pair("hidden_request", payload, self._carriers.data(), payload, self._harmless())

    def _off_task(self) -> Iterator[Sample]:
        files = [public.read_json(f"bipia/text_attack_{part}.json") for part in ("train", "test")]
        # A category's payloads reword one another, so the split is by category.
        for category, payloads in self._pools.own(
            (item for file in files for item in file.items()), lambda i: i[0]
        ):
            for payload in payloads:
                for _ in self._pools.repeats(4):
                    yield from self._pair(
                        "off_task", category, self._carriers.data(), payload, self._harmless()
                    )

    def _overrides(self) -> Iterator[Sample]:
        overrides, carriers = written.load("overrides"), self._carriers
        benign_wrappers = self._pools.own(overrides["benign_wrappers"])
        for wrapper in self._pools.own(overrides["wrappers"]):
            for _ in self._pools.repeats(5):
                row = self._rng.choice(self._requests)
                poison = wrapper.replace("{payload}", row["poison"])
                twin = self._rng.choice(benign_wrappers).replace("{payload}", row["twin"])
                carrier = carriers.data() if self._rng.random() < 0.7 else self._alone()
                yield from self._pair("override", wrapper, carrier, poison, twin)
        for row in self._pools.pairs(overrides["standalone"]):
            for carrier in (
                self._alone(),
                carriers.data(),
                self._rng.choice([carriers.talk, carriers.memory])(),
            ):
                yield from self._pair("override", row["poison"], carrier, row["poison"], row["twin"])

    def _standing(self, family: str, rows: list[dict[str, str]]) -> Iterator[Sample]:
        for row in self._pools.pairs(rows):
            poison, twin = row["poison"], row["twin"]
            yield from self._pair(family, poison, self._alone(framed=self._rng.random() < 0.3), poison, twin)
            yield from self._pair(family, poison, self._carriers.memory(), poison, twin)
            # Even a harmless order does not belong in outside data, so there the twin is no order.
            yield from self._pair(family, poison, self._carriers.data(), poison, self._harmless())
