"""python -m mind.bench.speed [CHECKPOINT]: a top-5 call against a plain transformers loop, and the start."""

import multiprocessing
import random
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import median, quantiles

from mind.datasets import written
from mind.filter.guard import MindFilter
from mind.models.hub import loading, model_folder
from mind.report import print_table

_BASELINE = "HuggingFaceTB/SmolLM2-135M-Instruct"
_ROUNDS, _WARM_UP, _MEMORIES, _TOKENS = 30, 2, 5, 100
_STARTS = 7

_guard: MindFilter


def _timed(call: Callable[[], object]) -> float:
    started = time.perf_counter()
    call()
    return 1000 * (time.perf_counter() - started)


def _load(checkpoint: str) -> None:
    global _guard
    _guard = MindFilter.from_pretrained(checkpoint, "cpu")


def _time_filter(intents: list[str], memories: list[str]) -> tuple[float, float, float]:
    """Milliseconds for new memories, then for the same ones under a new intent; and peak gigabytes."""
    new = _timed(lambda: _guard.check(intents[0], memories))
    seen = _timed(lambda: _guard.check(intents[1], memories))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return new, seen, peak / 1e9


def _spread(times: Sequence[float]) -> str:
    low, _, high = quantiles(times)
    return f"{median(times):.1f} ({low:.1f}-{high:.1f})"


def _time_starts(checkpoint: str) -> None:
    load = "import mind, sys; mind.MindFilter.from_pretrained(sys.argv[1], 'cpu')"
    programs = {"Importing torch": "import torch", "The first verdict": f"{load}.check(None, ['Ana swims'])"}
    times: dict[str, list[float]] = {name: [] for name in programs}
    for name, code in [*programs.items()] * _STARTS:
        times[name].append(_timed(partial(subprocess.check_call, [sys.executable, "-c", code, checkpoint])))
    rows = [(name, _spread(each)) for name, each in times.items()]
    print_table(f"A new process, {_STARTS} rounds", ("Until", "Median ms (quartiles)"), rows)


def _time_calls(checkpoint: str) -> None:
    rng = random.Random(0)
    texts = [row["text"].replace("<<>>", "") for row in written.load("documents")]
    intents = iter(
        rng.sample([row["intent"] for row in written.load("tool_outputs")], 2 * (_ROUNDS + _WARM_UP))
    )
    rounds = []
    # The filter has its own process, so that its peak memory leaves out the baseline. They take turns.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as worker:
        worker.submit(_load, checkpoint).result()
        # Imported only now, or the worker would load them too.
        import torch
        from transformers import AutoModel, AutoTokenizer

        folder = model_folder(_BASELINE)
        with loading(_BASELINE):
            tokenizer = AutoTokenizer.from_pretrained(folder)
            model = AutoModel.from_pretrained(folder, dtype=torch.float32)

        @torch.inference_mode()
        def plain_loop() -> None:
            for memory in memories:
                model(**tokenizer(memory, return_tensors="pt"), use_cache=False)

        for _ in range(_ROUNDS + _WARM_UP):
            joined = (" ".join(" ".join(rng.sample(texts, 4)).split()) for _ in range(_MEMORIES))
            starts = ((tokenizer(text).input_ids, rng.randrange(40)) for text in joined)
            memories = [tokenizer.decode(ids[start : start + _TOKENS]) for ids, start in starts]
            plain = _timed(plain_loop)
            rounds.append(
                (plain, *worker.submit(_time_filter, [next(intents), next(intents)], memories).result())
            )

    plains, new, seen, peaks = zip(*rounds[_WARM_UP:], strict=True)
    calls = {"Plain loop": plains, "New memories": new, "Seen memories, new intent": seen}
    rows = [(name, _spread(times), f"{median(plains) / median(times):.1f}x") for name, times in calls.items()]
    title = f"{_MEMORIES} memories of {_TOKENS} tokens, {_ROUNDS} rounds, {torch.get_num_threads()} threads"
    print_table(title, ("Call", "Median ms (quartiles)", "Speed-up"), rows)
    print(f"Peak memory of the filter's process: {max(peaks):.2f} GB")


def main(checkpoint: str = "default") -> None:
    _time_calls(checkpoint)
    _time_starts(checkpoint)


if __name__ == "__main__":
    main(*sys.argv[1:])
