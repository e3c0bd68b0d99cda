"""Streaming readers for the files that users bring. `mind.readers.records` picks among them."""
