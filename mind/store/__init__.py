"""The memory store. `store.MemoryStore` is the way in; docs/store.md describes it."""
