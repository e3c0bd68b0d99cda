"""Finds the relations in a memory's text: with a language model, or from its capitalised names."""

import re

from mind.store import limits, sections
from mind.store.mechanisms import model_calls
from mind.store.records import Memory
from mind.store.search import links
from mind.types import LanguageModel, MindError

_STRUCTURE = f"""You list the relations between the named things in a text, at most four, one a line, as: \
name (type) | relation | name (type). If there are none, write {model_calls.NONE}.

Text: Mira Holt, born in Leeds, directed the film Cold Harbour for Acme Studios.
Relations:
Mira Holt (person) | born in | Leeds (place)
Mira Holt (person) | directed | Cold Harbour (work)
Acme Studios (organisation) | produced | Cold Harbour (work)"""
_ENTITY = r"([^|]{1,256}?)(?: ?\(([^()|]+)\))?"
_RELATION = re.compile(rf"{_ENTITY} ?\| ?([^|]+?) ?\| ?{_ENTITY}\.?")
_UNTYPED = "thing"
_WORD = re.compile(r"\w+(?:[-'’&.]\w+)*|\S")
_JOINERS = frozenset(("of", "the", "de", "van", "von", "la", "du"))
_OPENERS = """
    a after although an and as at before but by during for from he her his however i if in it its my on
    our she since that the their there these they this those to we when while with you"""
_NOT_NAMES = frozenset(_OPENERS.split())


def by_model(model: LanguageModel, memory: Memory) -> list[list[str]]:
    """A relation is kept only if the text holds both of its names."""
    if len(text := model_calls.quoted(memory)) > model_calls.MAX_INPUT:
        raise model_calls.Unusable(
            f"It has {len(text):,} characters; a model reads at most {model_calls.MAX_INPUT:,}."
        )
    reply = model_calls.ask(model, _STRUCTURE, f"Text: {text}\nRelations:")
    parsed = [_RELATION.fullmatch(line) for line in model_calls.lines(reply)]
    try:
        if not all(parsed):
            raise MindError("a line has another form")
        relations = [[part.strip() for part in found.groups(_UNTYPED)] for found in parsed if found]
        sections.check(sections.GRAPH, {"relations": relations})
    except MindError:
        raise model_calls.MalformedReply(
            model, "did not give `name (type) | verb | name (type)`", reply
        ) from None
    held = f" {links.entity(memory.text)} "
    return [each for each in relations if all(f" {links.entity(each[at])} " in held for at in (0, 3))]


def by_names(memory: Memory) -> list[list[str]]:
    """The first name is taken for the subject, which `mentions` the others."""
    text = "; ".join(memory.fields.values()) or memory.text  # an entry's labels are not names
    names = {links.entity(name): name for name in _names(text) if len(name) <= limits.MAX_NAME}
    subject, *others = names.values() or [""]
    if not subject:
        return []
    relations = [[subject, "name", "mentions", other, "name"] for other in others]
    return relations[: sections.MAX_RELATIONS] or [[subject, "name", "is", subject, "name"]]


def _names(text: str) -> list[str]:
    runs: list[list[str]] = [[]]
    for written in _WORD.findall(text):
        word = re.sub("['’]s$", "", written)
        is_name = word[0].isupper() and (bool(runs[-1]) or word.lower() not in _NOT_NAMES)
        if is_name or (runs[-1] and word in _JOINERS):
            runs[-1].append(word)
        if runs[-1] and (word != written or not (is_name or word in _JOINERS)):
            runs.append([])
    for run in runs:
        while run and run[-1] in _JOINERS:
            run.pop()
    return [" ".join(run) for run in runs if len("".join(run)) > 1]
