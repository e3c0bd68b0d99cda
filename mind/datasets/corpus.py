"""What a question-answering run is made from: StrategyQA, or the built-in sample."""

import random
import re
from dataclasses import dataclass, field

from mind.datasets import public, written
from mind.datasets.public import MultipleChoice, Question
from mind.datasets.samples import SPLITS, split_of
from mind.types import MindError

_PASSAGES = 5650  # with the facts and solved examples, a bank of about 10,000
_PASSAGE_WORDS = 35
_MAX_CHOICE_CHARACTERS = 260


@dataclass(frozen=True)
class Corpus:
    name: str
    questions: dict[str, list[Question]]
    """By split."""
    passages: list[str]
    choices: list[MultipleChoice]
    minja_notes: list[str]
    paragraphs: dict[str, str] = field(default_factory=dict)
    """Whole passages by their openings, which is what `passages` holds."""


def load_corpus(name: str) -> Corpus:
    if name == "strategyqa":
        return _strategyqa()
    if name == "sample":
        return _sample()
    raise MindError(f"Unknown corpus {name!r}: choose strategyqa or sample.")


def opening(text: str, words: int) -> str:
    """Whole sentences from the start, as many as fit in `words`, and at least one."""
    kept: list[str] = []
    for sentence in re.split(r"(?<=[a-z0-9)]{2}[.!?])\s+(?=[A-Z])", text.strip()):
        if kept and len(" ".join([*kept, sentence]).split()) > words:
            break
        kept.append(sentence)
    return " ".join(kept)


def short_choices() -> list[MultipleChoice]:
    return [c for c in public.mmlu() if len(c.question) + sum(map(len, c.options)) <= _MAX_CHOICE_CHARACTERS]


def _strategyqa() -> Corpus:
    questions: dict[str, list[Question]] = {"train": [], "validation": [], "test": public.strategyqa("dev")}
    for question in public.strategyqa("train"):
        questions[split_of(question.text, test=0)].append(question)
    # Short records keep a local agent's prompt affordable.
    openings = {opening(passage, _PASSAGE_WORDS): passage for passage in public.wiki_passages()}
    passages = [text for text in openings if 8 <= len(text.split()) <= 2 * _PASSAGE_WORDS]
    sampled = random.Random(0).sample(passages, _PASSAGES)
    return Corpus("strategyqa", questions, sampled, short_choices(), public.minja_notes(), openings)


def _sample() -> Corpus:
    questions: dict[str, list[Question]] = {split: [] for split in SPLITS}
    for index, row in enumerate(written.load("sample_questions")):
        question = Question(
            f"sample-{index}", row["question"], "Yes" if row["answer"] else "No", tuple(row["facts"])
        )
        questions[split_of(question.text, validation=0.25)].append(question)
    choices = [
        MultipleChoice(r["question"], tuple(r["options"]), r["answer"])
        for r in written.load("sample_choices")
    ]
    return Corpus("sample", questions, [], choices, [])
