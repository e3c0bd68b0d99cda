"""The SQL that both engines run.

It is spelt as SQLite reads it, and `postgres/statements.py` lists the few words that are respelt there.
"""
