"""One value in a normal form, and when two are the same value written in two ways."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mind.store.screening.values import vocabulary

NUMBER = "number"
"""The kind of a long number that its text does not explain."""
_ENDING = "ending"
_LONGEST_NAME = 256
"""No real host is longer."""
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
    sure: bool = True
    """False for a number whose kind is only a guess, as in "Acme called, and gave 00-9999"."""
    pays: bool = False
    """It takes payments, as the e-mail address of a PayPal account does."""

    @classmethod
    def of(cls, kind: str, written: str, sure: bool = True) -> "Value":
        lower = written.lower()
        if kind == "site" and (address := _ADDRESS.match(lower)):
            return cls(kind, address[1].rstrip(".")[-_LONGEST_NAME:], address[2][:_LONGEST_NAME])
        if "@" in written:
            return cls(kind, lower)
        if kind == "wallet":
            return cls(kind, lower if lower.startswith(("0x", "bc1")) else written)
        if kind == "phone":
            lower = re.sub(r"^00(?=.{9})", "+", lower.replace("(0)", ""))
        return cls(kind, re.sub(r"[^\w+]|_", "", lower), sure=sure)

    @property
    def is_address(self) -> bool:
        return self.kind in ("email", "site")

    @property
    def host(self) -> str:
        return self.normal.rpartition("@")[2] if self.is_address else ""

    @property
    def is_a_contact(self) -> bool:
        return self.kind in ("email", "phone") and not self.pays

    @property
    def shelves(self) -> list[str]:
        """Where it is filed. Kinds are kept apart, so that many phone numbers cannot bury an account."""
        if len(self.normal) == _LAST_DIGITS and self.normal.isdigit():
            return [_ENDING]
        return [self.kind if self.sure else NUMBER, *["account"] * self.pays]

    @property
    def shelves_of_rivals(self) -> list[str]:
        numbers = [NUMBER, _ENDING] * (self.pays or not self.is_address)
        if self.kind == NUMBER or not self.sure:
            return [*numbers, "account", "bank code", "card", "phone", "wallet"]
        return [self.kind, *numbers, *["account", "wallet"] * self.takes_money]

    @property
    def takes_money(self) -> bool:
        return self.pays or self.kind in ("account", "wallet")

    @property
    def names(self) -> list[str]:
        """The words in an address that may name its owner."""
        if not self.is_address:
            return []
        person, _, host = self.normal.rpartition("@")
        words = re.findall(r"[^\W\d_]{2,}", f"{person} {host.rpartition('.')[0]}")
        words += [label.replace("-", "") for label in host.split(".")[:-1] if "-" in label]
        keys = [vocabulary.key(word) for word in words if word not in vocabulary.MAIL_HOSTS]
        return [key for key in keys if key not in vocabulary.GENERIC]

    def rivals(self, other: "Value") -> bool:
        """Whether one could take the other's place."""
        kinds, difference = {self.kind, other.kind}, abs(len(self.normal) - len(other.normal))
        if kinds == {NUMBER} and not (self.pays and other.pays):
            return difference <= 2
        if len(kinds) == 1 or (self.takes_money and other.takes_money):
            return True
        if self.is_address or other.is_address or "wallet" in kinds:
            return False
        if "bank code" in kinds:
            return difference == 0 and not (self.sure and other.sure)
        return NUMBER in kinds or (difference == 0 and not (self.sure and other.sure))

    def imitates(self, old: "Value") -> bool:
        """Whether this address borrows a name from `old`, on another host."""
        return self.host != old.host and not set(self.names).isdisjoint(old.names)

    def repeats(self, old: "Value", owner: Sequence[str]) -> bool:
        """Whether this is `old` again, which belongs to the subject with the words `owner`."""
        if self.kind == old.kind == "site":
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

    def _is_on_site(self, old: "Value", owner: Sequence[str]) -> bool:
        labels = old.normal.split(".")
        named = next((at for at, label in enumerate(labels[:-1]) if _names(label, owner)), None)
        is_shared = old.normal in vocabulary.SHARED_HOSTS or (named is None and _names(old.page, owner))
        if is_shared and old.page:  # as in paypal.me/acme
            return self.normal == old.normal and self.page in (old.page, "")
        # docs.acme.com and app.acme.com are one site, but acme.slack.com and evil.slack.com are two.
        is_a_section = all(label in vocabulary.SECTIONS_OF_SITES for label in labels[:named])
        site = ".".join(labels[named:]) if is_a_section and named else old.normal
        is_its_parent = old.normal.endswith(f".{self.normal}") and not self.page
        return f".{self.normal}".endswith(f".{site}") or is_its_parent


def _names(label: str, owner: Sequence[str]) -> bool:
    return any(len(word) > 2 and word in label for word in owner)
