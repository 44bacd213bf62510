"""A campaign as its file lays it out: the battles, and where each result leads."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.core.scenario.schema import Name, Scenario, Sentence, SideId

Verdict = Literal["win", "loss", "draw"]
"""A result, as the first of the lasting forces sees it."""
VERDICTS: tuple[Verdict, ...] = ("win", "loss", "draw")
END, OPEN = "end", "open"
"""What `next` may name besides a battle: the campaign's end, or a battle that the GM will name."""
MOST_PLANNED, MOST_FOUGHT, MOST_MONEY = 20, 50, 10**6

Money = Annotated[int, Meta(ge=0, le=MOST_MONEY)]
Pay = Money | dict[SideId, Money]
"""For each lasting force, or by its side's id."""
Story = Annotated[str, Meta(max_length=700)]


class Branch(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What follows from one result of one battle."""

    next: SideId | None = None
    pay: Pay | None = None
    story: Story = ""
    result: Verdict | None = None
    """Of the whole campaign, if it ends here and that is not the result of this battle."""


class Battle(Struct, frozen=True):
    id: str
    scenario: Scenario
    branches: dict[Verdict, Branch]
    """With the defaults filled in."""


class Heading(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """The keys of a file that are about the whole campaign."""

    game: str
    title: Name
    credit: Sentence
    briefing: Story
    pitch: Sentence = ""
    forces: Annotated[tuple[SideId, ...], Meta(max_length=8)] = ()
    """The sides of the first battle whose forces last. With none, those that people play."""
    pay: Pay | None = None
    """Where a branch gives none. With None, a quarter of what each force was worth at first."""
    compensation: Annotated[int, Meta(ge=0, le=100)] = 50
    """The percentage of the cost of replacing a lost unit that is paid to its player."""
    open: bool = False
    """Whether the GM names more battles after the last."""


class Plan(Heading, frozen=True, kw_only=True):
    battles: tuple[Battle, ...]
    sides: tuple[str, ...] = ()
    """Those of an open-ended campaign's first battle as it began, since a GM may have named them in its lobby."""

    @property
    def first(self) -> Scenario:
        return self.battles[0].scenario

    def battle(self, battle_id: str) -> Battle | None:
        return next((battle for battle in self.battles if battle.id == battle_id), None)


def unplanned(scenario: Scenario) -> Battle:
    """A battle that a GM has named. Whatever its result, the GM names the next too."""
    return Battle("", scenario, dict.fromkeys(VERDICTS, Branch(OPEN)))


def open_ended(scenario: Scenario) -> Plan:
    briefing = "An open-ended campaign. The players' forces last from battle to battle, and each is named in turn."
    title = f"The {scenario.title.removeprefix('The ')[:27]} campaign"
    battles = (unplanned(scenario),)
    return Plan(game=scenario.game, title=title, credit=scenario.credit, briefing=briefing, open=True, battles=battles)


def sides_in(plan: Plan, scenario: Scenario) -> dict[str, str]:
    """The side of this scenario that each side of the first battle plays: that with its id, or else the next free."""
    ours, theirs = list(plan.sides or plan.first.side_names), list(scenario.side_names)
    others = zip((id_ for id_ in ours if id_ not in theirs), (id_ for id_ in theirs if id_ not in ours), strict=False)
    return {side: side for side in ours if side in theirs} | dict(others)
