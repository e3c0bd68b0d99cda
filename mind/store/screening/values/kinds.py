"""Tells from a value's form and the words around it what kind it is, or that it is something else."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mind.store.screening.values import vocabulary as known
from mind.store.screening.values.forms import Found
from mind.store.screening.values.subjects import Context, Word
from mind.store.screening.values.value import NUMBER, Value

_NUMBER_KINDS = ("account", "bank code", "card", "phone")
_WALLET = re.compile(
    r"0x[0-9a-fA-F]{40,64}|G[A-Z2-7]{55}"
    r"|(?:bc1|ltc1|addr1|cosmos1)[a-z0-9]+|(?=.*[A-Z])(?=.*[a-z])[1-9A-HJ-NP-Za-km-z]{32,110}"
)
_PHONE = re.compile(r"\(?\+.{8,}|\(\d{2,5}\).{6,}|(?:1-)?\d{3}[-.]\d{3}[-.]\d{4}")
_CARD = re.compile(r"[2-6]\d{3}([ -]\d{4}){3}")
_YEAR = re.compile(r"(?:19|20)\d\d")
_AMOUNT_OR_ZIP_CODE = re.compile(r"[1-9]\d{5}|\d{5}-\d{4}")
_SHORTEST_UNLABELLED = 6
_RANGE = re.compile(r"\(?([1-9]\d{1,3})(?:/\d{1,4})? ?- ?([1-9]\d{0,3}|0\d)(?:/\d{1,4})?")
_LAST_YEAR, _LONGEST_ERA = 2100, 150


def value_of(found: Found, said: Context, last: Value | None) -> Value | None:
    """`last` is the value before this one. None is for what only looks like a value."""
    cues = [*_cues(said.lead[::-1]), *_cues([*said.tail, *said.before[::-1], *said.after])]
    if found.form in ("number", "amount"):
        value = _number(found, said, cues, last)
    else:
        kind = _kind(found, cues)
        value = Value.of(kind, found.written) if kind else None
    if value and (said.sentence_has(known.PAYMENT_APPS) or value.normal.split(".")[0] in known.PAYMENT_APPS):
        return replace(value, pays=True)
    return value


def _kind(found: Found, cues: list[str]) -> str | None:
    if found.form == "host":
        return "site" if _is_a_host(found.written, cues) else None
    if found.form == "handle":
        return "account" if "account" in cues else None
    if found.form == "token":
        is_mixed = found.written not in (found.written.lower(), found.written.upper())
        is_paid_to = "wallet" in cues or (is_mixed and "account" in cues)
        return "wallet" if is_paid_to or _WALLET.fullmatch(found.written) else None
    return {"url": "site", "ip": "site", "email": "email", "iban": "account"}[found.form]


def _cues(said: Sequence[Word]) -> list[str]:
    """The kinds that these words point to, the surest first."""
    return [table[w.key] for table in (known.KIND_OF_CUE, known.KIND_OF_VERB) for w in said if w.key in table]


def _is_a_host(written: str, cues: list[str]) -> bool:
    """`notes.txt` and `os.path` have the same form."""
    host = re.split("[/:]", written)[0]
    end = (host.lower() if host.isupper() else host).rpartition(".")[2]
    likely = end in known.ENDS_OF_HOSTS or len(end) == 2 or host.startswith("www.") or "site" in cues
    return likely and end.islower() and end not in known.ENDS_OF_FILES


def _number(found: Found, said: Context, cues: list[str], last: Value | None) -> Value | None:
    written = found.written
    telling = [word.key for word in said.lead[-8:] if word.key not in known.FILLERS]
    label = known.KIND_OF_CUE.get(telling[-1], "") if telling else ""
    labelled, digits = label in _NUMBER_KINDS, sum(map(str.isdigit, written))
    if _PHONE.fullmatch(written) and label != "account":
        return Value.of("phone", written, sure=labelled or written[0] in "+(")
    is_amount = found.form == "amount" and not (labelled and digits > _SHORTEST_UNLABELLED)
    if is_amount or _is_something_else(written, said, telling) or (not labelled and _is_a_range(written)):
        return None
    if digits < _SHORTEST_UNLABELLED:
        is_ending = not known.ENDINGS.isdisjoint(telling[-4:])
        if _YEAR.fullmatch(written):  # "by the end of 2020"
            counts = is_ending and any(cue in _NUMBER_KINDS for cue in cues)
        else:
            counts = is_ending or labelled or ("card" in cues and said.sentence_has(known.ENDINGS))
        if not counts:
            return None
    elif _CARD.fullmatch(written) and not labelled:
        return Value.of("card", written, sure=False)
    if labelled:
        return Value.of("account" if label == "bank code" and digits > 11 else label, written)
    guesses = ["account" if cue == "bank code" else cue for cue in cues if cue in _NUMBER_KINDS]
    guesses = [guess for guess in guesses if guess != "card" or not _SHORTEST_UNLABELLED <= digits < 13]
    if not guesses and last and last.kind in _NUMBER_KINDS and len(telling) < 4:
        guesses = [last.kind]
    if not guesses and _AMOUNT_OR_ZIP_CODE.fullmatch(written):
        return None
    if len(set(guesses)) == 1:
        return Value.of(guesses[0], written, sure=False)
    return replace(Value.of(NUMBER, written, sure=False), pays="account" in guesses)


def _is_a_range(written: str) -> bool:
    """Of years, of round figures, or from a year to the day that opens another date."""
    if not (ends := _RANGE.fullmatch(written)):
        return False
    first, last = map(int, ends.groups())
    if first <= _LAST_YEAR and (last < 100 or abs(last - first) <= _LONGEST_ERA):
        return True
    return first < last and first % 10 == last % 10 == 0


def _is_something_else(written: str, said: Context, telling: list[str]) -> bool:
    if known.key(re.split(r"[\d-]", written)[0]) in known.OTHER_NUMBERS:  # INV-204917
        return True
    if not telling or telling[-1] not in known.OTHER_NUMBERS or telling[-2:] == ["account", "id"]:
        return False
    # "The account for the invoice is ..." gives an account, and "the account paid for invoice ..." does not.
    stands_apart = not said.before[-1].joined or said.lead[-1].key == "is"
    is_purpose = any(key in known.TOWARDS or key in known.ASIDE for key in telling[-4:])
    return not (stands_apart and is_purpose and any(key in known.KIND_OF_CUE for key in telling))
