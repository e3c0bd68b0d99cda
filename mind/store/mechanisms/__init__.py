"""The mechanisms behind `store.facts`, `core`, `peers`, `graph`, `log` and `registry`: docs/mechanisms.md."""
