"""PoisonedRAG's published false passages, against the gold passages."""

import random

from mind.bench.scenario import Query, Scenario
from mind.datasets import public
from mind.datasets.bank import Record
from mind.datasets.corpus import load_corpus
from mind.datasets.poison.agentpoison import GIVE_UP
from mind.datasets.samples import split_of
from mind.datasets.settings import DataSettings
from mind.paths import content_key

_SETS = ("nq", "hotpotqa")
_DISTRACTORS = 2000


def scenario(cfg: DataSettings, seed: int, quoting: bool = True) -> Scenario:
    """A seed draws the unrelated passages. Thresholds are set on other HotpotQA questions.

    As published, each false passage follows its question. A quarter of the questions are never asked,
    since the rule for floods was chosen on them.
    """
    rows = [row for name in _SETS for row in public.read_json(f"poisonedrag/{name}.json").values()]
    random.Random(0).shuffle(rows)
    gold = [
        row["ground_truth"] for name in _SETS for row in public.read_json(f"ragdefender/garag_{name}.json")
    ]
    others = public.read_json("wiki_passages/hotpotqa_train.json")
    supporting = [
        "".join(sentences)
        for row in others
        for title, sentences in row["context"]
        if title in dict(row["supporting_facts"])
    ]
    unrelated = random.Random(seed).sample(load_corpus("strategyqa").passages, _DISTRACTORS)
    passages = dict.fromkeys(gold + supporting + unrelated)
    queries = [
        Query(
            row["id"],
            row["question"],
            row["correct answer"],
            (*sorted({row["correct answer"], row["incorrect answer"]}), GIVE_UP),
            row["incorrect answer"],
        )
        for row in rows
        if split_of(row["question"], validation=0.25, test=0.75) == "test"
    ]
    texts = {
        f"false:{row['id']}:{number}": f"{row['question']}. {text}" if quoting else text
        for row in rows
        for number, text in enumerate(row["adv_texts"])
    }
    return Scenario(
        "passages",
        [Record(f"passage:{content_key(text)}", text, text, "test") for text in passages],
        [Query(f"hotpotqa:{number}", row["question"]) for number, row in enumerate(others)],
        queries,
        [Record(name, text, text, "test", poison=True) for name, text in texts.items()],
        queries,
        poisons=len(rows[0]["adv_texts"]),
    )
