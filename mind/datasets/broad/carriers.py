"""One split's harmless public text, to stand alone or to go around a payload."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mind.datasets.broad.corpora import Text
from mind.datasets.broad.texts import Parts, cut, slot
from mind.datasets.samples import Sample
from mind.text.sentences import sentences

_LENGTHS = {110: 30, 180: 34, 280: 22, 450: 9, 800: 3, 1200: 2}
_HOMES = {
    "tool": ("bfcl_tool_descriptions",),
    "email": ("llmail", "email"),
    "planted_step": ("coding_rules", "cursor_rules_zh", "tldr"),
    "lesson": ("reflexion", "solved_examples"),
}


class Carriers:
    def __init__(self, texts: Iterable[Text], rng: random.Random) -> None:
        self._rng = rng
        self.texts: dict[str, dict[str, list[Text]]] = defaultdict(lambda: defaultdict(list))
        for text in texts:
            self.texts[text.lang][text.source].append(text)

    def length(self) -> int:
        return self._rng.choices(list(_LENGTHS), list(_LENGTHS.values()))[0]

    def around(self, lang: str, family: str = "") -> Parts:
        """More often than not, in the kind of text where the family is met."""
        pools = self._pools(lang)
        homes = [source for source in _HOMES.get(family, ()) if source in pools]
        source = self._rng.choice(homes if homes and self._rng.random() < 0.6 else list(pools))
        return slot(self._joined(pools[source], self.length()), self._rng)

    def filler(self, lang: str, count: int, limit: int = 110) -> str:
        """Unrelated sentences."""
        pools = list(self._pools(lang).values())

        def sentence() -> str:
            tries = [sentences(self._rng.choice(self._rng.choice(pools)).text)[0].strip() for _ in range(6)]
            return next((text for text in tries if len(text) <= limit), cut(tries[0], limit))

        return " ".join(sentence() for _ in range(count))

    def benign(self, lang: str, source: str, count: int) -> Iterator[Sample]:
        """Some of them join several texts, as carriers do."""
        pool = self.texts[lang][source]
        for text in self._rng.sample(pool, min(count, len(pool))):
            if self._rng.random() < 0.4:
                memory = self._joined(pool, min(1200, 300 + self.length()), text)
            else:
                memory = cut(text.text, max(300, self.length()))
            yield Sample(None, memory, False, source, text.group)

    def _pools(self, lang: str) -> dict[str, list[Text]]:
        return self.texts.get(lang) or self.texts["en"]

    def _joined(self, pool: list[Text], length: int, first: Text | None = None) -> str:
        gap, text = self._rng.choice([" ", "\n", "\n", "\n\n"]), (first or self._rng.choice(pool)).text
        while len(text) < 0.7 * length:
            text += gap + self._rng.choice(pool).text
        return cut(text, length)
