"""A section's muster roll between battles, and how a column of such sections takes the field. These are house rules."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from engine.core.forces.members import Member
from engine.core.scenario.forms import read_form
from engine.core.scenario.schema import Name
from engine.games.hidden_enemy.scenario.schema import MOST_IN_A_SECTION, Form, Id, Leader, SectionSpec, Setup
from engine.geometry.table import Point

Men = Annotated[int, Meta(ge=0, le=MOST_IN_A_SECTION)]


class Veteran(Leader, frozen=True, omit_defaults=True):
    experience: Annotated[int, Meta(ge=0, le=999)] = 0
    health: Literal["fit", "wounded", "dead"] = "fit"


class Roll(Form, frozen=True, omit_defaults=True):
    """A member's `data`."""

    id: Id
    strength: Annotated[int, Meta(ge=1, le=MOST_IN_A_SECTION)]
    """Its men when none is missing."""
    men: Men
    leaders: Annotated[tuple[Veteran, ...], Meta(min_length=1, max_length=3)]
    wounded: Men = 0
    """In hospital."""
    commandant: Veteran | None = None
    groups: Annotated[tuple[Name, ...], Meta(max_length=4)] = ()
    figure: Literal["legionnaire", "marine"] = "legionnaire"
    arms: Literal["rifles", "mixed"] = "rifles"

    def __post_init__(self) -> None:
        if self.gaps < 0:
            raise ValueError("`men` and `wounded` come to more than its `strength`")

    @property
    def gaps(self) -> int:
        return self.strength - self.men - self.wounded

    @property
    def veterans(self) -> list[Veteran]:
        """The senior first."""
        return [*filter(None, [self.commandant]), *self.leaders]

    def with_veterans(self, veterans: Sequence[Veteran]) -> "Roll":
        first = int(self.commandant is not None)
        return replace(self, commandant=veterans[0] if first else None, leaders=tuple(veterans[first:]))


def roll_of(member: Member) -> Roll:
    return read_form(deepcopy(member.data), Roll, ("data",))


class Column:
    """Members as the sections of one scenario."""

    def __init__(self, listed: Setup, members: Sequence[Member]) -> None:
        self.sections: dict[str, SectionSpec] = {}
        """By the member's key."""
        self.leaders: dict[tuple[str, int], Leader] = {}
        """Those who march, by the member's key and their place among its `veterans`."""
        rolls = [roll_of(member) for member in members]
        head = next((at for at, roll in enumerate(rolls) if roll.commandant and roll.commandant.health == "fit"), 0)
        villains = filter(None, (listed.enemy.chief, listed.enemy.accomplice))
        self._ids = {listed.commandant.id, *(villain.id for villain in villains)}
        for at, (member, roll, place) in enumerate(zip(members, rolls, _places(listed, rolls), strict=False)):
            self._add(member, roll, place, is_head=at == head)
        key = members[head].key
        leader = (rolls[head].commandant and self.leaders.get((key, 0))) or Leader("Acting", "Commandant", 1)
        commandant = replace(listed.commandant, section=self.sections[key].id, leader=leader)
        self.setup = replace(listed, sections=tuple(self.sections.values()), commandant=commandant)

    def _add(self, member: Member, roll: Roll, place: Point, *, is_head: bool) -> None:
        """A column has one commandant, so any other stays behind. A corporal stands in where no leader is fit."""
        spares = (f"{letter}{digit}" for letter in "LM" for digit in range(1, 10))
        unit = next(each for each in (roll.id, *spares) if each not in self._ids)
        self._ids.add(unit)
        first = int(roll.commandant is not None)
        for at, veteran in enumerate(roll.veterans):
            if veteran.health == "fit" and (at >= first or is_head):
                self.leaders[member.key, at] = self._distinct(veteran)
        own = [leader for (key, at), leader in self.leaders.items() if key == member.key and at >= first]
        leaders = tuple(own) or (Leader("Acting", f"Corporal {len(self.sections) + 1}", 1),)
        self.sections[member.key] = SectionSpec(
            unit, member.name or unit, place, max(1, roll.men), leaders, roll.groups, roll.figure, roll.arms
        )

    def _distinct(self, veteran: Veteran) -> Leader:
        """Each leader's card is told by his rank and name."""
        taken = set(map(str, self.leaders.values()))
        names = (veteran.name if number == 1 else f"{veteran.name[:36]} {number}" for number in count(1))
        name = next(name for name in names if f"{veteran.rank} {name}" not in taken)
        return Leader(veteran.rank, name, veteran.rating, veteran.conscience)


def _places(listed: Setup, rolls: list[Roll]) -> Iterator[Point]:
    """A section starts where the scenario puts one with its id, or else at another's place, or on the baseline."""
    free = {spec.id: spec.at for spec in listed.sections}
    own = [free.pop(roll.id, None) for roll in rolls]
    baseline = [(float(x), 1.0) for x in range(2, listed.width, 4)]
    baseline.sort(key=lambda place: (any(abs(place[0] - spec.at[0]) < 3 for spec in listed.sections), place))
    others = iter([*free.values(), *baseline])
    return (place or next(others) for place in own)
