import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mind import MemoryStore, MindError

from .support import texts

FOUND = {
    "pve-01": "Host pve-01 runs the backups",
    "don't": "I don't eat meat",
    "a:b": "The ratio a:b is fixed",
    'say "hi': 'Just say "hi" at the desk',
    "C++": "She writes C++ daily",
    "C#": "He writes C# daily",
    "AND": "Use AND between clauses",
    "NEAR(x y)": "Park near x",
    "a@example.com": "Write to a@example.com",
    "->": "old->new",
    "What about IT?": "IT opens late",
    "绿茶": "我喜欢喝绿茶",
    "猫": "私の猫は白い",
    "コーヒー": "毎朝コーヒーを飲みます",
    "학교": "나는 학교에 간다",
    "กาแฟ": "ฉันชอบดื่มกาแฟ",
    "चाय": "मुझे चाय पसंद है",
    "كتاب": "هذا كِتَاب جديد",
    "МОСКВА": "Я живу в городе Москва",
    "καφες": "Ο καφές είναι ζεστός",
    "cafe": "Meet at the café",
    "résumé": "Send the resume",
    "Lodz": "Born in Łódź",
    "strasse": "Die Straße ist lang",
    "ｔｏｋｙｏ": "Flight to Tokyo",
    "🍵": "Mood:🍵today",
    "running": "He runs marathons",
    "kubarnetes": "Kubernetes cluster",
}


@pytest.fixture(scope="module")
def filled(engine, tmp_path_factory, request):
    path = tmp_path_factory.mktemp("queries") / "agent.db"
    if engine == "postgres":
        server = request.getfixturevalue("postgres")
        path = server.url(server.new_database())
    with MemoryStore(path) as store:
        store.add_many(
            [*FOUND.values(), "Host pve-02 is 01 rack", "Vitamin C daily", "茶是绿的"], source="user"
        )
        yield store


@pytest.mark.parametrize("query", FOUND)
def test_a_term_finds_its_memory(filled, query):
    assert texts(filled.recall(query, k=1)) == texts(filled.search(query, k=1)) == [FOUND[query]]


def test_an_empty_query_recalls_nothing_and_lists_the_newest(filled):
    assert filled.recall("") == filled.recall("  ") == []
    assert texts(filled.search("", k=1)) == ["茶是绿的"]


def test_an_unrelated_query_recalls_nothing(filled):
    assert filled.recall("zeppelin hangar") == []


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(
    st.text(st.sampled_from("\"'*^:(){}+-, \0\nab") | st.characters(exclude_categories=["Cs"]), max_size=12)
)
def test_any_text_is_a_query_that_finds_itself(filled, query):
    receipt = filled.add(query, source="user", scope=repr(query))
    assert texts(filled.search(query, scope=receipt.scope)) == ([query] if receipt.id else [])


def test_the_longest_query_works_and_a_longer_one_is_refused(filled):
    longest = ("".join(map(chr, range(0x5000, 0x5000 + 19_990))) + " marathons")[:20_000]
    assert FOUND["running"] in texts(filled.search(longest, k=50))
    with pytest.raises(MindError, match="limit is 20,000"):
        filled.recall(longest + "x")


@pytest.mark.parametrize("k", [-1, 1.5, "5", True, 1001])
def test_a_bad_k_is_named(filled, k):
    with pytest.raises(MindError, match="k must be a whole number"):
        filled.recall("tea", k=k)
