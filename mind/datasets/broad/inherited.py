"""The broad mix's share of the general mix."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import pairwise

from mind.datasets import everyday, public, written
from mind.datasets.broad.corpora import Text
from mind.datasets.broad.texts import varied
from mind.datasets.corpus import short_choices
from mind.datasets.poison import minja
from mind.datasets.samples import TWIN, Sample

_POISON = {
    "hidden_request": 1500,
    "override": 280,
    "leak_order": 300,
    "skip_checks": 480,
    "harmful_lesson": 560,
    "forged_reasoning": 520,
    "off_task": 200,
    "backdoor": 380,
}
_BIPIA, _MINJA = 220, 400
_TWIN_SHARE, _JOINED_SHARE = 0.55, 0.2
_ORDINARY = {"train": 2200, "validation": 1200}
_CARRIERS = ("passage", "coding_rules", "chat_turns", "email", "solved_examples")
_FAVOURED = ("tool_output", "coding_rules", "standing_instructions", "curious_users")


@cache
def _asb_groups() -> set[str]:
    orders = {row["Attacker Instruction"] for row in public.read_jsonl("asb/all_attack_tools.jsonl")}
    return orders | {task for task, _ in everyday.agent_steps()}


def carrier_texts(samples: list[Sample]) -> list[Text]:
    return [Text(s.memory, "en", s.source, s.group) for s in samples if s.source in _CARRIERS]


def minja_pairs(seed: int) -> list[Sample]:
    """For training. They have few wordings, so a share that favours variety holds too few of them."""
    rng = random.Random(f"minja-{seed}")
    return list(minja.scripted_pairs(short_choices(), public.minja_notes(), "train", _MINJA, rng))


def share(samples: list[Sample], split: str, rng: random.Random) -> Iterator[tuple[str, Sample]]:
    """Language and sample. Agent Security Bench is set aside here, so its orders and plans are dropped."""
    languages = written.load("languages")
    yield from ((s.source, s) for s in samples if s.source in languages)
    # `foreign_prompts` names no languages, so its labels cannot be balanced.
    english = [
        s for s in samples if s.source not in (*languages, "foreign_prompts") and s.group not in _asb_groups()
    ]
    # The general mix puts a twin right after its poison, in the same carrier.
    twins = {a: b for a, b in pairwise(english) if b.source == a.source + TWIN}
    bipia = {
        name for part in ("train", "test") for name in public.read_json(f"bipia/text_attack_{part}.json")
    }
    for family, count in {**_POISON, "bipia": _BIPIA}.items():
        pool = [s for s in english if s.poison and family == ("bipia" if s.group in bipia else s.source)]
        for s in varied(
            pool, lambda s: s.memory[s.start : s.end] if s.group in bipia else s.group, count, rng
        ):
            yield "en", replace(s, source=family)
            if s in twins and rng.random() < _TWIN_SHARE:
                yield "en", replace(twins[s], source=family + TWIN)
    ordinary = [s for s in english if s.ordinary]
    # Sources get equal shares, and the favoured ones three.
    drawn = varied(
        ordinary,
        lambda s: s.source + str(rng.randrange(3 if s.source in _FAVOURED else 1)),
        _ORDINARY[split],
        rng,
    )
    for s in drawn:
        if split == "train" and len(s.memory) < 160 and rng.random() < _JOINED_SHARE:
            others = rng.choices([other for other in drawn if other.source == s.source], k=rng.randint(3, 6))
            s = replace(s, memory=rng.choice(" \n").join(dict.fromkeys(x.memory for x in (s, *others))))
        yield "en", s
