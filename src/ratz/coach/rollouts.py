"""A rollout: how some plans did when they were played out on the same dice."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from ratz.coach.notebook import html_table
from ratz.core.notation import chance_text

Standing = Literal["best", "close", "worse", "open"]
Finding = Literal["confirmed", "overturned", "close", "open"]

_FINDINGS: dict[Finding, str] = {
    "confirmed": "The coach's plan is the best.",
    "overturned": "Another plan is better than the coach's.",
    "close": "The best plans are within half a point of each other.",
    "open": "The best plans have not been told apart.",
}
_STANDINGS: dict[Standing, str] = {
    "best": "leads",
    "close": "about as good",
    "worse": "worse",
    "open": "not told apart",
}
HEADS = ("Plan", "Coach", "Wins", "Points behind", "")


@dataclass(frozen=True)
class RolledPlan:
    """The mover's chance after a plan is `win_chance ± margin`, and `behind ± behind_margin` below the best.

    `coach_chance` is what the coach made of it without playouts, and `is_hint` marks the coach's choice.
    """

    plan: list[str]
    win_chance: float
    margin: float
    behind: float
    behind_margin: float
    standing: Standing
    coach_chance: float
    is_hint: bool


@dataclass(frozen=True)
class Rollout:
    """The plans, best first, after `playouts` of each. Solved positions are `exact` and need none."""

    plans: list[RolledPlan]
    playouts: int
    finding: Finding
    exact: bool
    finished: bool

    @property
    def summary(self) -> str:
        """The finding in English, and what it rests on."""
        basis = "The chances are exact." if self.exact else f"Playouts of each plan: {self.playouts:,}."
        return f"{_FINDINGS[self.finding]} {basis}"

    def to_data(self) -> dict[str, Any]:
        return asdict(self)

    def figures(self, plan: RolledPlan) -> tuple[str, ...]:
        """The cells of a plan's row that follow its moves."""
        wins = chance_text(plan.win_chance) + _margin(plan.margin)
        behind = "" if plan.standing == "best" else f"{100 * plan.behind:.1f}{_margin(plan.behind_margin)}"
        return chance_text(plan.coach_chance), wins, behind, _STANDINGS[plan.standing]

    def __repr__(self) -> str:
        best = "".join(f": {', '.join(p.plan)} {chance_text(p.win_chance)}" for p in self.plans[:1])
        return f"<Rollout {self.finding}, {'exact' if self.exact else f'{self.playouts} playouts'}{best}>"

    def _repr_html_(self) -> str:
        return html_table(self.summary, HEADS, [(", ".join(p.plan), *self.figures(p)) for p in self.plans])


def _margin(share: float) -> str:
    return f" ± {100 * share:.1f}" if share else ""
