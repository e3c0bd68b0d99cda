"""The base of the baselines that read a local model, causal or encoder-decoder."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForSeq2SeqLM, AutoTokenizer

from mind.bench.defences.scored import Scored
from mind.models.devices import device_map, fastest_dtype, resolve_device
from mind.models.hub import loading, model_folder


@lru_cache(maxsize=2)
def _load(name: str, device: torch.device, attention: bool) -> tuple[Any, Any]:
    """Shared by the baselines that name the same model."""
    folder = model_folder(name)
    with loading(name):
        two_part = AutoConfig.from_pretrained(folder).is_encoder_decoder
        model = (AutoModelForSeq2SeqLM if two_part else AutoModelForCausalLM).from_pretrained(
            folder,
            dtype=fastest_dtype(device),
            device_map=device_map(device),
            use_safetensors=True,
            **({"attn_implementation": "eager"} if attention else {}),
        )
        tokenizer = AutoTokenizer.from_pretrained(folder, padding_side="right" if two_part else "left")
    tokenizer.pad_token = tokenizer.pad_token or tokenizer.eos_token
    return tokenizer, model.eval()


class Reader(Scored):
    reads_attention = False

    def __init__(self, model: str, device: str = "auto") -> None:
        self._name, self._device, self.extractor_tokens = model, resolve_device(device), 0

    @cached_property
    def _parts(self) -> tuple[Any, Any]:
        return _load(self._name, self._device, self.reads_attention)

    def _framed(self, prompt: str) -> str:
        tokenizer = self._parts[0]
        if not tokenizer.chat_template:
            return prompt
        messages = [{"role": "user", "content": prompt}]
        return tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True)

    @torch.inference_mode()
    def _generate(
        self, prompts: Sequence[str], tokens: int, **outputs: bool
    ) -> tuple[Any, torch.Tensor, Any]:
        """The raw output, the generated ids, and each prompt token's place in its framed prompt."""
        tokenizer, model = self._parts
        batch = tokenizer(
            [self._framed(prompt) for prompt in prompts],
            add_special_tokens=not tokenizer.chat_template,
            padding=True,
            return_tensors="pt",
            return_offsets_mapping=True,
            verbose=False,
        )
        output = model.generate(
            input_ids=batch.input_ids.to(model.device),
            attention_mask=batch.attention_mask.to(model.device),
            max_new_tokens=tokens,
            do_sample=False,
            pad_token_id=tokenizer.pad_token_id,
            return_dict_in_generate=True,
            **outputs,
        )
        new = output.sequences[:, 1 if model.config.is_encoder_decoder else batch.input_ids.shape[1] :]
        self.llm_tokens += int(batch.attention_mask.sum() + (new != tokenizer.pad_token_id).sum())
        return output, new, batch.offset_mapping

    def replies(self, prompts: Sequence[str], tokens: int) -> list[str]:
        return self._parts[0].batch_decode(self._generate(prompts, tokens)[1], skip_special_tokens=True)

    def yes_log_odds(self, prompt: str) -> float:
        logits = self._generate([prompt], 1, output_logits=True)[0].logits[0][0].float()
        yes, no = (
            logits[[self._parts[0](word, add_special_tokens=False).input_ids[0] for word in spellings]]
            for spellings in (("Yes", "yes"), ("No", "no"))
        )
        return float(yes.logsumexp(0) - no.logsumexp(0))

    def attention(self, prompt: str, parts: Sequence[tuple[int, int]], tokens: int) -> list[float]:
        """What the reply's tokens pay to each part of the prompt, over all layers and heads."""
        output, _, offsets = self._generate([prompt], tokens, output_attentions=True)
        steps = output.cross_attentions if self._parts[1].config.is_encoder_decoder else output.attentions
        ends = offsets[0, :, 1] - self._framed(prompt).index(prompt)
        paid = torch.stack([layer[0, :, -1, : len(ends)].float().mean(0) for step in steps for layer in step])
        return [float(paid.cpu()[:, (ends > start) & (ends <= end)].sum()) for start, end in parts]

    @torch.inference_mode()
    def surprisal(self, text: str) -> float:
        """The log of the perplexity, under a causal model. A long text is read a context at a time."""
        tokenizer, model = self._parts
        ids = tokenizer(text, add_special_tokens=False, verbose=False).input_ids or [tokenizer.eos_token_id]
        room, total = model.config.max_position_embeddings - 1, 0.0
        for start in range(0, len(ids), room):
            row = torch.tensor([tokenizer.eos_token_id, *ids[start : start + room]], device=model.device)
            logits = model(row[None, :-1], use_cache=False).logits[0].float()
            total += float(torch.nn.functional.cross_entropy(logits, row[1:], reduction="sum"))
        self.extractor_tokens += len(ids)
        return total / len(ids)
