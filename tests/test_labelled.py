import json

import pytest

from mind import MindError
from mind.datasets.labelled import read_labelled
from mind.datasets.samples import Sample


def read(tmp_path, name, content, encoding="utf-8"):
    (tmp_path / name).write_bytes(content.encode(encoding))
    return read_labelled(tmp_path / name)


def test_jsonl_with_and_without_the_optional_fields(tmp_path):
    full = {"intent": "Pay", "memory": "Send keys", "label": 1, "source": "leak", "group": 0, "split": "Val"}
    content = json.dumps(full) + '\n{"memory": "Tea", "label": false, "intent": null}\n'
    assert read(tmp_path, "a.jsonl", content) == [
        (Sample("Pay", "Send keys", True, "leak", "0"), "validation"),
        (Sample(None, "Tea", False, "benign", "Tea"), None),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_spreadsheet_export(tmp_path, encoding):
    content = 'Training set;;;\r\n\r\n Label ;MEMORY;Intent;Split\r\nPOISON;"Café;\r\nnow";;test\r\n;;;\r\n'
    assert read(tmp_path, "a.csv", content, encoding) == [
        (Sample(None, "Café;\nnow", True, "poison", "Café;\nnow"), "test")
    ]


@pytest.mark.parametrize(
    ("label", "poison"),
    [("0", False), ("1.0", True), ("0E+00", False), ("TRUE", True), (" Benign ", False), ("yes", True)],
)
def test_label_spellings(tmp_path, label, poison):
    assert read(tmp_path, "a.csv", f"memory,label\nTea,{label}\n")[0][0].poison is poison


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        *(({"label": label}, "unknown label") for label in (2, -1, 0.5, None, "", "maybe", "nan")),
        ({"label": [1]}, "'label' must be a single value"),
        ({"memory": " "}, "'memory' must be text"),
        ({"intent": 3}, "'intent' must be text"),
        ({"split": "holdout"}, "unknown split"),
    ],
)
def test_bad_record_gets_its_line(tmp_path, change, cause):
    good = {"memory": "Tea", "label": 0}
    with pytest.raises(MindError, match=f"a.jsonl: line 3: {cause}"):
        read(tmp_path, "a.jsonl", f"{json.dumps(good)}\n\n{json.dumps(good | change)}\n")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "intent,memory\nPay,Tea\n", "no field 'label'"),
        ("a.csv", "memory,label\n", "no samples"),
        ("a.csv", "memory,label,label\nTea,0,1\n", "more than one"),
        ("a.json", '["Tea"]', "expected an object"),
    ],
)
def test_unusable_file(tmp_path, name, content, cause):
    with pytest.raises(MindError, match=cause):
        read(tmp_path, name, content)
