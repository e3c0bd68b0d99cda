"""Benchmarks of the store on PostgreSQL. Each is given a database with no store, and leaves it so."""
