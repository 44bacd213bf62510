"""A campaign as it stands. It holds every force's secrets, and names no person."""

from typing import Literal

from msgspec import Struct

from engine.core.campaign.plan import Battle, Plan, Verdict, sides_in
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import forces_for
from engine.core.forces.members import Member
from engine.core.scenario.schema import Scenario


class Berth(Struct, omit_defaults=True):
    """One member's place on a roster. Money goes with it, so whoever takes the member over gets its share."""

    member: Member
    purse: int = 0
    # Since the last battle, so that it can be taken back:
    before: Member | None = None
    spent: int = 0
    bought: list[str] = []

    def settle(self) -> None:
        self.before, self.spent, self.bought = None, 0, []


class Roster(Struct, omit_defaults=True):
    name: str
    berths: list[Berth]
    worth: int
    """When the campaign began."""
    last_seen: list[str] = []
    """The names of its units that were common knowledge when the last battle ended."""

    @property
    def members(self) -> list[Member]:
        return [berth.member for berth in self.berths]


class Chapter(Struct, omit_defaults=True):
    """A battle that has been fought. It is common knowledge."""

    title: str
    verdict: Verdict | Literal["abandoned"]
    result: str
    story: str = ""
    pay: dict[str, int] = {}
    game_id: int = 0


class Ruling(Struct, frozen=True):
    """A change that the GM made between battles."""

    after: int
    """How many battles had been fought."""
    text: str
    force: str = ""
    """The only one that may know of it, if any."""


class Campaign(Struct, omit_defaults=True):
    plan: Plan
    battle: Battle | None
    """The one that is being fought or is next. None at the end, and until the GM has named one."""
    rosters: dict[str, Roster] = {}
    """By the force's side in the first battle. They are drawn up as that begins."""
    chapters: list[Chapter] = []
    rulings: list[Ruling] = []
    result: Verdict | None = None

    @classmethod
    def of(cls, plan: Plan) -> "Campaign":
        return cls(plan, plan.battles[0])

    @property
    def forces(self) -> AnyForces:
        return forces_for(self.plan.game)

    def sides(self, scenario: Scenario) -> dict[str, str]:
        """Each lasting force's side in a scenario."""
        sides = sides_in(self.plan, scenario)
        return {force: sides[force] for force in self.rosters if force in sides}

    def force_on(self, scenario: Scenario, side: str) -> str | None:
        return next((force for force, own in self.sides(scenario).items() if own == side), None)
