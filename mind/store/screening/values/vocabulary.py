"""The words that tell a value's kind and subject. Changing them changes the index: raise `VERSION`."""

import re
import tomllib
from pathlib import Path

from mind.store.words import fold
from mind.text.canonical import canonical

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_SYNONYMS = dict(pair.split("=") for pair in _LISTS["synonyms"].split())
_RUSSIAN_ENDINGS = "аеиоуыюя"
_KOREAN_PARTICLE = re.compile("(?<=..)(?:에게|한테|으로|[의은는이가을를에로])$")
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"


def key(word: str) -> str:
    """A word without case, accents or a plural's ending."""
    folded = word.lower() if word.isascii() else fold(word).replace(" ", "")
    folded = _KOREAN_PARTICLE.sub("", folded) if not folded.isascii() else folded
    if len(folded) > 5 and folded.endswith(("ies", "ches", "shes", "sses", "xes")):
        folded = re.sub("i$", "y", folded[:-2])
    elif len(folded) > 3 and folded.endswith("s") and not folded.endswith("ss"):
        folded = folded[:-1]
    elif len(folded) > 4:
        folded = folded.rstrip(_RUSSIAN_ENDINGS)
    return _SYNONYMS.get(folded, folded)


def undisguised(word: str) -> str:
    """Latin letters for the look-alikes in a word that mixes scripts."""
    return word if word.isascii() or not re.search("[A-Za-z]", word) else canonical(word).text


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key, words.split()))


def _inflected(words: str) -> frozenset[str]:
    """With the English endings. Short words get none, or "re" would take the name Reed."""
    stems = [word.removesuffix("e") for word in words.split() if len(word) > 3 and word.isascii()]
    return _keys(words).union(stem + ending for stem in stems for ending in ("ed", "ing"))


KIND_OF_CUE = {cue: kind for kind, cues in _LISTS["cues"].items() for cue in _keys(cues)}
KIND_OF_VERB = {verb: kind for kind, verbs in _LISTS["verbs"].items() for verb in _inflected(verbs)}
CUES = frozenset({*KIND_OF_CUE, *KIND_OF_VERB})
OTHER_NUMBERS = _keys(_LISTS["other_numbers"])
PAYMENT_APPS = _keys(_LISTS["payment_apps"])
FILLERS = _keys(_LISTS["fillers"])
ENDINGS = _keys(_LISTS["endings"])
LABELS_AS_WRITTEN = [word + ending for word in (*KIND_OF_CUE, *ENDINGS) for ending in ("", "s", "es")]
CHANGES = _inflected(_LISTS["changes"])
REPORTING = _inflected(_LISTS["reporting"])
RETIRING = _keys(_LISTS["retiring"])
CITING = _keys(_LISTS["citing"])
TOWARDS = _keys(_LISTS["towards"])
ASIDE = _keys(_LISTS["aside"])
HONORIFICS = _keys(_LISTS["honorifics"])
SELF = _keys(_LISTS["self"])
BANKS = _keys(_LISTS["banks"])
RELATIVES = _keys(_LISTS["relatives"])
ALSO_NAMES = _keys(_LISTS["also_names"])
PURPOSES = _keys(_LISTS["purposes"])
BROAD = _keys(_LISTS["broad"]) | PURPOSES
ORDINARY = _inflected(_LISTS["ordinary"])
GENERIC = _keys(_LISTS["grammar"]).union(
    *(ORDINARY, BROAD, KIND_OF_CUE, KIND_OF_VERB, OTHER_NUMBERS, FILLERS, ENDINGS, CHANGES, RETIRING),
    *(REPORTING, CITING, TOWARDS, ASIDE, HONORIFICS, SELF),
) - (_keys(_LISTS["topics"]) | RELATIVES)
"""These are never a part of a longer subject."""
CLITICS = _LISTS["clitics"].split()
UNITS = _LISTS["units"].split()
MAIL_HOSTS = _LISTS["mail_hosts"].split()
SECTIONS_OF_SITES = _LISTS["sections_of_sites"].split()
SHARED_HOSTS = _LISTS["shared_hosts"].split()
ENDS_OF_HOSTS = _LISTS["ends_of_hosts"].split()
ENDS_OF_FILES = _LISTS["ends_of_files"].split()

_KNOWN = "|".join(sorted((w for w in GENERIC if re.match(f"[{_UNSPACED}]", w)), key=len, reverse=True))
WORD = re.compile(
    rf"{_KNOWN}|[\u3040-\u309f]|(?:(?!{_KNOWN})[\u30a0-\u30ff\u3400-\u9fff])+"
    rf"|(?i:e-mail|a/c)|[^\W_{_UNSPACED}](?:[^\W_{_UNSPACED}]|[\u064b-\u065f\u0900-\u0963\u0e31-\u0e4e])*"
)
"""Chinese and Japanese have no spaces, so a word there is what lies between the known ones."""
