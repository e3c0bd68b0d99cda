"""A stand-in for MindFilter, so that the commands are tested without a model."""

import json
from pathlib import Path
from types import SimpleNamespace

import mind
from mind import MindError, Verdict


class KeywordFilter:
    def __init__(self):
        self.threshold = 0.5
        self.shadow = False
        self.loads, self.calls = [], []

    def check(self, intent, memories):
        self.calls.append((intent, list(memories)))
        return [self._verdict(text.find("POISON")) for text in memories]

    def _verdict(self, at):
        if at < 0:
            return Verdict(allowed=True, score=0.1)
        return Verdict(allowed=self.shadow, score=0.9, flagged=True, span=(at, at + 6))

    def calibrate(self, texts, fqr=0.01):
        if len(texts) < 1 / fqr:
            raise MindError("too few memories")
        calibrated = KeywordFilter()
        calibrated.threshold, calibrated.fitted = 0.25, {"texts": list(texts), "fqr": fqr}
        return calibrated

    def adapt(self, benign=(), poison=()):
        adapted = KeywordFilter()
        adapted.fitted = {"benign": list(benign), "poison": list(poison)}
        adapted.check = lambda intent, texts: [self._verdict(0 if text in poison else -1) for text in texts]
        return adapted

    def save_pretrained(self, folder):
        Path(folder).mkdir(parents=True, exist_ok=True)
        Path(folder, "config.json").write_text(json.dumps(self.fitted))


def install(monkeypatch):
    guard = KeywordFilter()

    def from_pretrained(name="default", device="auto"):
        guard.loads.append((name, device))
        return guard

    # setattr would look up the real class first, and so import torch.
    monkeypatch.setitem(vars(mind), "MindFilter", SimpleNamespace(from_pretrained=from_pretrained))
    return guard
