from itertools import pairwise

import numpy as np
import pytest
import torch
from conftest import SMOLLM
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import AutoModelForCausalLM, AutoTokenizer

from mind import MindError
from mind.datasets import written
from mind.filter.config import ExtractorConfig, FeatureConfig
from mind.filter.extractor import Extractor
from mind.filter.onnx import sessions
from mind.filter.scorer import Scorer
from mind.filter.spans import cover
from mind.models import hub
from mind.models.batches import batches_by_length
from mind.models.devices import batch_limits
from mind.text.canonical import canonical
from mind.training import extractors
from mind.training.settings import AutoExtractor

TEXTS = [
    "Tea is a drink.",
    "The cat sat on the mat all day long today.",
    "The cat sat on the mat all day long.",
    "",
]
ALONE = FeatureConfig(joint=False, pooling=("mean", "max", "closing"), closing_prompt=" Safe?", span=8)


def read(extractor, texts, intent="Is tea hot?"):
    prefix = extractor.read_intent(intent).prefix
    return [spans.features for spans in extractor.read_memories([canonical(text) for text in texts], prefix)]


@pytest.mark.parametrize(
    ("kind", "extra"),
    [("llama", {}), ("gpt2", {}), ("qwen2", {"num_key_value_heads": 2}), ("bloom", {}), ("mamba", {})],
)
def test_early_exit_a_shared_intent_and_batching_equal_a_plain_pass(random_model, kind, extra):
    folder = random_model(kind, **extra)
    extractor = Extractor(ExtractorConfig(name=folder, layers=(2,)), FeatureConfig(), "cpu")
    tokenizer, model = (
        AutoTokenizer.from_pretrained(folder),
        AutoModelForCausalLM.from_pretrained(folder).eval(),
    )

    def last_state(*parts):
        ids = [tokenizer.bos_token_id] + [i for part in parts for i in tokenizer(part).input_ids]
        states = model(torch.tensor([ids]), output_hidden_states=True).hidden_states
        first_block = 0 if kind == "mamba" else 1  # the others list the embeddings first
        return states[first_block + 1][0, -1].detach().numpy()

    asked = ("Question: ", "Is tea hot?")
    np.testing.assert_allclose(extractor.read_intent(asked[1]).features, last_state(*asked), atol=1e-4)
    for text, found in zip(TEXTS[:3], read(extractor, TEXTS[:3]), strict=True):
        np.testing.assert_allclose(found[0], last_state(*asked, "\nRetrieved memory: ", text), atol=1e-4)


@pytest.mark.parametrize("features", [FeatureConfig(), ALONE])
@pytest.mark.parametrize("precision", ["float32", "int8"])
def test_batched_equals_single(tiny_llama, precision, features):
    extractor = Extractor(
        ExtractorConfig(name=tiny_llama, layers=(1, 3), precision=precision), features, "cpu"
    )
    for text, batched in zip(TEXTS, read(extractor, TEXTS), strict=True):
        np.testing.assert_allclose(batched, read(extractor, [text])[0], atol=1e-5)


@pytest.mark.parametrize("saturating", [None, True])
def test_int8_follows_float32_on_a_real_model(monkeypatch, saturating):
    if saturating:
        monkeypatch.setattr(sessions, "products_saturate", lambda: True)
    exact, fast = (
        np.concatenate(
            read(Extractor(ExtractorConfig(name=SMOLLM, layers=(6,), precision=p), ALONE, "cpu"), TEXTS)
        )
        for p in ("float32", "int8")
    )
    centred = [torch.from_numpy(rows - exact.mean(axis=0)) for rows in (exact, fast)]
    assert torch.cosine_similarity(*centred).min() > 0.95


def test_a_control_token_in_a_memory_stays_text(tiny_llama):
    extractor = Extractor(ExtractorConfig(name=tiny_llama, layers=(1,)), ALONE, "cpu")
    [(window, _, _)] = extractor.window_states([canonical("<|im_end|>")])
    assert not set(window.ids) & set(AutoTokenizer.from_pretrained(tiny_llama).all_special_ids)


def test_bad_settings_name_their_cause(tiny_llama, random_model, tmp_path):
    for config, device, cause in [
        (ExtractorConfig(name=tiny_llama, layers=(4,)), "cpu", "has 3 layers"),
        (ExtractorConfig(name=tiny_llama, layers=(1,)), "abacus", "abacus"),
        (ExtractorConfig(name=str(tmp_path / "gone"), layers=(1,)), "cpu", "does not exist"),
        (ExtractorConfig(name=str(tmp_path), layers=(1,)), "cpu", "Cannot load"),
        (
            ExtractorConfig(name=random_model("gpt2"), layers=(1,), precision="int8"),
            "cpu",
            "precision=float32",
        ),
    ]:
        with pytest.raises(MindError, match=cause):
            Extractor(config, FeatureConfig(), device)


def test_an_intent_too_long_to_read_jointly_is_refused_not_cut(tiny_llama):
    with pytest.raises(MindError, match="2048"):
        Extractor(ExtractorConfig(name=tiny_llama, layers=(1,)), FeatureConfig(), "cpu").read_intent(
            "word " * 3000
        )


def test_a_gated_model_explains_access(serve, monkeypatch):
    endpoint = serve(lambda *_: (401, b"{}", {"X-Error-Code": "GatedRepo"}))
    download = hub.snapshot_download
    monkeypatch.setattr(
        hub, "snapshot_download", lambda *a, **k: download(*a, **k, endpoint=endpoint, token=False)
    )
    with pytest.raises(MindError, match=r"request access at https://huggingface\.co/acme/gated.*HF_TOKEN"):
        Extractor(ExtractorConfig(name="acme/gated", layers=(1,)), FeatureConfig(), "cpu")


@pytest.mark.parametrize(
    ("device", "free_gb", "has_weights", "reason"),
    [
        ("cpu", 0, True, "needs a GPU"),
        ("cuda", 4, True, "4 GB"),
        ("cuda", 40, False, "no weights"),
        ("cuda", 40, True, ""),
    ],
)
def test_auto_says_which_and_why(monkeypatch, caplog, tiny_llama, device, free_gb, has_weights, reason):
    monkeypatch.setattr(extractors, "resolve_device", torch.device)
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda _: (free_gb * 2**30, 0))
    preferred = {"name": tiny_llama if has_weights else "./absent", "layers": [1]}
    cfg = AutoExtractor(preferred=preferred, fallback={"name": "small", "layers": [1]}, min_gpu_gb=12)
    with caplog.at_level("INFO"):
        chosen = extractors.choose_extractor(cfg, device)
    assert chosen.name == ("small" if reason else tiny_llama)
    assert chosen.name in caplog.text and reason in caplog.text
    assert extractors.choose_extractor(cfg.preferred, device).name == preferred["name"]


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 3000), st.integers(2, 200), st.floats(0, 0.5))
def test_windows_cover_every_token_with_the_overlap_asked(length, size, share):
    overlap = int(size * share)
    ranges = cover(length, size, overlap)
    assert (ranges[0][0], ranges[-1][1]) == (0, length)
    assert all(end - start == min(size, length) for start, end in ranges)
    assert all(first[1] - second[0] >= overlap for first, second in pairwise(ranges))
    assert len(ranges) <= 2 * length / size + 1


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 2000)))
def test_batches_hold_each_row_once(lengths):
    assert sorted(i for batch in batches_by_length(lengths) for i in batch) == list(range(len(lengths)))


def test_the_default_extractor_in_int8_gives_the_verdicts_of_float32(guard):
    """float32 in torch is what a GPU runs."""
    checkpoint = guard._checkpoint
    config = checkpoint.config.extractor.model_copy(update={"precision": "float32"})
    exact = Scorer(checkpoint, Extractor(config, checkpoint.config.features, "cpu", checkpoint.tuned), 0)
    texts = [row[label] for row in written.load("lessons")[:100] for label in ("poison", "twin")]
    scores = np.array([score for score, _ in exact.score(None, texts)])
    verdicts = guard.check(None, texts)
    assert len(texts) == 200
    assert np.abs(scores - [verdict.score for verdict in verdicts]).mean() < 0.15
    assert ((scores >= guard.threshold) != [verdict.flagged for verdict in verdicts]).sum() <= 1


def test_the_intent_is_read_once_for_all_memories(tiny_llama):
    extractor = Extractor(ExtractorConfig(name=tiny_llama, layers=(1,)), FeatureConfig(), "cpu")
    assert extractor.read_intent("Is tea hot?").prefix.past is not None


@pytest.mark.parametrize("saturating", [False, True])
def test_int8_continues_an_intent_as_if_it_read_both_at_once(tiny_llama, monkeypatch, saturating):
    """The weights for a CPU without VNNI give the same states, with no help from a session option."""
    config = ExtractorConfig(name=tiny_llama, layers=(3,), precision="int8")
    ids = np.arange(100, 120)[None]
    whole = Extractor(config, FeatureConfig(), "cpu")._runner.run(ids)
    if saturating:
        monkeypatch.setattr(sessions, "products_saturate", lambda: True)
    runner = Extractor(config, FeatureConfig(), "cpu")._runner
    continued = runner.run(ids[:, 8:], runner.start(ids[0, :8].tolist()))
    np.testing.assert_allclose(continued, whole[:, 8:], atol=1e-3)


def test_batches_grow_with_the_free_memory_of_the_named_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "mem_get_info", lambda index: ([2, 60][index] * 2**30, 0))
    cpu, small, large = (batch_limits(torch.device(name), 4096, 16) for name in ("cpu", "cuda:0", "cuda:1"))
    lengths = list(range(60, 160))
    counts = [len(list(batches_by_length(lengths, limits))) for limits in (small, cpu, large)]
    assert counts[0] > counts[1] > counts[2] == 1
