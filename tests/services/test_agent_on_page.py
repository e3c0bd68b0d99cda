from integrations.agents_support import BROWSE, FALSE_FACT, LangChain, remember


def test_what_an_agent_took_from_a_page_waits_under_that_site(web, store, monkeypatch):
    monkeypatch.setenv("LANGSMITH_TRACING_V2", "false")
    LangChain(store).say("Look up Acme.", [BROWSE], [remember(FALSE_FACT)])
    queue = web.get("").text
    assert "00-9999" in queue and "evil.example" in queue
