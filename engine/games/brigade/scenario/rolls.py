"""A company as a force file holds it, and its price. The prices are our house rule."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from typing import Annotated

from msgspec import Meta, json
from msgspec.structs import replace

from engine.core.errors import ScenarioError
from engine.core.forces.contract import Work
from engine.core.forces.members import Member
from engine.core.reports.prose import listed
from engine.core.scenario.forms import read_form
from engine.games.brigade.model.odds import DISPERSED, RESULTS
from engine.games.brigade.model.platoons import Arm, Platoon, Trait
from engine.games.brigade.scenario.schema import Form, Stands

LONGEST_DESIGN = 100


class Roll(Form, frozen=True, kw_only=True):
    stands: Stands
    riders: str = ""
    damage: tuple[Annotated[int, Meta(ge=0, le=DISPERSED)], ...] = ()
    """The levels on each stand, riders last. Any that are left out are fresh."""
    platoons: Annotated[tuple[Platoon, ...], Meta(max_length=7)]
    """The figures of each kind that it has."""

    def kinds(self) -> list[Platoon]:
        """Of each stand, riders last."""
        known = {each.name: each for each in self.platoons}
        if len(known) < len(self.platoons):
            raise ScenarioError("Two of its `platoons` have the same name.")
        if missing := [name for name in (*self.stands, self.riders or self.stands[0]) if name not in known]:
            raise ScenarioError(f"Its `platoons` have no figures for “{missing[0][:20]}”.")
        kinds = [known[name] for name in self.stands]
        carriers = sum(each.arm is Arm.CARRIER for each in kinds)
        if self.riders and not (carriers and known[self.riders].on_foot):
            raise ScenarioError("Its `riders` must be infantry, with carriers to ride in.")
        return kinds + [known[self.riders] for _ in range(carriers) if self.riders]


def roll_of(member: Member) -> Roll:
    roll = read_form(deepcopy(member.data), Roll, ("data",))
    if (fresh := len(roll.kinds()) - len(roll.damage)) < 0:
        raise ScenarioError(f"Its `damage` has {len(roll.damage)} entries, for {len(roll.kinds())} stands.")
    return replace(roll, damage=roll.damage + (0,) * fresh)


def with_roll(member: Member, roll: Roll) -> Member:
    design = listed(f"{count} {name}" for name, count in Counter(roll.stands).items())
    hurt = Counter(sorted(filter(None, roll.damage)))
    return replace(
        member,
        design=(f"{design} with {roll.riders}" if roll.riders else design)[:LONGEST_DESIGN],
        price=_price(roll.kinds(), roll.damage),
        year=0,
        condition=", ".join(f"{count} {RESULTS[levels]}" for levels, count in hurt.items()),
        lost=member.lost or hurt[DISPERSED] == len(roll.damage),
        data=json.decode(json.encode(roll)),
    )


def priced(member: Member) -> Member:
    return with_roll(member, roll_of(member))


def work(member: Member) -> list[Work]:
    """Each costs what it adds to the price."""
    roll, member = roll_of(member), priced(member)
    rested = with_roll(member, replace(roll, damage=tuple(each * (each == DISPERSED) for each in roll.damage)))
    new = with_roll(replace(member, lost=False), replace(roll, damage=(0,) * len(roll.damage)))
    offers = []
    if rested != member and not member.lost:
        offers.append(Work("refit", "repair", "Refit its damaged stands", rested.price - member.price, rested))
    if new != rested:
        cost = new.price - (0 if member.lost else member.price)
        offers.append(Work("replace", "replace", "Bring it up to strength", cost, new))
    return offers


def _price(kinds: Sequence[Platoon], damage: Sequence[int]) -> int:
    """A level of damage takes off a third."""
    return sum(_worth(kind) * (DISPERSED - levels) // DISPERSED for kind, levels in zip(kinds, damage, strict=True))


def _worth(platoon: Platoon) -> int:
    large = Trait.LARGE in platoon.traits
    fire = sum((dice + large) * reach for dice, reach in zip(platoon.attack, platoon.range, strict=True)) // 10
    others = platoon.speed + platoon.initiative + platoon.observation + len(platoon.traits)
    return fire + 4 * (platoon.defence + large) + others
