"""MIND inside other frameworks, one module for each. Modules that start with `_` are internal."""

from mind.integrations._screen import Withheld, use_intent

__all__ = ["Withheld", "use_intent"]
