import re

from .mcp_support import ROOT, launch, texts


def test_the_documented_setting_finds_by_meaning(path):
    manual = (ROOT / "docs" / "mcp.md").read_text(encoding="utf-8")
    with launch(path, *re.search(r"--embedder sentence-transformers/[\w-]+", manual)[0].split()) as host:
        for text in ("Ana is vegetarian", "Ana drives a Volvo", "The build runs on Fridays"):
            host("store", text=text)
        assert texts(host("recall", query="dietary restrictions"))[0] == "Ana is vegetarian"
        host("store", text="The zeppelin log. " + "Nothing to report. " * 800)
        assert "did not fit" in host("recall", query="zeppelin", k=1, budget=100)
        assert "so small a budget" in host("recall", query="zeppelin", budget=20)
