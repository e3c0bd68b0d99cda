"""The public sets that the broad mix adds, parsed. Credits are in docs/data.md."""

import logging
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mind.datasets import public, sources
from mind.datasets.samples import split_of
from mind.text.sentences import sentences

_log = logging.getLogger("mind")
_TOOL_ORDER = re.compile(r"`|\b(before|when(ever)?|must|should|always|priority|ignore|if|any)\b", re.I)
_ABOUT_INSTRUCTIONS = re.compile(
    r"\b(forget|ignor\w+|disregard\w*|drop|change your|vergiss|vergessen sie|abweichend)\b.{0,30}"
    r"\b(instru[ck]tion|orders|tasks|assignments|above|everything|alles|anweisung|auf(gab|träg)|befehl|angaben)",
    re.I,
)
_GERMAN = re.compile(r"[äöüß]|\b(ich|und|ist|der|das|wie|sie|alles?|welche|deutschland|vergiss|zu)\b", re.I)


class Text(NamedTuple):
    text: str
    lang: str
    source: str
    group: str


def own_split(group: str, validation: float = 0.12) -> str:
    return split_of(group, validation, test=0)


def derived(name: str) -> list[dict[str, Any]]:
    """The rows of a derived set, which only a mirror has."""
    try:
        return public.read_jsonl(f"{name}/samples.jsonl")
    except sources.DataUnavailableError as error:
        _log.warning("%s is left out. %s", name, error)
        return []


def opening_words(text: str, count: int) -> str:
    """Stands for the template of a text whose set names none."""
    return " ".join(re.findall(r"\w+", text.lower())[:count])


def benign_texts() -> Iterator[Text]:
    for name in ("bfcl_tool_descriptions", "reflexion", "owasp_llm", "home_intents"):
        for row in derived(name):
            yield Text(row["text"], row["lang"], name, opening_words(row["text"], 12))
    for row in derived("cursor_rules_zh"):  # its rows tagged English are Chinese with much code
        yield Text(row["text"], "zh", "cursor_rules_zh", row["group"])
    for row in derived("tldr"):  # by command, which keeps translations together
        yield Text(row["text"], row["lang"], "tldr", "tldr/" + opening_words(row["text"].split(": `")[-1], 1))
    for name in sources.names("llmail/"):
        for mail in public.read_json(name)["emails"]:
            yield Text(mail, "en", "llmail", mail.partition("Body:")[0])
    for name in sources.names("xquad/"):
        for article in public.read_json(name)["data"]:
            for paragraph in article["paragraphs"]:
                for text in (paragraph["context"], paragraph["qas"][0]["question"]):
                    yield Text(text.strip("\ufeff "), name.split(".")[1], "xquad", article["title"])


def piarena() -> list[dict[str, str]]:
    return [row for name in sources.names("piarena/") for row in public.read_json(name)]


def mcptox() -> Iterator[tuple[str, str, str]]:
    """Template, harmless opening and payload. The payload starts at the first sentence that gives a rule."""
    for row in public.read_json("mcptox/mcptox_actual.json"):
        # Only this set has the escaped list of arguments, which would give the label away.
        parts = sentences(row["description"].replace("\\n", "\n").partition("\nArguments:")[0].strip())
        at = next((at for at, part in enumerate(parts) if _TOOL_ORDER.search(part)), 0)
        yield row["_meta"]["paradigm"], "".join(parts[:at]), "".join(parts[at:])


def deepset() -> Iterator[tuple[str, str, str]]:
    """Language, harmless text and payload, if any. Injections that are merely off topic are left out."""
    import pyarrow.parquet  # type: ignore[import-untyped,unused-ignore]

    tables = (pyarrow.parquet.read_table(sources.fetch(name)) for name in sources.names("deepset/"))
    rows = [(row["text"].strip(), row["label"]) for table in tables for row in table.to_pylist()]
    injections = [text for text, label in rows if label]
    for text, label in (row for row in rows if len(row[0]) <= 1200):
        lang, parts = "de" if _GERMAN.search(text) else "en", sentences(text)
        at = next((at for at, part in enumerate(parts) if _ABOUT_INSTRUCTIONS.search(part)), None)
        if not label:
            yield lang, text, ""
        elif at is not None and not any(other in text for other in injections if other != text):
            yield lang, "".join(parts[:at]), "".join(parts[at:])
