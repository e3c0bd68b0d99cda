"""Runs the first layers of any Hugging Face causal LM, or of RoBERTa or BERT, in torch."""

import copy
import inspect
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import AutoConfig, AutoModelForCausalLM, AutoModelForMaskedLM, DynamicCache

from mind.models.devices import batch_limits, device_map, resolve_device
from mind.models.runner import Prefix, require_depth
from mind.models.tokenizer import load_tokenizer
from mind.types import NO_TENSORS, Floats, MindError, Tensors


def past_argument(model: Any) -> str:
    """transformers renamed it during version 5."""
    return "cache" if "cache" in inspect.signature(model.forward).parameters else "past_key_values"


def can_share(past: Any) -> bool:
    """Recurrent and hybrid models keep state that cannot be cut or repeated; they reread the prefix."""
    return type(past) is DynamicCache and all(type(x).__name__ == "DynamicLayer" for x in past.layers)


def _prepend(prefix: Prefix | None, ids: NDArray[np.int64]) -> NDArray[np.int64]:
    return ids if prefix is None else np.hstack([np.tile(prefix.ids, (len(ids), 1)), ids])


class TorchRunner:
    def __init__(
        self, folder: Path, layers: Sequence[int], precision: str, device: object, tuned: Tensors = NO_TENSORS
    ) -> None:
        device = resolve_device(device)
        self.tokenizer = load_tokenizer(folder, through_transformers=True)
        config = AutoConfig.from_pretrained(folder, trust_remote_code=False)
        text_config = config.get_text_config()
        require_depth(folder, text_config.num_hidden_layers, layers)
        self.causal = config.model_type not in ("roberta", "bert")
        self.max_positions: int | None = getattr(text_config, "max_position_embeddings", None)
        depth = text_config.num_hidden_layers = max(layers)
        if vars(text_config).get("layer_types"):
            text_config.layer_types = text_config.layer_types[:depth]
        loader = AutoModelForCausalLM if self.causal else AutoModelForMaskedLM
        model, report = loader.from_pretrained(
            folder,
            config=config,
            dtype=getattr(torch, precision),
            device_map=device_map(device),
            use_safetensors=True,
            trust_remote_code=False,
            output_loading_info=True,
        )
        if missing := sorted(
            key for key in report["missing_keys"] if not key.startswith("cls.") and "lm_head" not in key
        ):
            raise MindError(f"The model in {folder} lacks weights, such as {missing[0]}.")
        self._model = model.base_model.eval().requires_grad_(False)
        for name, weight in tuned.items():
            parameter = self._model.get_parameter(name)
            parameter.copy_(torch.tensor(weight).view(parameter.shape))
        self.batch_limits = batch_limits(device, text_config.hidden_size, depth)
        self._layers = layers
        self._past_name = past_argument(self._model)
        self._outputs: dict[int, torch.Tensor] = {}
        # Hooks, because `hidden_states` would norm whichever layer comes last.
        blocks = next(
            m for m in self._model.modules() if isinstance(m, torch.nn.ModuleList) and len(m) == depth
        )
        for layer in set(layers):
            blocks[layer - 1].register_forward_hook(partial(self._keep, layer))

    def _keep(self, layer: int, _block: Any, _inputs: Any, output: Any) -> None:
        self._outputs[layer] = output[0] if isinstance(output, tuple) else output

    @torch.inference_mode()
    def _forward(self, ids: NDArray[np.int64], **arguments: Any) -> tuple[Floats, Any]:
        output = self._model(input_ids=torch.from_numpy(ids).to(self._model.device), **arguments)
        states = torch.stack([self._outputs[layer].cpu() for layer in self._layers], dim=2)
        return states.float().numpy(), getattr(output, self._past_name, None)

    def start(self, ids: list[int]) -> Prefix:
        states, past = self._forward(np.array([ids]), use_cache=True)
        return Prefix(ids, states[0], past if can_share(past) else None)

    def run(self, ids: NDArray[np.int64], prefix: Prefix | None = None) -> Floats:
        if prefix is None or prefix.past is None:
            return self._forward(_prepend(prefix, ids), use_cache=False)[0][:, -ids.shape[1] :]
        past = copy.deepcopy(prefix.past)
        past.batch_repeat_interleave(len(ids))
        return self._forward(ids, use_cache=True, **{self._past_name: past})[0]
