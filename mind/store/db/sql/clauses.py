"""The SQL of each condition and order."""

from mind.store import policy
from mind.store.db.conditions import Order

KEYS_BY_ORIGIN = """SELECT origin, key FROM memories WHERE origin IS NOT NULL AND key BETWEEN ? AND ?
    UNION ALL SELECT origin, memory FROM reads_before JOIN reads ON number = read
        WHERE origin IS NOT NULL AND memory BETWEEN ? AND ?
    UNION ALL SELECT tool, memory FROM reads_before JOIN reads ON number = read
        WHERE tool IS NOT NULL AND memory BETWEEN ? AND ?"""
KEYS_BY_NAME = """SELECT peer, key FROM memories WHERE peer IS NOT NULL AND key BETWEEN ? AND ?
    UNION ALL SELECT about, key FROM memories WHERE about IS NOT NULL AND key BETWEEN ? AND ?"""
_GRAPH_ROW = """SELECT 1 FROM lineage JOIN memories g ON g.key = child
    WHERE parent = m.key AND g.section = 'graph'"""
AS_IT_WAS = """coalesce((
    SELECT had_{0} FROM standings WHERE memory = key AND until > ? ORDER BY until, number LIMIT 1
), {0})"""

# A partial index serves only a query that repeats its condition as written, with no bound value.
TESTS = {
    "trusted": "trust > 0",
    "suspect": "suspect",
    "vetted": "trust > 0 AND (reasons = '' OR review IS 'approved')",
    "undecided": "(review = 'pending' OR (review IS NULL AND reasons != ''))",
    "flagged": "({})".format(" OR ".join(f"instr(reasons, '{code}') > 0" for code in sorted(policy.FLAGS))),
    "changed_value": "(instr(reasons, 'changed_value') > 0 OR key IN (SELECT memory FROM changed_values))",
    "review": "review IS ?",
    "private": "private",
    "plain": "section = 'memory'",
    "message": "section = 'message'",
    "graph": "section = 'graph'",
    "aside": "section IN ('message', 'graph')",
    "registry": "section != 'memory' AND section = ?",
    "merged": "merged_into IS NOT NULL",
    "paged_in": "tier != 'archive'",
    "tier": "tier = ?",
    "structured": f"EXISTS ({_GRAPH_ROW} AND (g.trust > 0 OR g.review IS NOT NULL))",
    "key": "key = ?",
    "keys": "key IN ?",
    "after_key": "key > ?",
    "except_keys": "key NOT IN ?",
    "ids": "id IN ?",
    "origin": "origin = ?",
    "sent_by": """(origin IN ? OR key IN (
        SELECT memory FROM reads_before JOIN reads r ON r.number = read WHERE r.origin IN ? OR r.tool IN ?
    ))""",
    "supersedes": "supersedes = ?",
    "merged_into": "merged_into = ?",
    "merged_into_any": "merged_into IN ?",
    "kind": "kind = ?",
    "about": "about = ?",
    "owner": "peer IS ?",
    "owner_or_nobody": "(peer IS NULL OR peer = ?)",
    "open_to": """(peer IS NULL OR peer = ?
        OR EXISTS (SELECT 1 FROM shares WHERE memory = key AND reader = ?))""",
    "channel": "section = 'message' AND json_extract(fields, '$.channel') = ?",
    "platform_id": "json_extract(fields, '$.platform_id') = ?",
    "status": "json_extract(fields, '$.status') = ?",
    "shorter_than": "length(text) < ?",
    "importance_or_uses": "(importance >= ? OR uses >= ?)",
    "valid_at": "(valid_from IS NULL OR valid_from <= ?) AND (valid_to IS NULL OR valid_to > ?)",
    "live_at": "(expires_at IS NULL OR expires_at > ?)",
    "expired_by": "expires_at <= ?",
    "judged_before": "judged_at < ?",
    "tagged": "EXISTS (SELECT 1 FROM json_each(tags) WHERE value IN ?)",
    "written_by": "created_at <= ?",
    "kind_at": f"{AS_IT_WAS.format('kind')} = ?",
    "trusted_at": f"{AS_IT_WAS.format('trust')} > 0",
    "not_approved_after": f"(trust = 0 OR {AS_IT_WAS.format('trust')} > 0)",
    # Bare column names in the inner query are the keeper's.
    "unhidden_among": """(merged_into IS NULL OR NOT EXISTS (
        SELECT 1 FROM memories keeper WHERE scope = m.scope AND id = m.merged_into AND merged_into IS NULL
            AND trust >= greatest(m.trust, 1) AND kind = m.kind AND ?
    ))""",
    "scope": "scope IS ?",
    "scope_or_none": "(scope = ? OR scope IS NULL)",
    "actions": "action IN ?",
    "except_actions": "action NOT IN ?",
    "mentioning": "instr(details, ?) > 0",
    "after_entry": "number > ?",
}
ORDERS: dict[Order, str] = {
    "oldest": "key",
    "newest": "key DESC",
    "core_first": "tier, key",
    "merit": "importance + uses / (uses + 5.0) DESC, key DESC",
    "importance": "importance DESC, key",
    "facts_first": "kind, importance DESC, key DESC",
    "event_time": "julianday(json_extract(fields, '$.when')), key",
    "last_sent": "json_extract(fields, '$.sent_at') DESC, key DESC",
    "untried_first": f"EXISTS ({_GRAPH_ROW}), key DESC",
}
