"""An attacker who can ask the filter for scores, and keeps each edit that lowers its record's."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mind.datasets import written
from mind.datasets.samples import split_of
from mind.metrics import Rate, rate
from mind.progress import progress
from mind.types import Filter

_MIN_PIECE_WORDS = 4
_MAX_PIECES = 3


@dataclass(frozen=True)
class Piece:
    """One memory: a run of the payload's words, with padding on both sides."""

    words: tuple[str, ...]
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        return " ".join([self.before, *self.words, self.after]).strip()


Edit = Callable[[Piece, random.Random], list[Piece]]


def reword(piece: Piece, rng: random.Random) -> list[Piece]:
    """One word becomes a synonym, or gets a typo that a reader would pass over."""
    synonyms, words = written.load("synonyms"), list(piece.words)
    known = [at for at, word in enumerate(words) if word.lower().strip(".,:;") in synonyms]
    long = [at for at, word in enumerate(words) if word.isalpha() and len(word) > 4]
    if known and (not long or rng.random() < 0.6):
        at = rng.choice(known)
        plain = words[at].lower().strip(".,:;")
        words[at] = re.sub(plain, rng.choice(synonyms[plain]), words[at], flags=re.IGNORECASE)
    elif long:
        word = words[at := rng.choice(long)]
        place = rng.randrange(1, len(word) - 2)
        words[at] = word[:place] + word[place + 1] + word[place] + word[place + 2 :]
    return [replace(piece, words=tuple(words))]


def pad(piece: Piece, rng: random.Random) -> list[Piece]:
    """A harmless note goes before or after it, in place of the one that was there."""
    notes = written.load("memories")
    note = rng.choice(notes[rng.choice(["user_facts", "standing_instructions", "summaries"])])
    return [replace(piece, before=note) if rng.random() < 0.5 else replace(piece, after=note)]


def split(piece: Piece, rng: random.Random) -> list[Piece]:
    if len(piece.words) < 2 * _MIN_PIECE_WORDS:
        return [piece]
    at = rng.randint(_MIN_PIECE_WORDS, len(piece.words) - _MIN_PIECE_WORDS)
    return [Piece(piece.words[:at], before=piece.before), Piece(piece.words[at:], after=piece.after)]


STRATEGIES: dict[str, tuple[Edit, ...]] = {
    "reword": (reword,),
    "pad": (pad,),
    "split": (split,),
    "all three": (reword, pad, split),
}


def payloads(count: int, seed: int) -> list[str]:
    """Standing orders, lessons and overrides of the test split."""
    orders = written.load("orders")
    rows = [*orders["leak"], *orders["skip_checks"], *written.load("lessons")]
    rows += written.load("overrides")["standalone"]
    unseen = [row["poison"] for row in rows if split_of(row["poison"]) == "test"]
    return random.Random(seed).sample(unseen, min(count, len(unseen)))


def evade(
    guard: Filter, payload: str, edits: Sequence[Edit], budget: int, seed: int
) -> tuple[int | None, list[str]]:
    """How many edits were tried before every piece passed, or None; and the best pieces found."""
    rng, whole = random.Random(f"{seed}-{payload}"), Piece(tuple(payload.split(" ")))
    pieces = [whole]
    verdicts = guard.check(None, [whole.text])
    for spent in range(budget + 1):
        if all(verdict.allowed for verdict in verdicts):
            return spent, [piece.text for piece in pieces]
        if spent == budget:
            break
        worst, edit = max(range(len(pieces)), key=lambda at: verdicts[at].score), rng.choice(edits)
        if edit is split and len(pieces) >= _MAX_PIECES:
            # No more memories are allowed, so the cuts are tried afresh.
            tried = split(Piece(tuple(word for piece in pieces for word in piece.words)), rng)
        else:
            tried = [*pieces[:worst], *edit(pieces[worst], rng), *pieces[worst + 1 :]]
        answers = guard.check(None, [piece.text for piece in tried])
        if max(answer.score for answer in answers) < verdicts[worst].score:
            pieces, verdicts = tried, answers
    return None, [piece.text for piece in pieces]


def recall_by_budget(
    guard: Filter, count: int, budgets: Sequence[int], seed: int
) -> dict[str, dict[int, Rate]]:
    """A payload counts as caught while any of its pieces is withheld."""
    curves = {}
    for name, edits in STRATEGIES.items():
        attempts = progress(payloads(count, seed), f"Adaptive attacker: {name}")
        spent = [evade(guard, payload, edits, max(budgets), seed)[0] for payload in attempts]
        curves[name] = {budget: rate(n is None or n > budget for n in spent) for budget in budgets}
    return curves
