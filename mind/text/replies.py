"""Separates a language model's answer from the reasoning that it wrote first."""

import re

_TAG = re.compile(r"<(/?)(?:think|thinking|thought|reasoning)>", re.IGNORECASE)


def without_reasoning(reply: str) -> str:
    """A block may lack its end, if the reply was cut, or its start, if the chat template wrote that."""
    kept: list[str] = []
    start, thinking = 0, False
    for tag in _TAG.finditer(reply):
        closes = bool(tag[1])
        if not thinking and (start or not closes):
            kept.append(reply[start : tag.start()])
        start, thinking = tag.end(), not closes
    if not start:
        return reply
    return "".join([*kept, "" if thinking else reply[start:]]).strip()
