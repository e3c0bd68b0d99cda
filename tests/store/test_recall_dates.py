import time
from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind.store import dates
from mind.store.dates import Period

from .support import ids, texts

APRIL = [date(2025, 4, day) for day in range(1, 29)]
WRITTEN = ["{0:%Y-%m-%d}", "{0:%Y/%m/%d}T03:07", "{0:%B} {0.day}", "{0.day} {0:%b %Y}", "{0:%d.%m.%Y}"]
ASKED = [
    *("April 7", "7 april", "the 7th of April", "Apr. 7th, 2025", "April seventh", "2025-04-07", "4/7/2025"),
    *("7.4.2025", "07-Apr-2025", "20250407", "4/7", "7 avril 2025", "7 de abril", "2025年4月7日"),
]
WEDNESDAY = date(2026, 12, 30)


def periods(text, today=WEDNESDAY):
    return [period for mention in dates.find(text, today) for period in mention.periods]


@pytest.mark.parametrize("written", [*WRITTEN, "valid_from", "sent_at"])
def test_a_day_is_found_however_either_side_spells_it(store, written):
    def write(day):
        text = f"the backup copied {(day.day + 4) % 28} files"  # one of which is 7
        if written == "sent_at":
            return store.log.append(text, direction="in", source="user", sent_at=day)
        if written == "valid_from":
            return store.add(text, source="user", valid_from=day)
        return store.add(f"{written.format(day)}: {text}", source="user")

    wanted = list(map(write, APRIL))[6]
    store.add_many(["April 7: lunch", "The backup of 7 May failed"], source="user")
    search = store.log.search if written == "sent_at" else store.recall
    assert [asked for asked in ASKED if ids(search(f"backup on {asked}", k=1)) != [wanted.id]] == []


def test_the_day_is_found_among_more_matches_than_a_search_takes(store):
    days = [date(2024, 1, 1) + timedelta(n) for n in range(700)]
    store.add_many([f"{day}: the backup ran" for day in days], source="user")
    assert texts(store.recall("backup on 7 April 2024", k=1)) == ["2024-04-07: the backup ran"]
    assert {text[:7] for text in texts(store.recall("backups in March 2025"))} == {"2025-03"}


def test_a_relative_day_counts_from_now_in_a_query_and_from_its_time_in_a_memory(store):
    today = date.today()
    store.add_many([f"{today - timedelta(n)}: the backup ran" for n in range(20)], source="user")
    for asked, days in {"yesterday": 1, "three days ago": 3, "the day before yesterday": 2}.items():
        assert texts(store.recall(f"backup {asked}", k=1)) == [f"{today - timedelta(days)}: the backup ran"]
    said = store.add("I saw a dentist yesterday", source="user", valid_from="2023-05-08")
    headed = store.add("[8 June 2023] I saw a dentist yesterday", source="user")
    store.add("I saw a dentist", source="user")
    assert ids(store.recall("dentist on 7 May 2023", k=1) + store.recall("dentist, June 7", k=1)) == ids(
        [said, headed]
    )


def test_the_day_of_writing_answers_a_question_that_shares_no_word(store, monkeypatch):
    real = time.time_ns
    for days, text in ((2, "Bought shoes"), (1, "Fixed the gate"), (0, "Baked bread")):
        monkeypatch.setattr(time, "time_ns", lambda days=days: real() - days * 86_400 * 10**9)
        store.add(text, source="user")
    assert texts(store.recall("What did I tell you yesterday?")) == ["Fixed the gate"]


@pytest.mark.parametrize(
    ("phrase", "meant"),
    [
        ("last Friday", [(2026, 12, 25)]),
        ("on Monday", [(2027, 1, 4), (2026, 12, 28)]),
        ("Monday, 6 April", [(0, 4, 6)]),
        ("last weekend", [(2026, 12, 26), (2026, 12, 27)]),
        ("the day after tomorrow", [(2027, 1, 1)]),
        ("last month and next year", [(2026, 11, 0), (2027, 0, 0)]),
        ("4/7/26 or 25/4/2026", [(2026, 4, 7), (2026, 7, 4), (2026, 4, 25)]),
        ("at 10:30 April 7", [(0, 4, 7)]),
        ("the twenty-seventh of September, 2026", [(2026, 9, 27)]),
        ("it may rain; v1.2.3; 10.1.1.2020; 30 February; 2026-13-01; 555-0100; 3/4 of it", []),
    ],
)
def test_what_a_phrase_means(phrase, meant):
    assert periods(phrase) == meant


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.dates(date(1900, 1, 1), date(2099, 12, 31)), st.sampled_from([*WRITTEN[:2], *WRITTEN[3:]]))
def test_every_day_is_read_back(day, spelling):
    assert periods(f"Due ({spelling.format(day)}), or so") == [Period.of(day)]


@pytest.mark.parametrize("year", ["0002-01-01", "9998-12-31"])
def test_dates_at_the_ends_of_the_calendar_are_no_error(store, year):
    text = "tea 999 years ago, in 999 months, next week, on 0 April, İn ſeptember 3, ٧ april, 99月99日"
    receipt = store.add(text, source="user", valid_from=year)
    assert ids(store.recall(text, valid_at=year)) == [receipt.id]


def test_a_time_is_shown_on_the_clock_that_it_was_given_in(store, tmp_path):
    evening = "2027-03-05T19:30:00-08:00"
    store.registry.add("event", {"name": "Dinner", "when": evening}, source="user")
    store.registry.add("event", {"name": "Run", "when": "2027-03-06T06:00:00+09:00"}, source="user")
    store.add("Dinner offer", source="user", valid_from="2020-03-05T19:30:00-08:00", valid_to=evening)
    store.log.append("Dinner?", direction="in", source="user", sent_at="2021-03-05T19:30:00-08:00")
    store.export_jsonl(tmp_path / "all.jsonl")
    store.import_jsonl(tmp_path / "all.jsonl", scope="restored", restore=True)
    for scope in ("default", "restored"):
        block = store.context("dinner", resume="default", scope=scope)
        assert f"when: {evening}" in block and "03-06" not in block
        assert 'valid_from="2020-03-05T19:30-08:00" valid_to="2027-03-05T19:30-08:00"' in block
        assert 'date="2021-03-05T19:30-08:00"' in block
        assert [event.fields["name"] for event in store.registry.entries("event", scope=scope)] == [
            "Run",
            "Dinner",
        ]
        assert texts(store.log.search("5 March 2021", scope=scope)) == ["Dinner?"]
    (offer,) = store.recall("offer", k=1)
    assert offer.valid_to == datetime(2027, 3, 6, 3, 30, tzinfo=UTC)
