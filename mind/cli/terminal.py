"""Hostile text, made safe for a terminal."""


def printable(text: str) -> str:
    """One line, with control, bidirectional and invisible characters spelled out."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)
