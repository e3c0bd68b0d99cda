"""The keyword tier: FTS5 with BM25."""

from collections.abc import Iterable
from itertools import pairwise
from sqlite3 import Connection

from mind.store.db.sqlite.database import Condition
from mind.store.folding import WORD, fold

TRUSTED_TABLE = "trusted_words"
QUARANTINED_TABLE = "quarantined_words"
ASIDE_TABLE = "aside_words"
TABLES = (TRUSTED_TABLE, QUARANTINED_TABLE, ASIDE_TABLE)

# Question words are rare in statements, so BM25 would take them for the telling ones.
_FUNCTION_WORDS = """
    a about all also am an and any are as at be been being both but by can could did do does for from had
    has have he her him his how i if in into is it its me more most my of on or our s she should so some t
    than that the their them then there these they this those to us was we were what when where which who
    whom whose why will with would you your"""
_STOP_WORDS = frozenset(_FUNCTION_WORDS.split())


def folded(text: str) -> str:
    """The value of a memory's `folded` column. FTS5 lowers ASCII by itself."""
    return "" if text.isascii() and "#" not in text and "++" not in text else fold(text)


def insert(sql: Connection, first_key: int, last_key: int) -> None:
    """Indexes stored memories, each in the table for its trust."""
    for table in TABLES:
        sql.execute(
            f"INSERT INTO {table} (rowid, words) SELECT * FROM {table}_source WHERE key BETWEEN ? AND ?",
            (first_key, last_key),
        )


def remove(sql: Connection, keys: Iterable[int]) -> None:
    """Call it before the rows change, since FTS5 reads them to learn which words to drop."""
    bound = [(key,) for key in keys]
    for table in TABLES:
        sql.executemany(f"DELETE FROM {table} WHERE rowid = ?", bound)


def purge(sql: Connection) -> None:
    """FTS5 only marks a word as deleted until its segments are merged."""
    for table in TABLES:
        sql.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")


def rebuild(sql: Connection) -> None:
    for table in TABLES:
        sql.execute(f"INSERT INTO {table} ({table}) VALUES ('rebuild')")


def terms(query: str) -> tuple[list[str], list[str]]:
    """The query's telling words, and the pairs that it writes without a space, as in `pve-01` or `绿茶`."""
    every, telling, pairs = [], [], []
    for chunk in query.split():
        parts = WORD.findall(fold(chunk))
        acronym = len(chunk) > 1 and chunk.isupper() and not query.isupper()
        every += parts
        telling += [part for part in parts if acronym or part not in _STOP_WORDS]
        pairs += [f"{first} {second}" for first, second in pairwise(parts) if second not in _STOP_WORDS]
    return list(dict.fromkeys(telling or every)), list(dict.fromkeys(pairs))


def search(
    sql: Connection, table: str, keys: tuple[int, int], condition: Condition, query: str, depth: int
) -> dict[int, float]:
    """BM25 scores of the best matches among the memories that have these keys and meet the condition."""
    singles, pairs = terms(query)
    if not singles:
        # Signs alone, such as `->`, are no word to FTS5.
        statement = f"""
            SELECT key, 1.0 FROM memories m WHERE instr(text, ?) AND key BETWEEN ? AND ? AND {condition.sql}
            ORDER BY key DESC LIMIT ?"""
        return dict(sql.execute(statement, (query.strip(), *keys, *condition.values, depth)))
    # A term holds only letters, digits and spaces, so inside quotes it cannot be FTS5 syntax.
    match = " OR ".join(f'"{term}"' for term in (*singles, *pairs))
    statement = f"""
        SELECT key, -bm25({table}) FROM {table} CROSS JOIN memories m ON key = {table}.rowid
        WHERE {table} MATCH ? AND {table}.rowid BETWEEN ? AND ? AND {condition.sql}
        ORDER BY 2 DESC, 1 DESC LIMIT ?"""
    return dict(sql.execute(statement, (match, *keys, *condition.values, depth)))
