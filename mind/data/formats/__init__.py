"""Streaming readers for the files that users bring. `mind.data.records` picks among them."""
