"""The filter: from a memory's text to a verdict."""
