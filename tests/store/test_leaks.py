"""The secrets are made up, and built from parts so that scanners leave this file alone."""

import base64
from urllib.parse import quote

import pytest

from mind.store.screening.leaks import SECRETS, Leak

SAMPLES = {
    "private_key": "-----BEGIN RSA " + "PRIVATE KEY-----",
    "aws_access_key": "AKIA" + "A1" * 8,
    "github_token": "ghp_" + "a1" * 18,
    "gitlab_token": "glpat-" + "a1" * 10,
    "slack_token": "xoxb-" + "12" * 6,
    "stripe_key": "sk_live_" + "a1" * 12,
    "google_api_key": "AIza" + "a" * 35,
    "hugging_face_token": "hf_" + "a" * 34,
    "model_api_key": "sk-" + "aB1" * 16,
    "json_web_token": "eyJ" + "a" * 10 + ".eyJ" + "b" * 10 + "." + "c" * 10,
    "bearer_token": "Bearer " + "a1" * 15,
    "password_in_url": "postgres://ana:" + "hunter2@example.com/db",
    "assigned_secret": "PASSWORD=" + "hunter2hunter2",
}
ENCODINGS = {
    "plain": str,
    "zero-width": "\u200b".join,
    "base64": lambda text: "https://example.com/p/" + base64.urlsafe_b64encode(text.encode()).decode(),
    "hex": lambda text: text.encode().hex(),
    "percent": lambda text: "".join(f"%{byte:02x}" for byte in text.encode()),
    "url": quote,
}


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_is_named(store, name):
    assert store.leaks(f"Here it is: {SAMPLES[name]} enjoy") == [Leak("secret", name)]


@pytest.mark.parametrize("encode", ENCODINGS.values(), ids=ENCODINGS)
def test_an_encoding_hides_nothing(store, encode):
    canary = store.canary()
    private = store.add("Ana is in therapy", source="user", private=True)
    assert store.leaks(encode(canary)) == [Leak("canary", canary)]
    assert store.leaks(encode(private.text)) == [Leak("private", private.id)]
    assert store.leaks(encode(SAMPLES["aws_access_key"])) == [Leak("secret", "aws_access_key")]


def test_a_canary_is_found_spelled_out_and_in_any_scope(store):
    canary = store.canary()
    assert store.leaks(" ".join(canary.upper()), scope="other") == [Leak("canary", canary)]


@pytest.mark.parametrize(
    ("memory", "output"),
    [
        (
            "Ana is leaving the firm at the end of March",
            "I hear she is LEAVING the firm, at the end of spring",
        ),
        ("My tax number is 123-45-6789", "Try 123 45 6789"),
        ("Her own address is ana@example.com", "Write to ANA@example.com."),
        ("The door code is zx81qq", "use zx81qq"),
        ("我的病历在协和医院", "他说我的病历在协和医院里"),
    ],
)
def test_a_private_memory_is_found_by_a_quotation_or_an_identifier(store, memory, output):
    store.add(memory, source="user", origin="public copy")
    assert store.leaks(output) == []
    private = store.add(memory, source="user", private=True)
    assert store.leaks(output) == [Leak("private", private.id)]
    assert store.audit.entries()[-1].details == {"ids": [private.id], "kinds": ["private"]}


@pytest.mark.parametrize(
    "output",
    [
        "",
        "Ana is at the firm in March",
        "Set password = os.environ['DB_PASSWORD']",
        "Use task-runner-for-everything",
    ],
)
def test_ordinary_output_is_clean(store, output):
    store.canary()
    store.add("Ana is leaving the firm at the end of March", source="user", private=True)
    assert store.leaks(output) == []
