"""Where the store is kept."""

from mind.store.db.sqlite.database import Database

open_database = Database
