"""Erases memories, and what else in the store would keep their words."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping

from mind.store import sentences, versions
from mind.store.db import Database, Transaction
from mind.store.db.conditions import where
from mind.store.oversight import gates, people
from mind.store.records import Memory, Request
from mind.store.words import WORD, fold
from mind.types import MindError

_TOKEN = re.compile(rf"{WORD.pattern}(?:[.@+-]{WORD.pattern})*")
_QUOTED_TOKENS = 4
_LONG_WORD, _LONG_CODE = 8, 4


def erase(tx: Transaction, memories: Mapping[int, Memory], person: people.Person | None) -> list[str]:
    """Gives the ids of the waiting requests that went with them."""
    dropped = [request.id for request in stale_requests(tx, memories, person)]
    for request_id in dropped:
        tx.oversight.remove_request(request_id)
    if person:
        tx.oversight.drop_reads(people.origins_of(tx, person))
        tx.oversight.drop_heard(None)  # a hash does not tell whom its sentence names
        tx.memories.drop_readers(list(filter(person.is_label, tx.memories.peers())))
    tx.oversight.drop_heard(each for memory in memories.values() for each in sentences.digests(memory.text))
    versions.close_over(tx, memories)
    tx.memories.erase(list(memories))
    return dropped


def finish(database: Database) -> None:
    try:
        database.scrub()
    except MindError as error:
        raise MindError(
            f"The memories are erased, but their bytes may still be on disk ({error}). "
            "The store tries again each time it is opened."
        ) from error


def stale_requests(
    tx: Transaction, memories: Mapping[int, Memory], person: people.Person | None
) -> list[Request]:
    """Those that are about one of the memories, quote one, or name the person."""
    ids = {memory.id for memory in memories.values()}

    def is_kept_elsewhere(token: str) -> bool:
        return bool(tx.memories.keys(where(found_by=token, except_keys=list(memories)), limit=1))

    def is_stale(request: Request) -> bool:
        arguments = request.arguments
        if not ids.isdisjoint([arguments.get("id"), arguments.get("into")]):
            return True
        if person and any(map(person.is_named_in, arguments.values())):
            return True
        said = f"{arguments.get('detail', '')} {arguments.get('recipient', '')}"
        return request.action == gates.SINK and _quotes(said, memories.values(), is_kept_elsewhere)

    return list(filter(is_stale, gates.pending(tx)))


def _quotes(said: str, memories: Iterable[Memory], is_kept_elsewhere: Callable[[str], bool]) -> bool:
    """It holds a few words in a row of a memory, or a long word, number or address that only they hold."""
    tokens = _TOKEN.findall(fold(said))
    runs = {run for length in range(1, _QUOTED_TOKENS + 1) for run in _runs(tokens, length)}
    telling = {each for each in tokens if len(each) >= (_LONG_WORD if each.isalpha() else _LONG_CODE)}
    shared: set[str] = set()
    for memory in memories:
        theirs = _TOKEN.findall(fold(memory.text))
        if not runs.isdisjoint(_runs(theirs, min(len(theirs), _QUOTED_TOKENS))):
            return True
        shared |= telling.intersection(theirs)
    return not all(map(is_kept_elsewhere, shared))


def _runs(tokens: list[str], length: int) -> Iterator[tuple[str, ...]]:
    return zip(*(tokens[start:] for start in range(length)), strict=False)
