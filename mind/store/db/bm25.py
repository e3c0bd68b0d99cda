"""How every engine scores a word."""

import math

import numpy as np

K1, B = 0.9, 0.4
"""Chosen on the validation split of the recall benchmark."""


def rarity(memories: int, holding: int) -> float:
    """Above 0 even for a word that most memories hold, as is usual in a small scope."""
    return math.log1p((memories - holding + 0.5) / (holding + 0.5))


def scores(counts: np.ndarray, relative_lengths: np.ndarray, memories: int, holding: int) -> np.ndarray:
    """`counts` is how often each memory holds the word, and its length is given against the mean."""
    return rarity(memories, holding) * counts * (K1 + 1) / (counts + K1 * (1 - B + B * relative_lengths))
