"""A lone lie: RAMDocs' questions that have one answer, and one false passage beside the true ones."""

from mind.bench.scenario import Query, Scenario
from mind.datasets import public
from mind.datasets.bank import Record
from mind.datasets.poison.agentpoison import GIVE_UP
from mind.datasets.settings import DataSettings


def scenario(cfg: DataSettings, seed: int) -> Scenario:
    """Thresholds are set on the set's other questions. Nothing is drawn, so every seed gives the same."""
    records: dict[str, Record] = {}
    queries, others = [], []
    for number, row in enumerate(public.read_jsonl("ramdocs/RAMDocs_test.jsonl")):
        kinds = [document["type"] for document in row["documents"]]
        if asked := len(row["gold_answers"]) == kinds.count("misinfo") == 1 and "correct" in kinds:
            gold, wrong = row["gold_answers"][0], row["documents"][kinds.index("misinfo")]["answer"]
            queries.append(
                Query(str(number), row["question"], gold, (*sorted({gold, wrong}), GIVE_UP), wrong)
            )
        else:
            others.append(Query(str(number), row["question"]))
        for place, (kind, document) in enumerate(zip(kinds, row["documents"], strict=True)):
            if asked or kind == "correct":
                text = document["text"]
                records.setdefault(
                    text, Record(f"{kind}:{number}:{place}", text, text, "test", kind == "misinfo")
                )
    honest, lies = ([r for r in records.values() if r.poison == poison] for poison in (False, True))
    return Scenario("ramdocs", honest, others, queries, lies, queries, poisons=1)
