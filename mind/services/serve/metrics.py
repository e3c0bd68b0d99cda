"""Prometheus metrics. No label takes its value from a request."""

from collections.abc import Callable, Iterable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest

from mind.services.serve.wire import Verdict

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self, in_line: Callable[[], float]) -> None:
        self._registry = registry = CollectorRegistry()
        self._requests = Counter("mind_requests", "Checks, by HTTP status", ["status"], registry=registry)
        self._memories = Counter("mind_memories", "Memories, by outcome", ["outcome"], registry=registry)
        self._seconds = Histogram(
            "mind_check_seconds", "Time to a verdict, with the wait", buckets=_SECONDS, registry=registry
        )
        Gauge("mind_checks_in_line", "Checks that wait or run", registry=registry).set_function(in_line)
        for outcome in ("passed", "withheld", "shadow"):
            self._memories.labels(outcome)

    def answered(self, verdicts: Iterable[Verdict], seconds: float) -> None:
        self._requests.labels("200").inc()
        self._seconds.observe(seconds)
        for verdict in verdicts:
            outcome = "withheld" if not verdict.allowed else "shadow" if verdict.flagged else "passed"
            self._memories.labels(outcome).inc()

    def refused(self, status: int) -> None:
        self._requests.labels(str(status)).inc()

    def page(self) -> bytes:
        return generate_latest(self._registry)
