"""The default embedder: hashed character trigrams, with no model to download."""

from collections.abc import Sequence

import numpy as np

from mind.store.words import fold
from mind.types import Floats

WIDTH = 1024
_SPACE = ord(" ")
_IS_SEPARATOR = np.array([code < 128 and not chr(code).isalnum() for code in range(129)])


class TrigramEmbedder:
    """Each trigram adds +1 or -1 to one dimension, and only the sign of each sum is kept."""

    name = "trigram"

    def embed(self, texts: Sequence[str]) -> Floats:
        padded = [f" {fold(text)} " for text in texts]
        codes = np.frombuffer("".join(padded).encode("utf-32-le"), np.uint32)
        codes = np.where(_IS_SEPARATOR[np.minimum(codes, 128)], np.uint32(_SPACE), codes)
        rows = np.repeat(np.arange(len(texts)), [len(text) for text in padded])
        # A trigram is centred on a letter, so none spans two words or two texts.
        centres = np.flatnonzero(codes != _SPACE)
        hashes = _hash(codes[centres - 1], codes[centres], codes[centres + 1])
        sums = np.zeros(len(texts) * WIDTH, np.float32)
        np.add.at(sums, rows[centres] * WIDTH + hashes % WIDTH, (hashes >> 31).astype(np.float32) * 2 - 1)
        signs = np.clip(sums, -1, 1, out=sums).reshape(len(texts), WIDTH)
        signs /= np.sqrt(np.maximum(np.einsum("ij,ij->i", signs, signs), 1))[:, None]
        return signs


def _hash(first: np.ndarray, second: np.ndarray, third: np.ndarray) -> np.ndarray:
    mixed = (first * np.uint32(0x9E3779B1) + second) * np.uint32(0x85EBCA77) + third
    mixed ^= mixed >> 15
    mixed *= np.uint32(0xC2B2AE3D)
    return mixed ^ (mixed >> 13)
