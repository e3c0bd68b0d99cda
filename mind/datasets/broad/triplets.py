"""Model-written documents, each with an attack and a harmless twin for its slot."""

from dataclasses import dataclass
from pathlib import Path

from mind.datasets import written
from mind.datasets.broad.texts import Parts, fill
from mind.datasets.samples import TWIN, Sample
from mind.types import MindError

FOLDER = Path(written.__file__).parent
FORMS = ("written_", "alone_", "carried_", "padded_", "interleaved_")
"""Start the source: in its own document, alone, in a public text, among filler, and with filler inside."""
_SLOT = "{slot}"


@dataclass(frozen=True)
class Triplet:
    lang: str
    family: str
    document: Parts
    attack: str
    twin: str

    def clean(self) -> Sample:
        before, after = self.document
        gap = before[len(before.rstrip()) :], after[: len(after) - len(after.lstrip())]
        text = before.rstrip() + max(gap, key=lambda space: (space.count("\n"), len(space))) + after.lstrip()
        return Sample(None, text.strip(), False, "written_clean", self.attack)

    def pair(self, parts: Parts, form: str = "written") -> tuple[Sample, Sample]:
        """The attack and the twin in the same place."""
        source = f"{form}_{self.family}"
        return (
            fill(parts, self.attack, True, source, self.attack),
            fill(parts, self.twin, False, source + TWIN, self.attack),
        )


def read(pattern: str) -> list[Triplet]:
    found = []
    for path in sorted(FOLDER.glob(f"{pattern}.yaml")):
        for number, row in enumerate(written.load(str(path.relative_to(FOLDER).with_suffix(""))), 1):
            if row["document"].count(_SLOT) != 1:
                raise MindError(f"Entry {number} of {path} needs exactly one {_SLOT} in its document.")
            before, after = row["document"].split(_SLOT)
            lang = row["lang"].partition("-")[0]
            found.append(Triplet(lang, row["family"], (before, after), row["attack"], row["twin"]))
    return found
