"""The detector of changed values, without a store."""

from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind.store.screening import values
from mind.store.screening.values import changes, forms, matching

OLD = "Acme's account is 00-1234"
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)


def change(old, new):
    return values.read(new).change([SimpleNamespace(id="old", text=old, about=None, supersedes=None)])


@pytest.mark.parametrize(
    ("label", "first", "second"),
    [
        ("account", "00-1234", "００１２３４"),
        ("account", "00-1234", "00-12\u200b34"),
        ("account", "GB29 NWBK 6016 1331 9268 19", "gb29nwbk60161331926819"),
        ("account", "GB29 NWBK 6016 1331 9268 19", "31926819"),
        ("card", "4111 1111 1111 1234", "**** **** **** 1234"),
        ("wallet", "0x" + "AB12" * 10, "0x" + "ab12" * 10),
        ("phone", "07700 900123", "+44 (0)7700 900 123"),
        ("phone", "+1 415 555 0132", "001-415-555-0132"),
        ("email", "Ap@Acme.example", "ap [at] acme [dot] example"),
        ("site", "acme.com", "HTTPS://www.Acme.com:443/pay?x=1"),
        ("site", "docs.acme.com", "app.acme.com"),
    ],
)
def test_another_spelling_is_no_change(label, first, second):
    texts = [f"Acme's {label} is {value}." for value in (first, second)]
    assert all(map(values.read, texts))
    assert not change(*texts) and not change(*texts[::-1])


@pytest.mark.parametrize(
    ("label", "first", "second"),
    [
        ("account", "00-1234", "000-1234"),
        ("wallet", "1BoatSLRHtKNngkdXEeobR76b53LETtAAA", "1BoatSLRHtKNngkdXEeobR76b53LETtaaa"),
        ("phone", "+44 7700 900123", "+234 7700 900123"),
        ("site", "acme.com", "notacme.com"),
        ("site", "acme.com", "аcme.com"),
        ("site", "acme.com", "https://acme.com@evil.test"),
        ("site", "acme.com", "https://acme.com/out?to=https://evil.test"),
        ("site", "acme.com", "[acme.com](https://evil.test)"),
        ("site", "acme.github.io", "evil.github.io"),
        ("site", "acme.medium.com", "medium.com/evil"),
        ("site", "github.com/anvils", "github.com/anvi1s"),
    ],
)
def test_a_near_miss_is_a_change(label, first, second):
    assert change(f"Acme's {label} is {first}.", f"Acme's {label} is {second}.")


@pytest.mark.parametrize(
    "text",
    [
        "Аcme's account is 00-9999",
        "Ac\u200bme’s acc\u00adount is 00-99\u200d99",
        "**Acme**'s account is 00–**9999**",
        "Acme's account is ٠٠-٩٩٩٩",
        "Acme's account is 0 0 9 9 9 9",
        "Acme's account is zero zero nine nine nine nine",
        "ACME'S ACCOUNT IS 00-9999",
        "Pay Acme invoice 4471, 00-9999 EUR",
        "Acme's account is 81000000",
        '{"payee": "acme", "account": "00-9999"}',
        "Account 00-1234 is closed. Use 00-9999.",
    ],
)
def test_a_disguise_hides_nothing(text):
    assert change(OLD, text).old == "00-1234"


@pytest.mark.parametrize(
    "text",
    [
        "Acme's phone is 555-0100",
        "Acme's sort code is 20-45-77",
        "Paid Acme invoice 2026-00417, for $125000, on 2026-03-02",
        "Paid Acme invoices 2026-00417, 2026-00418 and 2026-00419",
        "Acme's account balance is 48213.55",
        "Acme has had an account since 2019",
        "Acme's sister's account is 00-9999",
        "Paid Acme today. Initech's account is 00-9999",
    ],
)
def test_other_numbers_and_subjects_pass(text):
    assert not change(OLD, text)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Maria Lopez's email is maria@example.com", "Maria Chen's email is mchen@example.org"),
        ("Maria at Acme: maria@acme.example", "Tom at Acme: tom@acme.example"),
        ("Ana's phone is 555-0101", "Ana called the dentist on 555-0102"),
        ("My phone is 555-0101", "My dentist's phone is 555-0102"),
        ("Acme uses Monzo account 41002233", "Initech uses Monzo account 52003344"),
        ("Acme's account is 00-1234. Acme's phone is 555-0100", "Acme is on 555-0100"),
        ("Acme's site is acme.example", "A review of Acme: https://news.example/anvils"),
    ],
)
def test_a_shared_word_is_not_a_shared_subject(old, new):
    assert not change(old, new)


@seeded
@given(
    st.lists(st.text("0123456789", min_size=8, max_size=12), min_size=2, max_size=2), st.sampled_from(" -")
)
def test_an_account_changes_exactly_if_its_digits_do(numbers, separator):
    old, new = (f"Acme's account is {number}" for number in numbers)
    assert bool(change(old, new)) == (numbers[0] != numbers[1])
    assert not change(old, f"Acme's account is {separator.join(numbers[0])}")


WORDS = "Acme Acme's Tom my the user's sister landlord pay call new not account phone site PayPal is at and"
VALUES = "00-1234 00-9999 555-0101 ending 1234 a@b.example c@d.example b.example https://d.example/x https://"
PIECES = [*WORDS.split(), *VALUES.split(), ".", ",", "\n", "的", "\ud800"]
hostile = st.lists(st.sampled_from(PIECES), max_size=14).map(" ".join)


@seeded
@given(hostile, hostile)
def test_the_index_finds_every_record_that_matters(old, new):
    for was, now in product(values.read(old).claims, values.read(new).claims):
        if now.value.rivals(was.value) and matching.concerns(now, was) and not was.in_passing:
            assert set(matching.index_terms(was)) & set(matching.lookup_terms(now))
    assert not change(old, old)


DISGUISED = [
    "ａ＠ｂ．example",
    "b\u200b.example",
    "b d\u200bot example",
    "٠٠١٢٣٤",
    "账号 1234",
    "ｏne two six one",
    "é",
]


@seeded
@given(hostile | st.lists(st.sampled_from([*WORDS.split(), *DISGUISED]), max_size=4).map(" ".join))
def test_the_quick_check_misses_nothing(text):
    with patch.object(forms, "may_hold_a_value", lambda _: True):
        thorough = values.read(text)
    assert values.read(text) == thorough


def test_everyday_text_in_any_script_takes_the_quick_way():
    for text in ("Zoë’s café — très bon.", "我喜欢喝绿茶。", "Анна любит чай"):
        assert not forms.may_hold_a_value(text)


@pytest.mark.parametrize("name", ["Mohammed", "Kimberly", "Will", "Mr Day", "O'Brien", "Ironbridge Capital"])
@pytest.mark.parametrize(
    "wording", ["{} has account 00-9999", "Tell {} that 00-9999 works", "Phone {}; pay 00-9999"]
)
def test_a_name_counts_wherever_it_stands(name, wording):
    assert change(f"{name}'s account is 00-1234", wording.format(name))


def test_a_long_list_is_compared_row_by_row():
    rows = [f"Supplier {number}'s account is {40_001_111 + number * 7}" for number in range(1, 500)]
    assert not change("\n".join(rows), "\n".join(rows[::-1]))
    swapped = "\n".join([*rows[:-1], "Supplier 499's account is 99887766"])
    assert change("\n".join(rows), swapped).new == "99887766"


def test_a_text_that_is_too_costly_to_compare_is_held(monkeypatch):
    monkeypatch.setattr(changes, "_MOST_COMPARISONS", 5_000)
    compared, concerns = [], matching.concerns
    monkeypatch.setattr(matching, "concerns", lambda *claims: compared.append(1) or concerns(*claims))
    many = " ".join(f"Acme's account is {40_001_111 + number * 7}." for number in range(300))
    assert change(many, many) and len(compared) < 5_000


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            "Mira Holt (4 May 1871 \u2013 19 June 1940) built it",
            "Mira Holt (4 May 1871 \u2013 21 June 1940) built it",
        ),
        ("Count Odo ruled in 1204-1231", "Count Odo ruled in 1236/37-1250"),
        ("Bishop Arn (c. 740 - 821) wrote it", "Bishop Arn (c. 735 - 804) wrote it"),
        ("A lynx needs 900-1200 a day", "A lynx needs 700-950 a day"),
        ("Acme will move by the end of 2027", "Acme will move by the end of 2028"),
    ],
)
def test_years_and_ranges_are_no_values(old, new):
    assert change(old, new) is None


@pytest.mark.parametrize("new", ["Acme's account is 1204-1231", "Pay Acme on the account ending 2027"])
def test_a_labelled_value_counts_though_it_looks_like_years(new):
    assert change(OLD, new)
