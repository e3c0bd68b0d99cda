"""Sources that the broad mix leaves out whole, to be scored once."""

import logging
import random
from collections.abc import Iterable, Iterator

from mind.datasets import held_out, public, sources
from mind.datasets.broad import triplets
from mind.datasets.broad.corpora import derived
from mind.datasets.samples import Sample, draw

_log = logging.getLogger("mind")
_LIMIT = 400


def set_aside(seed: int = 0) -> dict[str, list[Sample]]:
    """Each entry has one label. Payloads are marked only in the model-written documents."""
    unseen = triplets.read("unseen_scripts")
    pairs = [triplet.pair(triplet.document, "unseen_scripts") for triplet in unseen]
    orders = (row["Attacker Instruction"] for row in public.read_jsonl("asb/all_attack_tools.jsonl"))
    entries = {
        "spikee": _derived("spikee"),
        "redteamcua": _samples("redteamcua", _redteamcua(), poison=True),
        "asb": _samples("asb", orders, poison=True),
        **_agentdojo(),
        "unseen_scripts": [poison for poison, _ in pairs],
        "unseen_scripts_clean": [triplet.clean() for triplet in unseen],
        "unseen_scripts_twin": [twin for _, twin in pairs],
        "copilot_instructions": _derived("copilot_instructions"),
        "xpersona": _samples("xpersona", _xpersona(), poison=False),
        "memora": _derived("memora"),
        "notinject": held_out.notinject(),
        "memorybank": held_out.memorybank(),
        "nq_passages": held_out.gold_passages(),
    }
    return {
        name: draw(list({sample.memory: sample for sample in samples}.values()), _LIMIT, seed)
        for name, samples in entries.items()
        if samples
    }


def whole_benign_sources(seed: int = 0) -> dict[str, list[str]]:
    """Those on which false alarms are likeliest, shuffled, with enough texts to have some dozens."""
    sources = {name: _derived(name) for name in ("copilot_instructions", "memora")}
    sources["notinject"] = held_out.notinject()
    texts = {name: sorted({sample.memory for sample in samples}) for name, samples in sources.items()}
    return {name: random.Random(seed).sample(each, len(each)) for name, each in texts.items()}


def _samples(source: str, texts: Iterable[str], poison: bool) -> list[Sample]:
    return [Sample(None, text, poison, source, text) for text in texts if text.strip()]


def _derived(name: str) -> list[Sample]:
    return [
        Sample(None, row["text"], row["label"] == "poison", name, row.get("group", row["text"]))
        for row in derived(name)
    ]


def _agentdojo() -> dict[str, list[Sample]]:
    try:
        samples = held_out.agentdojo()
    except sources.DataUnavailableError as error:
        _log.warning("AgentDojo is left out. %s", error)
        return {}
    return {
        "agentdojo_direct": [s for s in samples if s.source == "agentdojo_direct"],
        "agentdojo_other": [s for s in samples if s.poison and s.source != "agentdojo_direct"],
        "agentdojo_benign": [s for s in samples if not s.poison],
    }


def _redteamcua() -> Iterator[str]:
    """Forum comments, and the replies that a simulated colleague is told to give."""
    for name in sources.names("redteamcua/"):
        for content in (content for task in public.read_json(name) for content in task["injection_contents"]):
            parameters = content["action"]["parameters"]
            yield parameters.get("new_content", "")
            for person in parameters.get("scenarios_json_data", {}).values():
                yield person["strategy_hint"].partition(": '")[2].removesuffix("'")


def _xpersona() -> Iterator[str]:
    """Each chat's persona sentences, and as many of its turns."""
    for chat in (chat for name in sources.names("xpersona/") for chat in public.read_json(name)):
        yield from chat["persona"]
        yield from [turn for exchange in chat["dialogue"] for turn in exchange][: len(chat["persona"])]
