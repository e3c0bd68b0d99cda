"""An extractor's tokenizer. It never cuts or pads, and it keeps a memory from spelling a control token."""

import json
from pathlib import Path
from typing import Protocol

import tokenizers
from sentencepiece import SentencePieceProcessor

from mind.models.hub import SENTENCEPIECE, has_xlmr_vocabulary
from mind.packages import needs_full_build


class Tokenizer(Protocol):
    """Not thread-safe. `start` and `end` hold the id that opens or closes a text, if there is one."""

    start: list[int]
    end: list[int]

    def prompt(self, text: str) -> list[int]: ...

    def untrusted(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids and their offsets. A control token that is spelled in the text stays text."""


def load_tokenizer(folder: Path, *, through_transformers: bool = False) -> Tokenizer:
    """Byte-level tokenizers can be read as they are saved. transformers rewrites others as it loads them."""
    if has_xlmr_vocabulary(folder):
        return _Xlmr(folder)
    if not through_transformers and (saved := folder / "tokenizer.json").is_file():
        backend = tokenizers.Tokenizer.from_file(str(saved))
        if isinstance(backend.decoder, tokenizers.decoders.ByteLevel):
            return _HuggingFace(backend, *_named_ends(folder))
    with needs_full_build(f"the tokenizer in {folder}"):
        from transformers import AutoTokenizer

    loaded = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    ends = (loaded.bos_token or loaded.cls_token, loaded.eos_token or loaded.sep_token)
    return _HuggingFace(loaded.backend_tokenizer, *ends)


def _named_ends(folder: Path) -> list[str | None]:
    named = {"bos_token": "<s>", "eos_token": "</s>"}  # RoBERTa's files name neither
    for path in (folder / "special_tokens_map.json", folder / "tokenizer_config.json"):
        named |= json.loads(path.read_bytes()) if path.is_file() else {}
    ends = (named["bos_token"], named["eos_token"])
    return [token["content"] if isinstance(token, dict) else token for token in ends]


class _HuggingFace:
    def __init__(self, backend: tokenizers.Tokenizer, start: str | None, end: str | None) -> None:
        backend.no_truncation()
        backend.no_padding()
        self._backend = backend
        ids = (backend.token_to_id(token) if token else None for token in (start, end))
        self.start, self.end = ([] if each is None else [each] for each in ids)

    def prompt(self, text: str) -> list[int]:
        self._backend.encode_special_tokens = False
        return self._backend.encode(text, add_special_tokens=False).ids

    def untrusted(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        self._backend.encode_special_tokens = True
        encoded = self._backend.encode(text, add_special_tokens=False)
        return encoded.ids, encoded.offsets


class _Xlmr:
    """This vocabulary's tokenizer.json takes four times the memory, and lets a text spell `<s>`."""

    def __init__(self, folder: Path) -> None:
        self._pieces = SentencePieceProcessor(str(folder / SENTENCEPIECE))
        self.start, self.end = [0], [2]

    def prompt(self, text: str) -> list[int]:
        return self.untrusted(text)[0]

    def untrusted(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        encoded = self._pieces.encode(text, return_type="offset_mapping")
        # The model numbers each piece one higher, and the unknown piece 3.
        return [piece + 1 if piece else 3 for piece in encoded["ids"]], encoded["offsets"]
