from mind import MemoryStore, MindFilter

from .support import ids

NOTES = ["Ana drinks green tea in the morning.", "Ana buys her tea at the market on Saturdays."]
QUERY = "What tea does Ana drink?"


def test_a_recall_after_a_restart_reads_no_memory_again(path):
    # Shadow mode, so that the test does not depend on the checkpoint's verdicts.
    with MemoryStore(path, guard=MindFilter.from_pretrained(device="cpu", shadow=True)) as store:
        stored = store.add_many(NOTES, source="user")

    guard = MindFilter.from_pretrained(device="cpu", shadow=True)
    guard.check(QUERY, ["Reads the intent once."])
    before = guard._tokens_read
    with MemoryStore(path, guard=guard) as store:
        assert set(ids(store.recall(QUERY))) == set(ids(stored))
        assert guard._tokens_read == before
        store.add("Ana also likes coffee.", source="user", intent=QUERY)
        assert guard._tokens_read > before
        assert all(check.ok for check in store.doctor())
