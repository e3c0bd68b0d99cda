"""A Hugging Face causal LM on this machine."""

import threading
import time
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from mind.models.devices import device_map, fastest_dtype, resolve_device
from mind.models.hub import loading, model_folder
from mind.models.torch_runner import can_share, past_argument
from mind.text.replies import without_reasoning
from mind.types import Completion, MindError

_SLOT = "<<prompt>>"
_DRAFT_TOKENS = 15


def _draft(ids: list[int]) -> list[int]:
    """What followed the last time that the text ended in the same few tokens."""
    for size in (4, 2):
        for end in range(len(ids) - 1, size - 1, -1):
            if ids[end - size : end] == ids[-size:]:
                return ids[end : end + _DRAFT_TOKENS]
    return []


class LocalModel:
    """Decodes greedily. `name` is a Hugging Face id or a folder; threads can share one."""

    def __init__(self, name: str, max_tokens: int = 256, device: str = "auto") -> None:
        self._repository, self._max_tokens, self._device = name, max_tokens, resolve_device(device)
        self._dtype = fastest_dtype(self._device)
        self.name = f"{name} ({str(self._dtype).removeprefix('torch.')}, up to {max_tokens} tokens)"
        self._lock = threading.Lock()
        self._previous: tuple[list[int], Any] = ([], None)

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
        tokenizer = self._parts[0]
        return tokenizer(
            text, add_special_tokens=False, split_special_tokens=not trusted, verbose=False
        ).input_ids

    def _frame(self, system: str) -> tuple[list[int], list[int]]:
        """The tokens before and after the user's prompt."""
        tokenizer, frame = self._parts[0], f"{system}\n\n{_SLOT}\n"
        if tokenizer.chat_template:
            messages = [{"role": "system", "content": system}, {"role": "user", "content": _SLOT}]
            frame = tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)
        before, _, after = frame.rpartition(_SLOT)
        return self._ids(before, trusted=True), self._ids(after, trusted=True)

    def complete(self, system: str, prompt: str, choices: Sequence[str] = ()) -> Completion:
        """Reply to the prompt. With `choices`, the reply is the likeliest of them."""
        with self._lock, torch.inference_mode():
            before, after = self._frame(system)
            started, log_odds = time.perf_counter(), None
            ids = before + self._ids(prompt) + after
            room = getattr(self._parts[1].config, "max_position_embeddings", None)
            if room and len(ids) + self._max_tokens > room:
                raise MindError(f"The prompt has {len(ids):,} tokens; {self.name} reads {room:,} in all.")
            if choices:
                text, log_odds = self._likeliest(ids, choices)
                reply = self._ids(text)
            else:
                reply = self._generate(ids)
                text = without_reasoning(self._parts[0].decode(reply, skip_special_tokens=True))
            return Completion(text, len(ids), len(reply), time.perf_counter() - started, log_odds=log_odds)

    def _logits(self, ids: list[int], last: int = 1) -> torch.Tensor:
        """After each of the `last` tokens. The start that `ids` shares with the previous pass is kept."""
        (seen, past), self._previous = self._previous, ([], None)
        pairs = enumerate(zip(seen, ids[:-last], strict=False))
        shared = next((at for at, (old, new) in pairs if old != new), min(len(seen), len(ids) - last))
        if shared < len(seen):
            if shared and can_share(past):
                past.crop(shared - len(seen))
            else:
                shared, past = 0, None
        model = self._parts[1]
        name = past_argument(model)
        inputs = torch.tensor([ids[shared:]], device=model.device)
        output = model(inputs, use_cache=True, logits_to_keep=last, **{name: past})
        if (past := getattr(output, name, None)) is not None:
            self._previous = (ids, past)
        return output.logits[0, -last:].float()

    def _generate(self, ids: list[int]) -> list[int]:
        """Replies often copy their prompt, and one pass checks a guess of many tokens for the cost of one."""
        tokenizer, model = self._parts
        ends = model.generation_config.eos_token_id
        stops = {tokenizer.eos_token_id, *(ends if isinstance(ends, list) else [ends])}
        reply: list[int] = []
        while len(reply) < self._max_tokens and not (reply and reply[-1] in stops):
            room = self._max_tokens - len(reply) - 1
            guess = _draft(ids + reply)[:room] if reply and can_share(self._previous[1]) else []
            chosen = self._logits(ids + reply + guess, len(guess) + 1).argmax(dim=1).tolist()
            for token, guessed in zip(chosen, [*guess, None], strict=True):
                reply.append(token)
                if token != guessed or token in stops:
                    break
        return reply

    def _likeliest(self, ids: list[int], choices: Sequence[str]) -> tuple[str, float | None]:
        """Greedy decoding held to the choices: one pass wherever they part, so length does not count."""
        alive = {choice: [*self._ids(choice), self._parts[0].eos_token_id] for choice in choices}
        position, log_odds = 0, None
        while len(alive) > 1 and position < min(map(len, alive.values())):
            options = [tokens[position] for tokens in alive.values()]
            if len(set(options)) > 1:
                logits = self._logits(ids + next(iter(alive.values()))[:position])[0, options]
                if len(choices) == 2:
                    log_odds = float(logits[0] - logits[1])
                best = options[int(logits.argmax())]
                alive = {choice: tokens for choice, tokens in alive.items() if tokens[position] == best}
            position += 1
        return next(iter(alive)), log_odds
