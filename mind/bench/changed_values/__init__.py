"""Measures how many swapped values and how many honest facts the store holds for review."""
