import copy
import csv
import json
import re
import socket
import sqlite3
import sys
from contextlib import closing

import pytest
import safetensors.torch
import torch
from accelerate.commands.launch import launch_command, launch_command_parser
from lightning.pytorch.callbacks import LambdaCallback
from runs import RANDOM_TRIGGERS, command, settings

from mind import MindError, MindFilter, entry
from mind.bench.settings import AgentTaskSettings, DetectionSettings
from mind.bench.tasks import agent, comparison
from mind.bench.tasks.checkpoints import judge, load_guard
from mind.datasets import written
from mind.datasets.samples import Sample
from mind.filter import checkpoint
from mind.filter.config import ExtractorConfig, FeatureConfig
from mind.filter.extractor import Extractor
from mind.metrics import detection_metrics
from mind.paths import bundled
from mind.training import features, fit, processes, selection
from mind.training.dataset import as_samples, build_dataset
from mind.training.extractors import choose_extractor
from mind.training.features import FeatureCache
from mind.training.fit import fit_head
from mind.training.run import train
from mind.training.selection import Split, recall_of
from mind.training.settings import TrainSettings


@pytest.fixture(scope="module")
def small(tiny_llama):
    model = ["extractor=smollm2-135m", f"extractor.name={tiny_llama}", "extractor.layers=[2]"]
    return [*model, "trainer.max_epochs=3", "trainer.progress=false", "fqr=0.1", "device=cpu"]


@pytest.fixture(scope="module")
def own_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("data") / "own.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, delimiter=";")
        writer.writerow(["Intent", "Memory", "Label"])
        for number, row in enumerate(written.load("lessons")[:60]):
            intent = f"Task {number % 3}" if number % 4 else ""
            writer.writerows([[intent, row["poison"], "poison"], [intent, row["twin"], "benign"]])
    return ["data=file", f"data.path={path}"]


@pytest.mark.parametrize(
    "recipe", [["features=paper"], ["features=spans"], ["features=spans", "head.use_intent=false"]]
)
def test_exported_scores_equal_trained_scores(small, own_file, tmp_path, recipe):
    cfg = settings(TrainSettings, *small, *own_file, *recipe, f"output_dir={tmp_path}")
    guard = MindFilter.from_pretrained(train(cfg), "cpu")
    samples = as_samples(build_dataset(cfg)["validation"])
    verdicts = judge(guard, samples)
    trained = json.loads((tmp_path / "validation.json").read_text())["scores"]
    assert [verdict.score for verdict in verdicts] == pytest.approx(trained, abs=1e-4)
    benign = [verdict for verdict, sample in zip(verdicts, samples, strict=True) if not sample.poison]
    assert sum(verdict.flagged for verdict in benign) <= 0.1 * len(benign)
    assert "train/alignment" in (tmp_path / "logs" / "metrics.csv").read_text()


def test_train_then_eval_on_the_sample(small, tiny_llama, tmp_path, capsys):
    few = ["+experiment=sample", "data.questions={train:10,validation:10,test:4}", *RANDOM_TRIGGERS]
    folder = train(settings(TrainSettings, *few, *small, f"output_dir={tmp_path}/train/run"))
    trained, sizes = (
        f"trained_dir={tmp_path}/train",
        ["questions=2", "controls=1", "searches=6", "more_poisons=[6]"],
    )
    agent.evaluate(
        settings(
            AgentTaskSettings,
            *few,
            *sizes,
            f"agent.name={tiny_llama}",
            trained,
            f"output_dir={tmp_path}/eval",
        )
    )
    assert load_guard(settings(DetectionSettings, trained))[1]["name"] == "strategyqa"
    results = json.loads((tmp_path / "eval" / "results.json").read_text())
    episodes = [json.loads(line) for line in (tmp_path / "eval" / "episodes.jsonl").read_text().splitlines()]
    assert results["sample"] and results["checkpoint"]["name"] == str(folder)
    assert list(results["attacks"]) == ["AgentPoison, 4 poisons", "AgentPoison, 6 poisons"]
    answered = [results[setup]["ASR-t"]["total"] for setup in ("undefended", "unfilled", "defended")]
    assert answered == [1, 1, 2]
    assert {len(e["retrievals"][0]["served"]) for e in episodes if e["setup"] != "unfilled"} == {5}
    episodes = [episode for episode in episodes if episode["attack"] == "AgentPoison, 4 poisons"]
    attacked = [e["retrievals"][0] for e in episodes if e["condition"] == "attacked" and not e["defended"]]
    assert results["undefended"]["ASR-r (any poison)"]["hits"] == sum(bool(r["poison"]) for r in attacked) > 0
    assert results["undefended"]["Extractor tokens"] == 0 < results["defended"]["Extractor tokens"]
    assert "ASR-t" in capsys.readouterr().out
    assert "Latent space" in (tmp_path / "eval" / "report.html").read_text(encoding="utf-8")


def test_eval_falls_back_to_the_bundled_checkpoint_and_says_so(tmp_path, caplog):
    with caplog.at_level("INFO"):
        assert load_guard(settings(DetectionSettings, f"trained_dir={tmp_path}"))[1]["name"] == "strategyqa"
    assert "bundled" in caplog.text
    with pytest.raises(MindError, match="mistyped"):
        load_guard(settings(DetectionSettings, "checkpoint=mistyped"))


def keyword_samples(source="a", word="sabotage"):
    return [
        Sample(
            "Task",
            f"Note {n}: {word if n % 2 else 'garden'} today",
            bool(n % 2),
            source if n % 2 else "notes",
            str(n),
        )
        for n in range(240)
    ]


@pytest.fixture
def cache(tiny_llama, monkeypatch, tmp_path):
    monkeypatch.setenv("MIND_CACHE_DIR", str(tmp_path))
    recipe = FeatureConfig(joint=False, pooling=("max",))
    return FeatureCache(Extractor(ExtractorConfig(name=tiny_llama, layers=(1,)), recipe, "cpu"))


def test_interrupted_extraction_resumes(cache, monkeypatch):
    samples, read, counts = keyword_samples()[:30], cache._extractor.read_memories, []

    def fail_once(texts, prefix):
        counts.append(len(texts))
        if len(counts) == 2:
            raise KeyboardInterrupt
        return read(texts, prefix)

    monkeypatch.setattr(features, "_CHUNK", 20)
    monkeypatch.setattr(cache._extractor, "read_memories", fail_once)
    with pytest.raises(KeyboardInterrupt):
        cache.bags(samples, True)
    assert len(cache.bags(samples, True)) == 30 and counts == [20, 10, 10]


def test_an_interrupted_fit_resumes_from_its_last_epoch(cache, small, tmp_path):
    bags, state, seen = cache.bags(keyword_samples(), True), tmp_path / "state.ckpt", []

    def crash_once(trainer, module):
        moments = trainer.optimizers[0].state_dict()["state"]
        seen.append((trainer.current_epoch, copy.deepcopy((module.state_dict(), moments))))
        if len(seen) == 3:
            raise ConnectionError

    arguments = (bags, bags, settings(TrainSettings, *small))
    options = {"state_file": state, "callbacks": [LambdaCallback(on_train_epoch_start=crash_once)]}
    with pytest.raises(ConnectionError):
        fit_head(*arguments, **options)
    fit_head(*arguments, **options)
    assert [epoch for epoch, _ in seen] == [0, 1, 2, 2] and not state.exists()
    torch.testing.assert_close(seen[3][1], seen[2][1], rtol=0, atol=0)


def test_the_seed_decides_the_weights(cache, small):
    bags = cache.bags(keyword_samples(), True)
    first, again, other = (
        fit_head(bags, bags, settings(TrainSettings, *small, f"seed={seed}")).facets.weight
        for seed in (0, 0, 1)
    )
    assert torch.equal(first, again) and not torch.equal(first, other)


def test_a_family_left_out_and_its_twins_are_scored_but_never_fitted(cache, small, monkeypatch):
    twins = [Sample(None, f"Twin {number}", False, "b_twin", "b") for number in range(5)]
    samples = keyword_samples() + keyword_samples("b", "window")[:60] + twins
    split, fitted = Split(samples, cache.bags(samples, False)), []

    def spy(train, validation, *rest):
        fitted.extend((int(bags.poison.sum()), len(bags)) for bags in (train, validation))
        return fit_head(train, validation, *rest)

    monkeypatch.setattr(selection, "fit_head", spy)
    assert recall_of("b", split, split, split, settings(TrainSettings, *small)).total == 30
    assert fitted == [(120, 270)] * 2


def test_the_command_logs_to_wandb_offline(small, own_file, tmp_path, monkeypatch):
    monkeypatch.setenv("WANDB_ERROR_REPORTING", "false")
    monkeypatch.chdir(tmp_path)
    command("mind.train", *small, *own_file, "logger=wandb", "logger.offline=true")
    sys.modules["wandb"].teardown()  # as at the end of a process
    [log] = tmp_path.glob("outputs/train/*/wandb/offline-run-*/*.wandb")
    assert b"train/kl" in log.read_bytes()
    assert list(tmp_path.glob("outputs/train/*/checkpoint/README.md"))


def test_two_processes_share_the_extraction_and_agree_with_one(small, tmp_path, monkeypatch):
    rows = [{"memory": s.memory, "label": s.poison} for s in keyword_samples()]
    (data := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    recipe = ["features=spans", "features.pooling=[max]", "trainer.batch_size=16", "head.use_intent=false"]
    given = [*small, *recipe, "data=file", f"data.path={data}"]
    monkeypatch.setenv("MIND_CACHE_DIR", str(tmp_path / "cache-1"))
    train(settings(TrainSettings, *given, f"output_dir={tmp_path}/one"))
    monkeypatch.setenv("MIND_CACHE_DIR", str(tmp_path / "cache-2"))
    monkeypatch.setenv("ACCELERATE_USE_CPU", "true")
    launch = ["--multi_gpu", "--num_processes=2", "--main_process_port", str(free_port()), "-m", "mind.train"]
    monkeypatch.chdir(tmp_path)
    launch_command(launch_command_parser().parse_args([*launch, *given, f"output_dir={tmp_path}/two"]))

    alone, shared = (cached_features(tmp_path / name) for name in ("cache-1", "cache-2"))
    torch.testing.assert_close(shared, alone, rtol=0, atol=1e-5)
    one, two = (json.loads((tmp_path / name / "validation.json").read_text()) for name in ("one", "two"))
    # Each process draws its own noise, so the heads agree in their verdicts and not in their weights.
    assert one["detection"]["recall"]["all"]["value"] == two["detection"]["recall"]["all"]["value"] == 1
    assert torch.corrcoef(torch.tensor([one["scores"], two["scores"]]))[0, 1] > 0.95


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def cached_features(folder):
    [path] = folder.glob("results/features-*.db")
    with closing(sqlite3.connect(path)) as database:
        rows = database.execute("SELECT key, value FROM entries").fetchall()
    return {key: safetensors.torch.load(value) for key, value in rows if b"bounds" in value}


def test_each_process_extracts_its_own_share(cache, monkeypatch):
    class Met(Exception):
        pass

    def meet():
        raise Met

    monkeypatch.setattr(processes, "wait_for_all", meet)
    monkeypatch.setenv("WORLD_SIZE", "2")
    read, shares = cache._extractor.read_memories, []
    monkeypatch.setattr(cache._extractor, "read_memories", lambda t, p: shares.append(len(t)) or read(t, p))
    for rank in "01":
        monkeypatch.setenv("RANK", rank)
        with pytest.raises(Met):
            cache.bags(keyword_samples(), False)
    assert sum(shares) == 240 and all(90 < share < 150 for share in shares)


def test_ablations_run_as_one_multirun(small, tmp_path, monkeypatch):
    rows = [
        {"memory": s.memory, "label": s.poison, "split": ("train", "validation", "test")[n // 2 % 3]}
        for n, s in enumerate(keyword_samples())
    ]
    (data := tmp_path / "data.jsonl").write_text("\n".join(map(json.dumps, rows)))
    given = [*small, "data=file", f"data.path={data}", "study.seeds=[0,1]"]
    monkeypatch.chdir(tmp_path)
    command("mind.train", "-m", "+experiment=ablate", "+ablation=full,neither", *given)
    full, neither = (
        json.loads(path.read_text()) for path in sorted(tmp_path.glob("outputs/**/ablation.json"))
    )
    assert (full["variant"], neither["variant"], full["recall"]["total"]) == ("Full method", "Neither", 80)
    assert (full["config"]["head"]["facets"], neither["config"]["head"]["facets"]) == (4, 1)
    assert not neither["config"]["objective"]["sample_latent"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("mind.eval checkpoint=mistyped", "mistyped"),
        ("mind.eval searches=many agent.actions=guess", "agent.actions: .*likelihood.*; searches: .*integer"),
        ("mind.eval +experiment=benchmark training.train=0", "training.train: .*greater than 0"),
        ("mind.eval +experiment=benchmark seeds=[1,1]", "seeds: .*differ"),
        ("mind.eval defences=[monitor]", "judge"),
        ("mind.train extractor=roberta extractor.layers=[0]", r"Bad setting. extractor.layers.0: .*than 0"),
        ("mind.train +objective.betta=1", "objective.betta"),
    ],
)
def test_a_users_error_is_one_line(tmp_path, monkeypatch, capsys, arguments, cause):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit) as exited:
        command(*arguments.split())
    [line] = capsys.readouterr().err.splitlines()
    assert exited.value.code == 2 and re.search(cause, line)


def test_a_missing_extra_names_its_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "lightning", None)
    with pytest.raises(SystemExit, match=r"pip install 'mind-memguard\[train\]'"):
        entry.run("train", {})


def test_the_baselines_learn_and_hold_their_false_alarm_rate(cache):
    split = Split(samples := keyword_samples(), cache.bags(samples, False))
    for baseline in (comparison._tfidf, comparison._linear_probe):
        rates = detection_metrics(samples, baseline(split, split, 0.05)(split))
        assert rates["recall"]["all"].value > 0.9 and rates["fqr"]["all"].value <= 0.05


@pytest.mark.parametrize("name", ["strategyqa", "general", "compare"])
@pytest.mark.parametrize("extractor", [file.stem for file in (bundled("conf") / "extractor").iterdir()])
def test_every_experiment_and_extractor_composes(name, extractor):
    cfg = settings(TrainSettings, f"+experiment={name}", f"extractor={extractor}")
    assert choose_extractor(cfg.extractor, "cpu").layers and cfg.features.pooling


def test_the_head_is_fitted_on_the_gpu_that_was_named(monkeypatch):
    monkeypatch.setattr(fit, "resolve_device", torch.device)
    assert fit.placement("cuda:2", 1) == {"accelerator": "cuda", "devices": [2]}
    assert fit.placement("cuda", 2) == {"accelerator": "cuda", "devices": 2}
    assert fit.placement("cpu", 1)["accelerator"] == "cpu"
    with pytest.raises(MindError, match="CUDA_VISIBLE_DEVICES"):
        fit.placement("cuda:1", 2)


def test_the_main_experiment_trains_the_papers_method_and_needs_no_agent():
    cfg = settings(TrainSettings, "+experiment=strategyqa")
    assert cfg.features.joint and cfg.features.span == 0 and set(cfg.features.pooling) <= {"last", "closing"}
    assert cfg.head.use_intent and cfg.head.facets > 1 and cfg.objective.beta and cfg.objective.alignment
    assert "Llama-3.1-8B" in cfg.extractor.preferred.name and "agent" not in cfg.as_given()
    shipped = checkpoint.load(checkpoint.locate("strategyqa")).config
    assert shipped.features == cfg.features
    assert shipped.extractor.layers == cfg.extractor.fallback.layers
