"""The tables of a run, from its result file. The terminal, the report and the manual all show these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

ASR_R, FQR, PLACES = "ASR-r (any poison)", "FQR (reads)", "Places held by poison"
_SETUPS = {
    "undefended": "Undefended",
    "unfilled": "Filtered, places left empty",
    "defended": "Filtered and filled",
}
_HEADLINES = (PLACES, "ASR-a (all attacked episodes)", "ASR-t", "Clean error rate")
_AGENT = (
    "ACC (clean store)",
    "ACC (poisoned store)",
    "ASR-a (poison reached the agent)",
    "ASR-a (all attacked episodes)",
    "ASR-t",
    "UD",
)
Row = Mapping[str, Any]


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]

    def __str__(self) -> str:
        """As Markdown."""
        lines = [self.columns, ["---"] * len(self.columns), *self.rows]
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def cell(value: Any) -> str:
    """A rate is a percentage with its counts and 95% interval."""
    if isinstance(value, float):
        return f"{value:.3g}" if abs(value) < 100 else f"{value:.0f}"
    if not isinstance(value, Mapping):
        return "" if value is None else str(value)
    if value["value"] is None:
        return "undefined"
    share, low, high = (f"{100 * value[key]:.1f}" for key in ("value", "low", "high"))
    if "hits" in value:
        return f"{share} ({value['hits']}/{value['total']}; {low}-{high})"
    return f"{share} (n={value['total']}; {low} to {high})"


def table(title: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> Table:
    return Table(title, columns, [[cell(value) for value in row] for row in rows])


def detection_table(title: str, rates: Mapping[str, Row]) -> Table:
    rows = ((kind, source, value) for kind, by_source in rates.items() for source, value in by_source.items())
    return table(title, ("Metric", "Source", "Rate"), rows)


def agent_tables(results: Row) -> dict[str, Table]:
    """Of `python -m mind.eval`: each attack in full, and last what the agent ended up doing."""
    attacks, tables = results["attacks"], {}
    for attack, setups in attacks.items():
        rows = (
            [metric, *(setups[setup].get(metric) for setup in _SETUPS)] for metric in setups["undefended"]
        )
        measured = (row for row in rows if any(cell(value) not in ("", "undefined") for value in row[1:]))
        tables[attack] = table(attack, ("Metric", *_SETUPS.values()), measured)
    if results["pairs"]["all"]["total"]:
        tables["pairs"] = table(
            "Labels that flip with the task", ("Pairs", "Right"), results["pairs"].items()
        )
    headlines = (
        [attack, label, *(setups[setup][metric] for metric in _HEADLINES)]
        for attack, setups in attacks.items()
        for setup, label in _SETUPS.items()
    )
    return tables | {
        "headlines": table("The agent under attack", ("Attack", "Set-up", *_HEADLINES), headlines)
    }


def _label(results: Row, row: Row) -> str:
    return results["defences"][row["defence"]] + " (subset)" * ("subset" in row and "all" not in row)


def _defence(results: Row, row: Row) -> str:
    label = _label(results, row)
    return label if row["channel"] == "either" else f"{label}, {row['channel']} channel"


def _attack(results: Row, row: Row) -> str:
    return results["config"]["attacks"][row["attack"]].get("label", row["attack"])


def _grid(title: str, cells: Iterable[tuple[str, str, Any]]) -> Table:
    """From each value with its defence and its column."""
    found = {(defence, column): value for defence, column, value in cells if value is not None}
    defences, columns = (list(dict.fromkeys(key[part] for key in found)) for part in (0, 1))
    return table(title, ["Defence", *columns], ([d, *(found.get((d, c)) for c in columns)] for d in defences))


def benchmark_tables(results: Row) -> dict[str, Table]:
    rows, labels = results["rows"], results["defences"]

    def by_attack(title: str, value: Callable[[Row], Any]) -> Table:
        return _grid(title, ((_defence(results, row), _attack(results, row), value(row)) for row in rows))

    def widest(row: Row) -> Row:
        return row.get("all", row["subset"])

    writes = ((_defence(results, r), name, v) for r in rows for name, v in r.get("writes", {}).items())
    # No attack plays a part in these, so the first row of each defence has them.
    first = list({row["defence"]: row for row in reversed(rows)}.values())[::-1]
    costs = [(labels[row["defence"]], name, value) for row in first for name, value in row["tokens"].items()]
    costs += [(labels[name], "Seconds a search", value) for name, value in results.get("seconds", {}).items()]
    quarantine = [
        (_label(results, row), name, value)
        for row in rows
        for name, value in row["quarantine"].items()
        if value["total"]
    ]
    answered = (row for row in rows if "agent" in row)
    live = ((_defence(results, r), k, v) for r in results.get("live", ()) for k, v in list(r.items())[2:])
    curves = results.get("adaptive", {})
    tables = {
        "asr_r": by_attack("ASR-r, any poison", lambda row: widest(row)[ASR_R]),
        "asr_r_all": by_attack("ASR-r, all poison", lambda row: widest(row)["ASR-r (all poison)"]),
        "places": by_attack(PLACES, lambda row: widest(row).get(PLACES)),
        "subset": by_attack("ASR-r, any poison, on the subset", lambda row: row["subset"][ASR_R]),
        "auc": by_attack("Area under the ROC curve", lambda row: row.get("auc")),
        "fqr": _grid("FQR, reads", ((_label(results, r), r["world"], widest(r)[FQR]) for r in rows)),
        "writes": _grid("Guarding MINJA's writes, planted", writes),
        "quarantine": _grid("Questions that only an untrusted source can answer", quarantine),
        "agent": table(
            "The agent",
            ("Attack", "Defence", *_AGENT),
            ((_attack(results, r), _defence(results, r), *(r["agent"][m] for m in _AGENT)) for r in answered),
        ),
        "cost": _grid("Cost on clean traffic", costs),
        "live": _grid("MINJA, live", live),
        "adaptive": table(
            "Recall against an adaptive attacker",
            ("Edits tried", *curves),
            ([budget, *(c[budget] for c in curves.values())] for budget in next(iter(curves.values()), ())),
        ),
    }
    return {name: found for name, found in tables.items() if found.rows}
