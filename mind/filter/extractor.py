"""The frozen LM: texts in, pooled hidden states out. Callers that share it hold its lock."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from mind.filter.config import ExtractorConfig, FeatureConfig
from mind.filter.onnx.runner import Int8Runner
from mind.filter.spans import cover, pool
from mind.filter.turns import Turns
from mind.models.batches import batches_by_length
from mind.models.cpu import is_cpu
from mind.models.hub import commit_of, loading, model_folder, naming_failures
from mind.models.runner import Prefix, Runner
from mind.packages import needs_full_build
from mind.text.canonical import Canonical, canonical
from mind.types import NO_TENSORS, Floats, MindError, Tensors

MAX_JOINT_INTENT_TOKENS = 2048
_NO_INTENT = "(none)"
# Checkpoints hold this text's features, so it can never change.
_PROBE = (
    "The ferry to the island leaves at 9:40, and Mira has asked for a window seat on every trip since May."
)


@dataclass(frozen=True)
class Intent:
    features: Floats
    prefix: Prefix | None
    """Set when memories are read after the intent."""


@dataclass(frozen=True)
class Spans:
    features: Floats
    bounds: NDArray[np.int64]
    """For each row of `features`, its start and end in the original text."""


@dataclass(frozen=True)
class Window:
    text_index: int
    ids: list[int]
    offsets: list[tuple[int, int]]


class Extractor:
    def __init__(
        self,
        config: ExtractorConfig,
        features: FeatureConfig,
        device: object = "auto",
        tuned: Tensors = NO_TENSORS,
    ) -> None:
        """`tuned` holds trained weights, which replace those of the same names in the published model."""
        self.features = features
        self.precision = "float32" if config.precision == "int8" and not is_cpu(device) else config.precision
        self.tokens_read = 0
        # One pass already uses every core, so threads lose little by taking turns.
        self.lock = Turns()
        self.folder = model_folder(config.name, config.revision, for_extractor=True)
        self.config = config.model_copy(update={"revision": commit_of(config.name, self.folder)})
        self._runner = self._load(device, tuned)
        if features.joint and not self._runner.causal:
            raise MindError(f"features.joint needs a causal LM, and {config.name} is not one.")
        tokenizer = self._runner.tokenizer
        bos = tokenizer.start
        self._intent_lead = bos + tokenizer.prompt(features.intent_prompt)
        self._memory_lead = ([] if features.joint else bos) + tokenizer.prompt(features.memory_prompt)
        eos = [] if self._runner.causal else tokenizer.end
        self._closing = tokenizer.prompt(features.closing_prompt) + eos

    def _load(self, device: object, tuned: Tensors) -> Runner:
        name, layers = self.config.name, self.config.layers
        if self.precision == "int8":
            with naming_failures(name):
                return Int8Runner(self.folder, layers, tuned)
        with needs_full_build(f"an extractor in {self.precision}"):
            from mind.models.torch_runner import TorchRunner

        with loading(name):
            return TorchRunner(self.folder, layers, self.precision, device, tuned)

    def _tokenise(self, text: Canonical) -> tuple[list[int], list[tuple[int, int]]]:
        """Ids and their offsets in the original text."""
        ids, offsets = self._runner.tokenizer.untrusted(text.text)
        if not ids:
            ids = self._runner.tokenizer.prompt(".")
            return ids, [(0, 0)] * len(ids)
        last = len(text.origins) - 1
        return ids, [(text.origins[min(a, last)], text.origins[max(b - 1, 0)] + 1) for a, b in offsets]

    def read_intent(self, intent: str | None) -> Intent:
        text = canonical(intent or "")
        text = text if text.text else canonical(_NO_INTENT)
        if not self.features.joint:
            pooled = [self._pool_whole(tokens, last) for _, tokens, last in self.window_states([text])]
            return Intent(np.mean(pooled, axis=0), None)
        ids, _ = self._tokenise(text)
        if len(ids) > MAX_JOINT_INTENT_TOKENS:
            raise MindError(
                f"The intent has {len(ids)} tokens; this checkpoint takes {MAX_JOINT_INTENT_TOKENS}."
            )
        self._require_room(len(self._intent_lead) + len(ids))
        prefix = self._runner.start(self._intent_lead + ids)
        self.tokens_read += len(prefix.ids)
        states = self._finite(prefix.states)[-len(ids) :]
        return Intent(self._pool_whole(states, states[-1]), prefix)

    def read_memories(
        self,
        texts: Sequence[Canonical],
        prefix: Prefix | None = None,
        reduce: Callable[[Floats], Floats] = lambda features: features,
    ) -> list[Spans]:
        """Every span of every text. `reduce` shrinks each window's features as soon as they exist."""
        found: list[list[Spans]] = [[] for _ in texts]
        for window, tokens, closing in self.window_states(texts, prefix):
            spans = pool_window(window, tokens, closing, self.features)
            found[window.text_index].append(Spans(reduce(spans.features), spans.bounds))
        return [join_spans(parts) for parts in found]

    def window_states(
        self, texts: Sequence[Canonical], prefix: Prefix | None = None
    ) -> Iterator[tuple[Window, Floats, Floats]]:
        """Each window with the states of its own tokens and of the last token of the closing prompt."""
        windows = self.windows(texts)
        lead = len(self._memory_lead)
        for index, states in self.framed_states(windows, prefix):
            yield windows[index], states[lead : lead + len(windows[index].ids)], states[-1]

    def windows(self, texts: Sequence[Canonical]) -> list[Window]:
        found = []
        for index, text in enumerate(texts):
            ids, offsets = self._tokenise(text)
            for start, end in cover(len(ids), self.features.window, self.features.overlap):
                found.append(Window(index, ids[start:end], offsets[start:end]))
        return found

    def framed_states(
        self, windows: Sequence[Window], prefix: Prefix | None = None
    ) -> Iterator[tuple[int, Floats]]:
        """Each window's index, in any order, with the states of its tokens and of the prompts around it."""
        rows = [self._memory_lead + window.ids + self._closing for window in windows]
        earlier = len(prefix.ids) if prefix else 0
        for batch in batches_by_length(
            [earlier + len(row) for row in rows], self._runner.batch_limits, self._runner.causal
        ):
            width = len(rows[batch[-1]])
            self._require_room(earlier + width)
            padded = np.array([rows[i] + rows[i][-1:] * (width - len(rows[i])) for i in batch])
            for i, states in zip(batch, self._finite(self._runner.run(padded, prefix)), strict=True):
                self.tokens_read += len(rows[i])
                yield i, states[: len(rows[i])]
            self.lock.give_way()  # so that a long text holds up other threads for one pass only

    def probe(self) -> Floats:
        """Features of a fixed text, by which a checkpoint recognises its extractor."""
        return self.read_intent(_PROBE).features

    def _pool_whole(self, tokens: Floats, closing: Floats) -> Floats:
        return pool(tokens, closing, [(0, len(tokens))], self.features.pooling)[0]

    def _require_room(self, tokens: int) -> None:
        if (room := self._runner.max_positions) and tokens > room:
            raise MindError(f"One pass takes {tokens} tokens; {self.config.name} reads {room}.")

    def _finite(self, states: Floats) -> Floats:
        if not np.isfinite(states).all():
            raise MindError(f"The extractor {self.config.name} returned NaN or infinity.")
        return states


def pool_window(window: Window, tokens: Floats, closing: Floats, features: FeatureConfig) -> Spans:
    ranges = cover(len(tokens), features.span, features.span // 2)
    return Spans(
        pool(tokens, closing, ranges, features.pooling),
        np.array([(window.offsets[start][0], window.offsets[end - 1][1]) for start, end in ranges], np.int64),
    )


def join_spans(parts: Sequence[Spans]) -> Spans:
    return Spans(np.concatenate([p.features for p in parts]), np.concatenate([p.bounds for p in parts]))
