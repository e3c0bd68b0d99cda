"""The file format. A change to it is a new entry in `MIGRATIONS`; released entries never change."""

APPLICATION_ID = int.from_bytes(b"MIND")

_VERSION_1 = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    # `revision` counts changes of trust and erasures, which tells other processes to update their indexes.
    """CREATE TABLE scopes (
        number INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        written INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0
    )""",
    # A key is (scope << 32) + a serial that is never reused, so a scope is a range in every index.
    """CREATE TABLE memories (
        key INTEGER PRIMARY KEY,
        scope INTEGER NOT NULL,
        id TEXT NOT NULL,
        digest INTEGER NOT NULL,
        salt BLOB NOT NULL,
        source TEXT NOT NULL,
        origin TEXT,
        kind TEXT NOT NULL,
        trust INTEGER NOT NULL,
        suspect INTEGER NOT NULL,
        reasons TEXT NOT NULL,
        review TEXT,
        span_start INTEGER,
        span_end INTEGER,
        private INTEGER NOT NULL,
        importance REAL NOT NULL,
        uses INTEGER NOT NULL,
        created_at INTEGER NOT NULL,
        updated_at INTEGER NOT NULL,
        used_at INTEGER,
        text TEXT NOT NULL,
        folded TEXT NOT NULL
    )""",
    "CREATE UNIQUE INDEX memories_by_id ON memories (scope, id)",
    "CREATE INDEX memories_by_digest ON memories (scope, digest)",
    "CREATE INDEX private_memories ON memories (scope) WHERE private",
    """CREATE TABLE lineage (
        child INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        parent INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        PRIMARY KEY (child, parent)
    ) WITHOUT ROWID""",
    "CREATE INDEX lineage_by_parent ON lineage (parent)",
    # Two indexes, so that quarantined text cannot shift the word statistics that rank trusted text.
    # `folded` is what they hold, or empty where that is the text itself.
    """CREATE VIEW trusted_words_source AS
        SELECT key, iif(folded = '', text, folded) AS words FROM memories WHERE trust > 0""",
    """CREATE VIEW quarantined_words_source AS
        SELECT key, iif(folded = '', text, folded) AS words FROM memories WHERE trust = 0""",
    """CREATE VIRTUAL TABLE trusted_words USING fts5(
        words, content = trusted_words_source, content_rowid = key, tokenize = 'porter ascii'
    )""",
    """CREATE VIRTUAL TABLE quarantined_words USING fts5(
        words, content = quarantined_words_source, content_rowid = key, tokenize = 'porter ascii'
    )""",
    """CREATE TABLE vectors (
        key INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
        vector BLOB NOT NULL
    )""",
    """CREATE TABLE features (
        key INTEGER PRIMARY KEY REFERENCES memories ON DELETE CASCADE,
        fingerprint TEXT NOT NULL,
        features BLOB NOT NULL
    )""",
    """CREATE TABLE revoked_origins (
        scope TEXT NOT NULL, origin TEXT NOT NULL, PRIMARY KEY (scope, origin)
    ) WITHOUT ROWID""",
    """CREATE TABLE taints (
        scope TEXT NOT NULL, conversation TEXT NOT NULL, cause TEXT NOT NULL,
        PRIMARY KEY (scope, conversation)
    ) WITHOUT ROWID""",
    """CREATE TABLE requests (
        id TEXT PRIMARY KEY,
        scope TEXT NOT NULL,
        action TEXT NOT NULL,
        digest BLOB NOT NULL,
        arguments TEXT NOT NULL,
        state TEXT NOT NULL,
        created_at INTEGER NOT NULL
    )""",
    "CREATE INDEX requests_by_digest ON requests (scope, digest)",
    "CREATE TABLE canaries (token TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE audit (
        number INTEGER PRIMARY KEY,
        at INTEGER NOT NULL,
        scope TEXT,
        action TEXT NOT NULL,
        source TEXT NOT NULL,
        details TEXT NOT NULL,
        hash BLOB NOT NULL
    )""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1,)
