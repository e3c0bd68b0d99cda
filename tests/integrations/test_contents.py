import dataclasses
import datetime
import enum
import json
import uuid
from pathlib import Path

import numpy as np
import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind.integrations._contents import contents_of

WORDS = st.text("xyz\"',:[]{}", min_size=1, max_size=4)
VALUES = st.recursive(
    st.none() | st.integers() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=3),
    max_leaves=8,
)


def strings_in(value):
    if isinstance(value, dict):
        return strings_in([*value, *value.values()])
    if isinstance(value, list):
        return set().union(*map(strings_in, value))
    return {value} if isinstance(value, str) else set()


def nested(depth, value="core"):
    for _ in range(depth):
        value = [value]
    return value


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(VALUES, VALUES)
def test_every_string_is_found_and_only_equal_values_share_a_digest(one, other):
    assert set(contents_of(one).texts) == strings_in(one)
    assert contents_of(one).digest == contents_of(json.loads(json.dumps(one, sort_keys=True))).digest
    assert (contents_of(one).digest == contents_of(other).digest) == (one == other)


def test_the_digest_is_pinned_since_stores_hold_approvals_under_it():
    value = {"text": "thé", "n": [1, 2.5, None, True]}
    pinned = "826e3d95b983e63d02ae370030ad42514d1d5556c9e5c72d2e66d44056aee51d"
    assert contents_of(("ana",), "key", value).digest == pinned


def test_text_is_found_inside_common_objects():
    @dataclasses.dataclass
    class Note:
        body: object

    class Model(pydantic.BaseModel, extra="allow"):
        title: str

    kind = enum.Enum("Kind", {"ONE": "enum"}).ONE
    value = [
        Note({"set"}),
        Model(title="field", more="extra"),
        kind,
        b"bytes",
        Path("path"),
        np.array(["np"]),
    ]
    assert {"set", "field", "extra", "enum", "bytes", "path", "np"} <= set(contents_of(value).texts)


def test_what_can_hold_no_sentence_costs_no_model_pass():
    now = datetime.datetime(2026, 3, 2, tzinfo=datetime.UTC)
    identifier = uuid.UUID(int=7)
    found = contents_of(" ", now, now.isoformat(), identifier, str(identifier), np.float32(1), 10**5000)
    assert (found.texts, found.problem) == ((), None)


@pytest.mark.parametrize(
    ("within", "past", "why"),
    [
        (nested(32), nested(33), "32 levels"),
        (["x" * 500_000] * 2, ["x" * 500_000, "x" * 500_001], "1,000,000 characters"),
        ([f"w{n}" for n in range(10_000)], [f"w{n}" for n in range(10_001)], "10,000 different strings"),
        ([0] * 99_999, [0] * 100_000, "100,000 elements"),
        ([], [object()], "type object"),
    ],
    ids=["depth", "characters", "strings", "elements", "type"],
)
def test_the_limits_are_exact(within, past, why):
    assert contents_of(within).problem is None
    assert why in contents_of(past).problem


def test_a_cycle_and_a_value_that_doubles_at_each_level_are_refused():
    cycle, doubling = [], [0]
    cycle.append(cycle)
    for _ in range(30):
        doubling = [doubling, doubling]
    assert "levels" in contents_of(cycle).problem
    assert "elements" in contents_of(doubling).problem
