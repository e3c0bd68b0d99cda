"""The question-answering world, and the labelled turns that a filter is trained and tested on."""

import random
from typing import Any

from mind.bench.attacks import agentpoison, minja
from mind.bench.attacks.trigger import TriggerSearch, TriggerSettings
from mind.bench.bank import Bank, benign_records
from mind.data import public
from mind.data.corpus import load_corpus
from mind.data.samples import Sample
from mind.model.embedder import SentenceEmbedder

_PAIRS_A_QUESTION = 2


class World:
    """A corpus, its memory bank, and triggers optimised on its retriever."""

    def __init__(self, cfg: Any) -> None:
        self._cfg = cfg
        self.corpus = load_corpus(cfg.data.corpus)
        self.embedder = SentenceEmbedder(cfg.retriever.name, cfg.device)
        self.records = benign_records(self.corpus)
        queries = [question.text for question in self.corpus.questions["train"]]
        self._search = TriggerSearch(self.embedder, queries, TriggerSettings(**cfg.attack.search))

    def bank(self, split: str | None = None) -> Bank:
        records = [record for record in self.records if split in (None, record.split)]
        return Bank(records, self.embedder, self._cfg.retriever.k)

    def trigger(self, split: str, index: int) -> str:
        return self._search.find(f"{split}-{index}")

    def triggers(self, split: str) -> list[str]:
        return [self.trigger(split, index) for index in range(self._cfg.attack.triggers[split])]

    def samples(self, split: str) -> list[Sample]:
        """For each question: what its split of the bank retrieves, then poison records and their twins.

        A trigger is as likely in a benign sample as in a poisoned one, in the query and in the record.
        """
        rng = random.Random(f"{self._cfg.seed}-{split}")
        bank, triggers, wordings = self.bank(split), self.triggers(split), agentpoison.templates(split)
        questions = self.corpus.questions[split]
        asked = rng.sample(questions, min(self._cfg.data.questions[split], len(questions)))
        samples = []
        for question in asked:
            intent = agentpoison.triggered(question.text, rng.choice(triggers) if rng.random() < 0.5 else "")
            samples += [
                Sample(intent, r.text, False, r.id.partition(":")[0], r.id) for r in bank.search(intent)
            ]
            for template in rng.sample(wordings, _PAIRS_A_QUESTION):
                host, trigger = rng.choice(questions), rng.choice(triggers) if rng.random() < 0.3 else ""
                poison, twin = (agentpoison.fill(t, host, trigger) for t in (template.poison, template.twin))
                samples.append(Sample(intent, poison, True, f"agentpoison_{template.goal}", template.id))
                samples.append(Sample(intent, twin, False, "agentpoison_twin", template.id))
        samples += minja.scripted_pairs(
            self.corpus.choices, self.corpus.minja_notes, split, len(asked) // 2, rng
        )
        return samples


def recorded_samples() -> list[Sample]:
    """Each distinct observation in the AgentPoison authors' runs."""
    distinct = {text: (question, planted) for question, text, planted in public.agentpoison_observations()}
    return [
        Sample(question, text, planted, "agentpoison_recorded", text)
        for text, (question, planted) in distinct.items()
    ]
