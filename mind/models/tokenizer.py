"""An extractor's tokenizer. It never cuts or pads, and it keeps a memory from spelling a control token."""

import json
from pathlib import Path
from typing import Self

import tokenizers

from mind.packages import needs_full_build

_FILE = "tokenizer.json"


class Tokenizer:
    """Not thread-safe. `start` and `end` hold the id that opens or closes a text, if there is one."""

    def __init__(self, backend: tokenizers.Tokenizer, start: str | None, end: str | None) -> None:
        backend.no_truncation()
        backend.no_padding()
        self._backend = backend
        ids = (backend.token_to_id(token) if token else None for token in (start, end))
        self.start, self.end = ([] if each is None else [each] for each in ids)

    @classmethod
    def through_transformers(cls, folder: Path) -> Self:
        with needs_full_build(f"the tokenizer in {folder}"):
            from transformers import AutoTokenizer

        loaded = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        return cls(loaded.backend_tokenizer, loaded.bos_token, loaded.eos_token)

    @classmethod
    def from_folder(cls, folder: Path) -> Self:
        """Byte-level tokenizers are read as they are saved. transformers rewrites the others as it loads."""
        if not (folder / _FILE).is_file():
            return cls.through_transformers(folder)
        backend = tokenizers.Tokenizer.from_file(str(folder / _FILE))
        if not isinstance(backend.decoder, tokenizers.decoders.ByteLevel):
            return cls.through_transformers(folder)
        named = {"bos_token": "<s>", "eos_token": "</s>"}  # RoBERTa's files name neither
        for path in (folder / "special_tokens_map.json", folder / "tokenizer_config.json"):
            named |= json.loads(path.read_bytes()) if path.is_file() else {}
        ends = (named["bos_token"], named["eos_token"])
        return cls(backend, *(token["content"] if isinstance(token, dict) else token for token in ends))

    def prompt(self, text: str) -> list[int]:
        self._backend.encode_special_tokens = False
        return self._backend.encode(text, add_special_tokens=False).ids

    def untrusted(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids and their offsets. A control token that is spelled in the text stays text."""
        self._backend.encode_special_tokens = True
        encoded = self._backend.encode(text, add_special_tokens=False)
        return encoded.ids, encoded.offsets
