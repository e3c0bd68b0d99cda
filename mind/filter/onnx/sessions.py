"""ONNX Runtime sessions whose graphs are built once, and kept in the user's cache."""

import hashlib
import pkgutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from onnxruntime import InferenceSession

from mind.filter.onnx.published import PublishedModel
from mind.models.cpu import thread_count
from mind.models.hub import weights_identity
from mind.paths import atomic_path, cache_dir, content_key


def extractor_session(model: PublishedModel, layers: Sequence[int]) -> InferenceSession:
    unsigned = products_saturate()
    tuned = {name: hashlib.sha256(weight.data).hexdigest() for name, weight in model.tuned.items()}
    identity = (weights_identity(model.folder), tuned, model.config.model_dump(), layers, unsigned)
    return _session(identity, "architectures:build", model, layers, unsigned)


def products_saturate() -> bool:
    """On x86 without VNNI, the fastest int8 product overflows 16 bits when it adds two large terms."""
    size = 64
    session = _session(size, "graph:largest_product", size)
    product = session.run(None, {"x": np.full((size, size), 255, np.uint8)})[0]
    return bool((product != size * 255 * np.iinfo(np.int8).max).any())


def _session(identity: object, builder: str, *arguments: Any) -> InferenceSession:
    """The builder goes by name, so that a kept graph also saves the import of onnx."""
    # With this package's code in the key, no release runs a graph that another would build differently.
    code = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))]
    name = f"{content_key(identity, builder, code)}.onnx"
    with suppress(Exception):  # absent or damaged; ONNX Runtime's errors share no narrower class
        return _start(cache_dir("graphs") / name)
    graph = pkgutil.resolve_name(f"{__package__}.{builder}")(*arguments)
    # A cache that cannot be written costs only time.
    with suppress(OSError), atomic_path(cache_dir("graphs") / name) as scratch:
        scratch.write_bytes(graph)
    return _start(graph)


def _start(graph: Path | bytes) -> InferenceSession:
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = thread_count()
    options.log_severity_level = 3
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return InferenceSession(graph, options, providers=["CPUExecutionProvider"])
