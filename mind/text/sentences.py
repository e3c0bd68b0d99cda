"""A rough split into sentences and lines, for any script."""

import re

_BOUNDARY = re.compile(r"(?<=[^\d\s][.!?؟।] )|(?<=[。！？\n])")


def sentences(text: str) -> list[str]:
    """They add up to the text."""
    return [part for part in _BOUNDARY.split(text) if part]
