"""Where a filter's head puts a memory, before and after its bottleneck."""

from collections.abc import Sequence

import numpy as np

from mind.filter.guard import MindFilter
from mind.metrics import Judged
from mind.text.canonical import canonical


def worst_span_points(guard: MindFilter, memories: Sequence[Judged]) -> tuple[np.ndarray, np.ndarray]:
    """For each memory's worst span: the extractor's standardised features, and the mean of q(z|x)."""
    head, extractor = guard._checkpoint.head, guard._scorer.extractor
    before, after = [], []
    for memory in memories:
        reads_intent = head.config.use_intent or extractor.features.joint
        intent = extractor.read_intent(memory.intent) if reads_intent else None
        [spans] = extractor.read_memories([canonical(memory.text)], intent.prefix if intent else None)
        features = spans.features
        projected = head.project_memory(features)
        if intent:
            projected = projected + head.project_intent(intent.features)
        worst = head.score(projected).argmax()
        before.append(head.standardise(features[worst]))
        after.append(head.latent(projected[worst]))
    return np.stack(before), np.stack(after)
