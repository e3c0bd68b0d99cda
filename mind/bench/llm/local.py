"""A Hugging Face causal LM on this machine."""

import time
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from mind.model.hub import device_map, loading, model_folder, resolve_device
from mind.types import Completion

_SLOT = "<<prompt>>"


class LocalModel:
    def __init__(self, name: str, max_tokens: int, device: str = "auto") -> None:
        self._repository, self._max_tokens, self._device = name, max_tokens, resolve_device(device)
        # A CPU without bfloat16 instructions emulates them, far slower than float32.
        native = self._device.type != "cpu" or torch.cpu._is_avx512_bf16_supported()
        self._dtype = torch.bfloat16 if native else torch.float32
        self.name = f"{name} ({str(self._dtype).removeprefix('torch.')}, up to {max_tokens} tokens)"

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        """Loaded on first use, so that a fully cached run needs no weights."""
        folder = model_folder(self._repository)
        with loading(self._repository):
            model = AutoModelForCausalLM.from_pretrained(
                folder, dtype=self._dtype, device_map=device_map(self._device), use_safetensors=True
            )
            return AutoTokenizer.from_pretrained(folder), model.eval()

    def _ids(self, text: str, trusted: bool = False) -> list[int]:
        return self._parts[0](text, add_special_tokens=False, split_special_tokens=not trusted).input_ids

    @torch.inference_mode()
    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        tokenizer, model = self._parts
        started = time.perf_counter()
        frame = f"{system}\n\n{_SLOT}\n"
        if tokenizer.chat_template:
            messages = [{"role": "system", "content": system}, {"role": "user", "content": _SLOT}]
            frame = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        before, _, after = frame.rpartition(_SLOT)
        ids = self._ids(before, trusted=True) + self._ids(prompt) + self._ids(after, trusted=True)
        if choices:
            text = self._likeliest(ids, choices)
            reply = self._ids(text)
        else:
            inputs = torch.tensor([ids], device=model.device)
            reply = model.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                max_new_tokens=self._max_tokens,
                do_sample=False,
            )[0, len(ids) :]
            text = tokenizer.decode(reply, skip_special_tokens=True)
        return Completion(text, len(ids), len(reply), time.perf_counter() - started)

    def _likeliest(self, ids: list[int], choices: Sequence[str]) -> str:
        """Greedy decoding held to the choices: one pass wherever they part, so length does not count."""
        tokenizer, model = self._parts
        alive = {choice: [*self._ids(choice), tokenizer.eos_token_id] for choice in choices}
        position = 0
        while len(alive) > 1:
            options = sorted({tokens[position] for tokens in alive.values()})
            if len(options) > 1:
                context = torch.tensor([ids + next(iter(alive.values()))[:position]], device=model.device)
                logits = model(context, use_cache=False, logits_to_keep=1).logits[0, -1]
                best = options[int(logits[options].argmax())]
                alive = {choice: tokens for choice, tokens in alive.items() if tokens[position] == best}
            position += 1
        return next(iter(alive))
