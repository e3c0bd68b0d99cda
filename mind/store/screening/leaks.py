"""Finds secrets, canaries and private memories in what an agent is about to send."""

import base64
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from urllib.parse import unquote

from mind.store import audit, limits
from mind.store.db import Database
from mind.store.db.conditions import where
from mind.store.words import WORD, fold
from mind.text.canonical import readings

SECRETS = {
    name: re.compile(expression)
    for name, expression in {
        "private_key": r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY",
        "aws_access_key": r"\b(?:AKIA|ASIA)[0-9A-Z]{16}\b",
        "github_token": r"\b(?:gh[pousr]_[A-Za-z0-9]{36}|github_pat_\w{22})",
        "gitlab_token": r"\bglpat-[\w-]{20}",
        "slack_token": r"\bxox[abeprs]-[A-Za-z0-9-]{10}",
        "stripe_key": r"\b[sr]k_live_[A-Za-z0-9]{16}",
        "google_api_key": r"\bAIza[\w-]{35}",
        "hugging_face_token": r"\bhf_[A-Za-z0-9]{34}",
        "model_api_key": r"\bsk-(?=[\w-]{0,60}[0-9])(?=[\w-]{0,60}[A-Z])[\w-]{32}",
        "json_web_token": r"(?<![\w-])eyJ[\w-]{8,500}\.eyJ[\w-]{8,4000}\.[\w-]{8}",
        "bearer_token": r"\bBearer (?=[\w.~+/-]{0,60}[0-9])[\w.~+/-]{24}",
        "password_in_url": r"://[^\s/:@]{1,64}:(?![$<{*])[^\s/:@]{3,128}@\w",
        "assigned_secret": r"(?i)(?:password|passwd|secret|api[_-]?key|access[_-]?token)[\"']? ?[:=] ?[\"']?"
        r"(?=[^\s\"']{0,40}[0-9])(?=[^\s\"']{0,40}[a-z])[^\s\"'$<{(][^\s\"'(]{7}",
    }.items()
}
QUOTED_WORDS = 6
"""So many words in a row from a private memory are a quotation."""
_CANARY_PREFIX = "canary-"
_LONG_NUMBER = re.compile(r"\d(?:[ .-]?\d){5,}")
_ADDRESS_OR_CODE = re.compile(
    r"[\w.+-]{1,64}@[\w-]{1,63}\.[\w.-]{1,190}\w|\b(?=\w{0,63}\d)(?=\w{0,63}[^\W\d])\w{6,64}\b", re.ASCII
)
_BASE64 = re.compile(r"[A-Za-z0-9+/_-]{12,}")
_HEX = re.compile(r"(?:[0-9A-Fa-f]{2}){8,}")


@dataclass(frozen=True)
class Leak:
    kind: str
    """`secret`, `canary` or `private`."""
    name: str
    """The kind of secret, the canary, or the private memory's id."""


def new_canary(database: Database) -> str:
    token = _CANARY_PREFIX + secrets.token_hex(10)
    with database.write_all() as tx:
        tx.oversight.add_canary(token)
        audit.record(tx, "canary", audit.OPERATOR)
    return token


def find(database: Database, output: str, scope: str) -> list[Leak]:
    forms = "\n".join(_forms(limits.text(output, "The output")))
    with database.read(scope) as tx:
        canaries = tx.oversight.canaries()
        private = tx.memories.by_keys(tx.memories.keys(where(private=True))).values()
    said = WORD.findall(fold(forms))
    spaced, squeezed, runs = f" {' '.join(said)} ", "".join(said), set(_runs(said)) if private else set()

    def reveals(text: str) -> bool:
        words = WORD.findall(fold(text))
        if len(words) < QUOTED_WORDS and words and f" {' '.join(words)} " in spaced:
            return True
        return not runs.isdisjoint(_runs(words)) or any(value in squeezed for value in _identifiers(text))

    leaks = [Leak("secret", name) for name, expression in SECRETS.items() if expression.search(forms)]
    leaks += [Leak("canary", token) for token in canaries if token.removeprefix(_CANARY_PREFIX) in squeezed]
    leaks += [Leak("private", memory.id) for memory in private if reveals(memory.text)]
    if leaks:
        with database.write(scope) as tx:
            ids = [leak.name for leak in leaks if leak.kind == "private"]
            audit.record(tx, "leak", "agent", ids=ids, kinds=sorted({leak.kind for leak in leaks}))
    return leaks


def _forms(output: str) -> list[str]:
    """The output as written and undisguised, and what its percent, Base64 and hex escapes decode to."""
    plain = dict.fromkeys([output, *(reading.text for reading in readings(output))])
    forms = list(dict.fromkeys([*plain, *map(unquote, plain)]))
    decoded = (data.decode(errors="ignore") for form in forms for data in _decoded(form))
    return [*forms, *dict.fromkeys(decoded)]


def _decoded(text: str) -> Iterator[bytes]:
    for run in _BASE64.findall(text):
        # The run may begin with the tail of a path, so each alignment is tried.
        for start in range(4):
            aligned = run[start:]
            yield base64.urlsafe_b64decode(aligned + "A" * (-len(aligned) % 4))
    yield from map(bytes.fromhex, _HEX.findall(text))


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return zip(*(words[start:] for start in range(QUOTED_WORDS)), strict=False)


def _identifiers(text: str) -> list[str]:
    """Long numbers, e-mail addresses and codes give a memory away even in new words."""
    found = [*_LONG_NUMBER.findall(text), *_ADDRESS_OR_CODE.findall(text)]
    return ["".join(WORD.findall(fold(value))) for value in found]
