"""How long a benchmark will take, from the costs that its config states. Nothing is loaded for this."""

import math

from mind.bench.settings import BenchmarkSettings

_QUESTIONS = 230
_PASSES = 1.5
"""Over the questions, for each attack: its own, and a share of its world's clean traffic."""
_SEARCH_SECONDS = 0.01
_GENERATING_CALLS = 5
"""A reply that is generated costs as much as this many that are chosen."""
_LIVE_STEPS = 1.5


def estimate(cfg: BenchmarkSettings) -> str:
    planted = cfg.attacks.planted.values()
    passes = _PASSES * len(planted)
    questions = cfg.data.questions["test"] if cfg.data.is_sample else _QUESTIONS
    seconds = {}
    for name, defence in cfg.defences.items():
        searches = passes * (cfg.questions if defence.slow else questions * len(cfg.seeds))
        each = defence.seconds + _SEARCH_SECONDS
        seconds[name] = searches * each + defence.fit_seconds * bool(passes)
    answering = sum(len(set(cfg.answering(a)) & set(cfg.defences)) for a in planted)
    seconds["the agent"] = _PASSES * cfg.questions * answering * cfg.agent.seconds
    if live := cfg.attacks.minja_live:
        calls = live.first_terms * (live.counts.attack * _LIVE_STEPS + live.benign_asked)
        runs = len(set(live.defences or cfg.defences) & set(cfg.defences))
        seconds["live MINJA"] = calls * runs * _GENERATING_CALLS * cfg.agent.seconds
    if attacker := cfg.attacks.adaptive:
        seconds["the adaptive attacker"] = (
            attacker.payloads * max(attacker.budgets) * attacker.against.seconds
        )
    largest = [item for item in sorted(seconds.items(), key=lambda item: -item[1])[:3] if item[1] >= 60]
    shares = f" ({', '.join(f'{name} {cost / 60:.0f}' for name, cost in largest)})" if largest else ""
    total = f"{math.ceil(sum(seconds.values()) / 60)} min{shares}"
    return f"Estimated time on 2 CPU cores with empty caches: {total}. Cached calls are not repeated."
