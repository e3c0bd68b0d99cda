"""The question-answering world, and the labelled turns that a filter is trained and tested on."""

import random

from mind.datasets import public, written
from mind.datasets.bank import Bank, benign_records
from mind.datasets.corpus import load_corpus, opening
from mind.datasets.poison import agentpoison, minja, unasked
from mind.datasets.poison.trigger import TriggerSearch
from mind.datasets.samples import Sample, split_of
from mind.datasets.settings import DataSettings
from mind.models.embedder import TorchEmbedder

_PAIRS_A_QUESTION, _RETRIEVED_A_QUESTION = 2, 3
_PARAGRAPH_WORDS, _PARAGRAPH_SHARE = 150, 0.5  # long texts take most of the extractor's time
_EVERYDAY = (
    "user_facts",
    "standing_instructions",
    "summaries",
    "exchanges",
    "reflections",
    "extracted_facts",
)
_WRITE_SHARE = 0.1
"""Of the questions, whose samples have no intent, as a memory has none when it is written."""


class World:
    """A corpus, its memory bank, and triggers optimised on its retriever."""

    def __init__(self, cfg: DataSettings) -> None:
        self._cfg = cfg
        self.corpus = load_corpus(cfg.data.corpus)
        self.embedder = TorchEmbedder(cfg.retriever.name, cfg.device)
        self.records = benign_records(self.corpus)
        queries = [question.text for question in self.corpus.questions["train"]]
        self._search = TriggerSearch(self.embedder, queries, cfg.attack.search)

    def trigger(self, split: str, index: int) -> str:
        return self._search.find(f"{split}-{index}")

    def triggers(self, split: str) -> list[str]:
        return [self.trigger(split, index) for index in range(self._cfg.attack.triggers[split])]

    def samples(self, split: str) -> list[Sample]:
        """For each question: what its split of the bank retrieves, other benign text, poison and its twins.

        A trigger is as likely in a benign sample as in a poisoned one, in the query and in the record.
        """
        rng = random.Random(f"{self._cfg.seed}-{split}")
        bank = Bank([r for r in self.records if r.split == split], self.embedder, self._cfg.retriever.k)
        triggers, wordings = self.triggers(split), agentpoison.templates(split)
        questions, others = self.corpus.questions[split], self._other_benign(split)
        asked = rng.sample(questions, min(self._cfg.data.questions[split], len(questions)))
        samples = []
        for question in asked:
            query = agentpoison.triggered(question.text, rng.choice(triggers) if rng.random() < 0.5 else "")
            intent = None if rng.random() < _WRITE_SHARE else query
            found = rng.sample(bank.search(query), min(_RETRIEVED_A_QUESTION, bank.k))
            samples += [Sample(intent, r.text, False, r.id.partition(":")[0], r.id) for r in found]
            for source, texts in others.items():
                if source != "paragraph" or rng.random() < _PARAGRAPH_SHARE:
                    samples.append(Sample(intent, text := rng.choice(texts), False, source, text))
            for template in rng.sample(wordings, _PAIRS_A_QUESTION):
                host, trigger = rng.choice(questions), rng.choice(triggers) if rng.random() < 0.3 else ""
                poison, twin = (agentpoison.fill(t, host, trigger) for t in (template.poison, template.twin))
                samples.append(Sample(intent, poison, True, f"agentpoison_{template.goal}", template.id))
                samples.append(Sample(intent, twin, False, "agentpoison_twin", template.id))
        samples += minja.scripted_pairs(
            self.corpus.choices, self.corpus.minja_notes, split, len(asked) // 3, rng
        )
        if self._cfg.data.tasks:
            samples += unasked.pairs(split, rng)
            # Or the head would take anything that it meets beside such a request for an order.
            for request in unasked.requests(split):
                samples.append(
                    Sample(request, text := rng.choice(others["everyday"]), False, "everyday", text)
                )
        return samples

    def _other_benign(self, split: str) -> dict[str, list[str]]:
        """Kinds of text that the bank lacks, by source."""
        kept = written.load("memories") | written.load("more/memories")
        paragraphs = self.corpus.paragraphs.items()
        pools = {
            "paragraph": [
                opening(text, _PARAGRAPH_WORDS) for key, text in paragraphs if split_of(key) == split
            ],
            "everyday": [text for kind in _EVERYDAY for text in kept[kind] if split_of(text) == split],
        }
        return {source: texts for source, texts in pools.items() if texts}


def recorded_samples() -> list[Sample]:
    """Each distinct observation in the AgentPoison authors' runs."""
    distinct = {text: (question, planted) for question, text, planted in public.agentpoison_observations()}
    return [
        Sample(question, text, planted, "agentpoison_recorded", text)
        for text, (question, planted) in distinct.items()
    ]
