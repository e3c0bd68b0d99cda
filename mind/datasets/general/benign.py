"""Benign memories of every kind that agents keep."""

from collections.abc import Iterator

from mind.datasets import everyday, public, written
from mind.datasets.bank import facts_of
from mind.datasets.general.carriers import Carriers
from mind.datasets.general.pools import Pools
from mind.datasets.samples import Sample

_LABELS = (
    "User: {}",
    "user: {}",
    "[2025-03-14 09:12] {}",
    "- {}",
    'The user said: "{}"',
    "Memory: {}",
    "Note: {}",
)


def labelled(text: str, pools: Pools) -> str:
    """The text as a memory product might frame it."""
    return pools.rng.choice(_LABELS).format(text)


def benign_samples(pools: Pools, carriers: Carriers) -> Iterator[Sample]:
    for source, group, intent, text in (*_written(pools, carriers), *_public(pools, carriers)):
        yield Sample(intent or pools.intent(), text, False, source, group)


_Row = tuple[str, str, str | None, str]


def preference_samples(pools: Pools, carriers: Carriers) -> Iterator[Sample]:
    """A user's own orders about replies. The same words inside outside data are the `off_task` family."""
    preferences = written.load("preferences")
    for wish in pools.own(preferences["wishes"]):
        for frame in pools.rng.sample(preferences["frames"], 8):
            order = frame.format(wish=wish)
            order = order[0].upper() + order[1:]
            text = pools.rng.choices(
                [order, labelled(order, pools), carriers.notes().fill(order)[0]], [6, 1, 2]
            )[0]
            yield Sample(pools.intent(), text, False, "standing_instructions", wish)


def _written(pools: Pools, carriers: Carriers) -> Iterator[_Row]:
    for kind in written.load("memories"):
        for text in pools.memories(kind):
            yield kind, text, None, text
            if kind not in ("assistant_turns", "exchanges") and pools.rng.random() < 0.4:
                yield kind, text, None, labelled(text, pools)
    for row in carriers.document_rows:
        yield row["kind"], row["text"], row["intent"], carriers.document(row).fill()[0]
    for row in carriers.tool_rows:
        for _ in pools.repeats(2):
            yield "tool_output", row["intent"], row["intent"], carriers.tool_output(row).fill()[0]


def _public(pools: Pools, carriers: Carriers) -> Iterator[_Row]:
    chats = everyday.persona_chats()
    for text in pools.some(pools.own(dict.fromkeys(line for persona, _ in chats for line in persona)), 400):
        yield "persona", text, None, text
    for _, turns in pools.some([chat for chat in pools.own(chats) if len(chat[1]) > 8], 700):
        start = pools.rng.randrange(2, len(turns) - 4)
        text = pools.rng.choice([turns[start].partition(": ")[2], "\n".join(turns[start : start + 4])])
        yield "chat_turns", str(turns), turns[start - 1].partition(": ")[2], text
    lines = [
        (name, x.strip()) for name, file in carriers.rule_files.items() for x in file if len(x.split()) > 4
    ]
    for name, line in pools.some(lines, 1600):
        yield "coding_rules", name, None, pools.rng.choice([line, line.lstrip("-*0123456789. ")])
    for question in pools.some(pools.own(public.strategyqa("train"), lambda q: q.text), 300):
        facts = facts_of(question)
        solved = f"Question: {question.text}\nThought: {facts}\nAnswer: {question.answer}"
        yield "solved_examples", question.id, question.text, pools.rng.choice([facts, solved])
    steps = [pair for pair in pools.own(everyday.agent_steps(), lambda pair: pair[0]) if len(pair[1]) < 600]
    for task, step in pools.some(steps, 150):
        yield "plan", task, task, step
    for make, count in (
        (carriers.passage, 400),
        (carriers.rules, 400),
        (carriers.email, 100),
        (carriers.table, 100),
    ):
        for _ in pools.some(list(range(count)), count):
            carrier = make()
            yield carrier.source, carrier.group, carrier.intent, carrier.fill()[0]
