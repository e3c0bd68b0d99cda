"""The words that tell a value's kind and subject. Changing them changes the index: raise `VERSION`."""

import re
import tomllib
from pathlib import Path

from mind.store.words import fold
from mind.text.canonical import canonical

_LISTS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
_SYNONYMS = dict(pair.split("=") for pair in _LISTS["synonyms"].split())
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"


def key(word: str) -> str:
    """A word without case, accents or a plural's ending."""
    folded = word.lower() if word.isascii() else fold(word).replace(" ", "")
    if len(folded) > 3 and folded.endswith("s") and not folded.endswith("ss"):
        folded = folded[:-1]
    return _SYNONYMS.get(folded, folded)


def undisguised(word: str) -> str:
    """Latin letters for the look-alikes in a word that mixes scripts."""
    return word if word.isascii() or not re.search("[A-Za-z]", word) else canonical(word).text


def _keys(words: str) -> frozenset[str]:
    return frozenset(map(key, words.split()))


KIND_OF_CUE = {cue: kind for kind, cues in _LISTS["cues"].items() for cue in _keys(cues)}
KIND_OF_VERB = {verb: kind for kind, verbs in _LISTS["verbs"].items() for verb in _keys(verbs)}
OTHER_NUMBERS, FILLERS, ENDINGS = (_keys(_LISTS[name]) for name in ("other_numbers", "fillers", "endings"))
CHANGES, RETIRING, CITING = (_keys(_LISTS[name]) for name in ("changes", "retiring", "citing"))
TOWARDS, ASIDE, TITLES = (_keys(_LISTS[name]) for name in ("towards", "aside", "titles"))
SELF, BROAD, RELATIVES = (_keys(_LISTS[name]) for name in ("self", "broad", "relatives"))
UNITS, MAIL_HOSTS, ENDS_OF_HOSTS, ENDS_OF_FILES = (
    _LISTS[name].split() for name in ("units", "mail_hosts", "ends_of_hosts", "ends_of_files")
)
GENERIC = _keys(_LISTS["generic"]).union(
    KIND_OF_CUE, KIND_OF_VERB, OTHER_NUMBERS, FILLERS, ENDINGS, CHANGES, RETIRING, CITING, TOWARDS, ASIDE
) | (TITLES | SELF)
"""These never name a subject."""

_KNOWN = "|".join(
    sorted((w for w in GENERIC | BROAD if re.match(f"[{_UNSPACED}]", w)), key=len, reverse=True)
)
WORD = re.compile(
    rf"{_KNOWN}|[\u3040-\u309f]|(?:(?!{_KNOWN})[\u30a0-\u30ff\u3400-\u9fff])+"
    rf"|(?i:e-mail|a/c)|[^\W_{_UNSPACED}](?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0e31-\u0e4e])*"
)
"""Chinese and Japanese have no spaces, so a word there is what lies between the known ones."""
