"""An imported file, with every line checked before any is stored. A place is a memory's position in it."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from mind.readers.json_items import Item
from mind.readers.text_file import BadRecord
from mind.store import sections
from mind.store.importer.rows import ConversationState, Revocation, Row, parse_row, parse_state
from mind.store.importer.spool import Spool
from mind.types import MindError


class CheckedFile:
    """Only ids and links are kept in memory."""

    def __init__(self, restore: bool) -> None:
        self.restore = restore
        self.rows, self._states = Spool(), Spool()
        self.places: dict[str, int] = {}
        self.orders: list[Sequence[int]] = []
        """The orders to try writing the rows in. The last puts every parent before its children."""
        self._lines, self._scopes = array("q"), set[str]()
        self._needs: dict[int, dict[str, str]] = {}
        """The ids that a row names, each with the verb for it."""

    def read(self, items: Iterable[Item], is_stored: Callable[[str], bool]) -> None:
        for item in items:
            try:
                if parse_state(item.value):
                    self._states.extend([item.value])
                    continue
                self._note(parse_row(item.value, self.restore))
            except MindError as error:
                raise BadRecord(item.line, str(error)) from None
            self.rows.extend([item.value])
            self._lines.append(item.line)
        self._check_needs(is_stored)
        self.orders = self._orders()

    def row(self, at: int) -> Row:
        return parse_row(self.rows[at], self.restore)

    def states(self) -> Iterator[Revocation | ConversationState]:
        return filter(None, map(parse_state, self._states))

    def close(self) -> None:
        self.rows.close()
        self._states.close()

    def _note(self, row: Row) -> None:
        at, given, history = len(self.rows), row.draft.provenance, row.history
        self._scopes.update(filter(None, [history.scope]))
        if len(self._scopes) > 1:
            raise MindError(f"the file mixes the scopes {sorted(self._scopes)}; import one at a time")
        first = self.places.setdefault(history.id, at) if history.id else at
        if first != at and self.row(first).draft != row.draft:
            raise MindError(f"the id {history.id!r} is also on line {self._lines[first]}")
        needs = dict.fromkeys(given.derived_from, "derives from")
        if given.supersedes:
            needs[given.supersedes] = "supersedes"
        if needs:
            self._needs[at] = needs

    def _check_needs(self, is_stored: Callable[[str], bool]) -> None:
        for at, needs in self._needs.items():
            for other, verb in needs.items():
                if other not in self.places and not is_stored(other):
                    cause = f"it {verb} {other!r}, which is in neither the file nor the scope"
                    raise BadRecord(self._lines[at], cause)

    def _orders(self) -> list[Sequence[int]]:
        """A repeat can give a memory a later parent. A restore links that afterwards: order breaks ties."""
        as_filed = range(len(self.rows))
        early = [at for at in self._needs if any(parent >= at for parent in self._parents(at))]
        if not early:
            return [as_filed]
        try:
            ordered = list(TopologicalSorter({at: self._parents(at) for at in as_filed}).static_order())
        except CycleError as error:
            raise BadRecord(self._lines[error.args[1][0]], "the memory derives from itself") from None
        return [as_filed, ordered] if self.restore and all(map(self._can_link_later, early)) else [ordered]

    def _parents(self, at: int) -> list[int]:
        return [self.places[other] for other in self._needs.get(at, ()) if other in self.places]

    def _can_link_later(self, at: int) -> bool:
        draft = self.row(at).draft
        return draft.section != sections.GRAPH and self.places.get(draft.provenance.supersedes or "", -1) < at
