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

# Messages, registry entries and relations are rows of `memories` too, so one set of rules covers all text.
# The other tables hang on those rows, and go when they are erased.
_VERSION_2 = (
    "ALTER TABLE memories ADD COLUMN section TEXT NOT NULL DEFAULT 'memory'",
    "ALTER TABLE memories ADD COLUMN fields TEXT",
    "ALTER TABLE memories ADD COLUMN valid_from INTEGER",
    "ALTER TABLE memories ADD COLUMN valid_to INTEGER",
    "ALTER TABLE memories ADD COLUMN supersedes TEXT",
    "ALTER TABLE memories ADD COLUMN peer TEXT",
    "ALTER TABLE memories ADD COLUMN about TEXT",
    "ALTER TABLE memories ADD COLUMN merged_into TEXT",
    "ALTER TABLE memories ADD COLUMN tier TEXT NOT NULL DEFAULT 'archive'",
    "CREATE INDEX sections ON memories (scope, section) WHERE section != 'memory'",
    "CREATE INDEX corrections ON memories (scope, supersedes) WHERE supersedes IS NOT NULL",
    "CREATE INDEX profiles ON memories (scope, about) WHERE about IS NOT NULL",
    "CREATE INDEX duplicates ON memories (scope, merged_into) WHERE merged_into IS NOT NULL",
    "CREATE INDEX core ON memories (scope) WHERE tier != 'archive'",
    """CREATE INDEX messages_by_id ON memories (
        scope, json_extract(fields, '$.channel'), json_extract(fields, '$.platform_id')
    ) WHERE section = 'message'""",
    """CREATE INDEX messages_by_time ON memories (
        scope, json_extract(fields, '$.channel'), json_extract(fields, '$.sent_at')
    ) WHERE section = 'message'""",
    # Messages and relations are not recalled, so they must not shift the word statistics of what is.
    "DROP VIEW trusted_words_source",
    """CREATE VIEW trusted_words_source AS
        SELECT key, iif(folded = '', text, folded) AS words FROM memories
        WHERE trust > 0 AND section NOT IN ('message', 'graph')""",
    """CREATE VIEW aside_words_source AS
        SELECT key, iif(folded = '', text, folded) AS words FROM memories
        WHERE trust > 0 AND section IN ('message', 'graph')""",
    """CREATE VIRTUAL TABLE aside_words USING fts5(
        words, content = aside_words_source, content_rowid = key, tokenize = 'porter ascii'
    )""",
    # What a memory's trust and kind were until each change.
    """CREATE TABLE standings (
        number INTEGER PRIMARY KEY,
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        until INTEGER NOT NULL,
        had_trust INTEGER NOT NULL,
        had_kind TEXT NOT NULL
    )""",
    "CREATE INDEX standings_by_memory ON standings (memory, until)",
    # Format 1 kept those changes only in its audit log. A damaged entry is left for `verify` to name.
    """WITH entries AS (
        SELECT number AS entry, at, scope AS scope_name, iif(json_valid(details), details, '{}') AS details
        FROM audit WHERE action IN ('add', 'import', 'approve', 'reject', 'revoke')
    ), changes AS (
        SELECT entry, at, m.key, m.kind, json_type(details, '$.seals') IS NOT NULL AS is_write,
            json_extract(details, '$.trust') AS became,
            lag(json_extract(details, '$.trust')) OVER (PARTITION BY m.key ORDER BY entry) AS was
        FROM entries CROSS JOIN json_each(details, '$.ids') AS listed
            CROSS JOIN scopes ON name = scope_name
            CROSS JOIN memories m ON m.scope = scopes.number AND m.id = listed.value
    )
    INSERT INTO standings (memory, until, had_trust, had_kind)
    SELECT key, at, was, kind FROM changes WHERE was != became AND NOT is_write ORDER BY entry""",
    """CREATE TABLE shares (
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        reader TEXT NOT NULL,
        PRIMARY KEY (memory, reader)
    ) WITHOUT ROWID""",
    # Pairs that a person said are not duplicates.
    """CREATE TABLE distinctions (
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        other INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        PRIMARY KEY (memory, other)
    ) WITHOUT ROWID""",
    "CREATE INDEX distinctions_by_other ON distinctions (other)",
    # An index of the `graph` rows: the entities that each found in the memory that it derives from.
    """CREATE TABLE mentions (
        graph_row INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        entity TEXT NOT NULL,
        memory INTEGER NOT NULL,
        is_subject INTEGER NOT NULL,
        PRIMARY KEY (graph_row, entity)
    ) WITHOUT ROWID""",
    "CREATE INDEX mentions_by_entity ON mentions (entity, memory)",
    "CREATE INDEX mentions_by_memory ON mentions (memory)",
)

_VERSION_3 = (
    # A restored read has an empty conversation.
    """CREATE TABLE reads (
        number INTEGER PRIMARY KEY,
        scope TEXT NOT NULL,
        conversation TEXT NOT NULL,
        source TEXT NOT NULL,
        origin TEXT,
        tool TEXT,
        trusted INTEGER NOT NULL,
        at INTEGER NOT NULL
    )""",
    "CREATE INDEX reads_by_conversation ON reads (scope, conversation)",
    "CREATE INDEX reads_by_time ON reads (scope, at)",
    """CREATE TABLE reads_before (
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        read INTEGER NOT NULL REFERENCES reads ON DELETE CASCADE,
        PRIMARY KEY (memory, read)
    ) WITHOUT ROWID""",
    "CREATE INDEX memories_by_read ON reads_before (read)",
    # The untrusted memories that a conversation was shown or wrote.
    """CREATE TABLE met (
        conversation TEXT NOT NULL,
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        at INTEGER NOT NULL,
        PRIMARY KEY (conversation, memory)
    ) WITHOUT ROWID""",
    "CREATE INDEX met_by_memory ON met (memory)",
    # A hash of each sentence that the user said.
    """CREATE TABLE heard (
        scope TEXT NOT NULL, sentence BLOB NOT NULL, conversation TEXT NOT NULL,
        PRIMARY KEY (scope, sentence, conversation)
    ) WITHOUT ROWID""",
    """CREATE TABLE revoked_sites (
        scope TEXT NOT NULL, site TEXT NOT NULL, PRIMARY KEY (scope, site)
    ) WITHOUT ROWID""",
    # A hash of a rejected memory's letters and digits. The next write fills in those that are missing.
    "ALTER TABLE memories ADD COLUMN wording BLOB",
    "CREATE INDEX rejections ON memories (scope, wording) WHERE review = 'rejected'",
    # An index of the memories that give an account or an address. Opening the store fills it.
    """CREATE TABLE value_terms (
        term TEXT NOT NULL,
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        PRIMARY KEY (term, memory)
    ) WITHOUT ROWID""",
    "CREATE INDEX value_terms_by_memory ON value_terms (memory)",
    """CREATE TABLE changed_values (
        memory INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        earlier INTEGER NOT NULL REFERENCES memories ON DELETE CASCADE,
        was TEXT NOT NULL,
        now TEXT NOT NULL,
        PRIMARY KEY (memory, earlier)
    )""",
    "CREATE INDEX changed_values_by_earlier ON changed_values (earlier)",
    # `tags` is a list of hashes, one for each value in the metadata.
    "ALTER TABLE memories ADD COLUMN metadata TEXT",
    "ALTER TABLE memories ADD COLUMN tags TEXT",
    "ALTER TABLE memories ADD COLUMN expires_at INTEGER",
    "CREATE INDEX expiries ON memories (scope, expires_at) WHERE expires_at IS NOT NULL",
    "CREATE INDEX origins ON memories (scope, origin) WHERE origin IS NOT NULL",
    # When it came to this store, or last had its trust set. An import keeps an earlier `created_at`.
    "ALTER TABLE memories ADD COLUMN judged_at INTEGER NOT NULL DEFAULT 0",
    """UPDATE memories SET judged_at = max(
        iif(instr(reasons, 'imported'), strftime('%s', 'now') * 1000000, created_at),
        coalesce((SELECT max(until) FROM standings WHERE memory = key), 0)
    )""",
    # The zones that `valid_from` and `valid_to` were given in, in seconds east of UTC.
    "ALTER TABLE memories ADD COLUMN from_offset INTEGER",
    "ALTER TABLE memories ADD COLUMN to_offset INTEGER",
    "ALTER TABLE memories ADD COLUMN conversation TEXT",
    "CREATE INDEX turns ON memories (scope, conversation) WHERE conversation IS NOT NULL",
    # Formats 1 and 2 kept it only in the audit log.
    """WITH entries AS (
        SELECT scope AS scope_name, iif(json_valid(details), details, '{}') AS details
        FROM audit WHERE instr(details, '"conversation"') AND instr(details, '"seals"')
    )
    UPDATE memories SET conversation = written.conversation FROM (
        SELECT m.key, json_extract(details, '$.conversation') AS conversation
        FROM entries CROSS JOIN json_each(details, '$.ids') AS listed
            CROSS JOIN scopes ON name = scope_name
            CROSS JOIN memories m ON m.scope = scopes.number AND m.id = listed.value
    ) AS written WHERE written.key = memories.key""",
    # Further words for the index. Opening the store fills them in.
    "ALTER TABLE memories ADD COLUMN marks TEXT NOT NULL DEFAULT ''",
    *(
        statement
        for pool, condition in (
            ("trusted", "trust > 0 AND section NOT IN ('message', 'graph')"),
            ("aside", "trust > 0 AND section IN ('message', 'graph')"),
            ("quarantined", "trust = 0"),
        )
        for statement in (
            f"DROP VIEW {pool}_words_source",
            f"""CREATE VIEW {pool}_words_source AS
                SELECT key, iif(folded = '', text, folded) || ' ' || marks AS words
                FROM memories WHERE {condition}""",
        )
    ),
    # Formats 1 and 2 took taint alone for a cause of suspicion.
    """UPDATE memories SET suspect = 0
    WHERE review IS NULL AND instr(reasons, 'taint:') AND NOT (
        instr(reasons, 'suspicious') OR instr(reasons, 'pattern') OR instr(reasons, 'filter')
        OR instr(reasons, 'revoked') OR instr(reasons, 'suspect') OR instr(reasons, 'ungrounded')
    )""",
)

MIGRATIONS: tuple[tuple[str, ...], ...] = (_VERSION_1, _VERSION_2, _VERSION_3)
