"""Reaches into a store in PostgreSQL behind its back, as `support` does for a file."""

from contextlib import contextmanager

from mind.store.db import open_database
from mind.store.db.postgres import address, connections, schema
from mind.store.db.postgres.transaction import PostgresTransaction


@contextmanager
def _statements(url):
    with connections.connect(address.options(url)) as connection:
        connection.execute(f"SET search_path = {schema.NAME}, public")
        yield PostgresTransaction(connection, None, False)


def _tables(sql):
    return sql.column("SELECT tablename::text FROM pg_tables WHERE schemaname = ?", schema.NAME)


def sql(url, statement, *values):
    with _statements(url) as statements:
        cursor = statements.run(statement, *values)
        return cursor.fetchall() if cursor.description else []


def every_row(url):
    """What erasure can promise there: no query finds it."""
    with _statements(url) as statements:
        return repr([statements.run(f"TABLE {table}").fetchall() for table in _tables(statements)]).encode()


class Scratch:
    """One database for test after test, since emptying it is much cheaper than making another."""

    def __init__(self, server):
        self.url = server.url(server.new_database())
        open_database(self.url).close()
        self._connection = None

    def emptied(self):
        if self._connection is None or self._connection.closed:
            self._connection = connections.connect(address.options(self.url))
        statements = [
            f"{'DROP TABLE' if table.startswith('hnsw_') else 'DELETE FROM'} {schema.NAME}.{table}"
            for table in _tables(PostgresTransaction(self._connection, None, False))
            if table != "format"
        ]
        self._connection.execute("; ".join(statements), prepare=False)
        return self.url
