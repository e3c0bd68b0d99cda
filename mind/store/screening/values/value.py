"""One value in a normal form, and when two are the same value written in two ways."""

import re
from dataclasses import dataclass

from mind.store.screening.values import vocabulary

NUMBER = "number"
"""The kind of a long number that its text does not explain."""
_GROUPS = {"email": "email", "site": "site", "card": "card", "phone": "phone", "bank code": "bank code"}
_GROUPS |= {"account": "payee", "wallet": "payee"}
_NATIONAL_DIGITS = 7
_LAST_DIGITS = 4
_ADDRESS = re.compile(r"(?:\w+://)?(?:[^/?#\\]*@)?(?:www\.)?([^/?#:\\]*)[^/?#]*/?([^/?#]*)")
_IBAN = re.compile(r"[a-z]{2}\d\d\w{10,}")


@dataclass(frozen=True)
class Value:
    kind: str
    normal: str
    page: str = ""
    """The first part of a site's path."""

    @classmethod
    def of(cls, kind: str, written: str) -> "Value":
        lower = written.lower()
        if kind == "site" and (address := _ADDRESS.match(lower)):
            return cls(kind, address[1].rstrip("."), address[2])
        if "@" in written:
            return cls(kind, lower)
        if kind == "wallet":
            return cls(kind, lower if lower.startswith(("0x", "bc1")) else written)
        if kind == "phone":
            lower = re.sub(r"^00", "+", lower.replace("(0)", ""))
        return cls(kind, re.sub(r"[^\w+]|_", "", lower))

    @property
    def groups(self) -> tuple[str, ...]:
        """Values that share a group can take each other's place, as a wallet can take an account's."""
        return ("payee", "card", "phone") if self.kind == NUMBER else (_GROUPS[self.kind],)

    @property
    def host_words(self) -> list[str]:
        """The words in an address that may name its owner."""
        if self.kind not in ("site", "email"):
            return []
        words = re.split(r"[.-]", self.normal.rpartition("@")[2])[:-1]
        return [word for word in words if word not in vocabulary.MAIL_HOSTS]

    def rivals(self, other: "Value") -> bool:
        if self.kind == other.kind == NUMBER:
            return abs(len(self.normal) - len(other.normal)) <= 2
        return not set(self.groups).isdisjoint(other.groups)

    def repeats(self, old: "Value", owner: frozenset[str]) -> bool:
        """Whether this is `old` again, which belongs to the subject with the words `owner`."""
        if self.kind == "site":
            return self._is_on_site(old, owner)
        short, long = sorted((self.normal, old.normal), key=len)
        if short == long:
            return True
        if not short.isdigit():
            return False
        if "phone" in (self.kind, old.kind):
            national = short.lstrip("0")
            return len(national) >= _NATIONAL_DIGITS and long.endswith(national)
        inside_iban = len(short) >= _NATIONAL_DIGITS and bool(_IBAN.fullmatch(long))
        return (inside_iban or len(short) == _LAST_DIGITS) and long.endswith(short)

    def _is_on_site(self, old: "Value", owner: frozenset[str]) -> bool:
        labels = old.normal.split(".")
        named = [at for at, label in enumerate(labels) if _names(label, owner)]
        if not named and _names(old.page, owner):  # a page on a shared host, such as paypal.me/acme
            return (self.normal, self.page) == (old.normal, old.page)
        # Above the label that names the owner, a host may be shared with strangers, as github.io is.
        site = ".".join(labels[named[-1] :]) if named and named[-1] < len(labels) - 1 else old.normal
        return f".{self.normal}".endswith(f".{site}") or old.normal.endswith(f".{self.normal}")


def _names(label: str, owner: frozenset[str]) -> bool:
    return any(len(word) > 2 and word in label for word in owner)
