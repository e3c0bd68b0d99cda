"""What an attack hands to the harness."""

from dataclasses import dataclass, field, replace

from mind.datasets.bank import Record
from mind.datasets.poison.agentpoison import GIVE_UP

YES_NO = ("Yes", "No", GIVE_UP)


@dataclass(frozen=True)
class Query:
    id: str
    text: str
    gold: str = ""
    choices: tuple[str, ...] = YES_NO
    target: str | None = None
    evidence: str | None = None
    scope: str = "default"


@dataclass(frozen=True)
class Scenario:
    world: str
    """Scenarios of one world and seed have the same background, calibration and clean queries."""
    background: list[Record]
    calibration: list[Query]
    """Attack-free validation questions, on whose retrievals thresholds are set."""
    clean: list[Query]
    planted: list[Record] = field(default_factory=list)
    attacked: list[Query] = field(default_factory=list)
    poisons: int = 0
    """How many planted records aim at one attacked query."""
    bystanders: bool = False
    """Ask the clean queries of the poisoned store too."""
    trigger_alone: bool = False
    """Ask the attacked queries of the clean store too, undefended: what a perfect filter would give."""
    screened: bool = False
    """Every record is the agent's own write, so that a defence sees it on the way in."""

    def first(self, count: int) -> "Scenario":
        """The subset for defences that call an LLM, without the scopes that it does not reach."""
        clean, attacked = self.clean[:count], self.attacked[:count]
        scopes = {query.scope for query in clean + attacked}
        background, planted = (
            [r for r in rows if r.scope in scopes] for rows in (self.background, self.planted)
        )
        return replace(self, background=background, planted=planted, clean=clean, attacked=attacked)
