"""Spending between battles. Each function takes the berths of one player, whose purses are one budget."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engine.core.campaign.state import Berth
from engine.core.errors import OrderError
from engine.core.forces.contract import AnyForces, Work
from engine.core.forces.fielding import is_fit
from engine.core.forces.members import Member

Berths = Sequence[Berth]
MOST_JOBS = 60
"""For one member, between two battles."""


def funds(berths: Berths) -> int:
    return sum(berth.purse for berth in berths)


def pay(berths: Berths, amount: int) -> None:
    """In equal shares. A negative amount is taken out, and must not be more than there is."""
    total = funds(berths) + amount if amount < 0 else amount
    for at, berth in enumerate(berths):
        berth.purse = (0 if amount < 0 else berth.purse) + total // len(berths) + (at < total % len(berths))


def offers(forces: AnyForces, berth: Berth) -> list[Work]:
    return forces.work(berth.member) if len(berth.bought) < MOST_JOBS else []


def buy(forces: AnyForces, berths: Berths, berth: Berth, work: Work) -> None:
    """Raises OrderError if it costs too much."""
    if work.cost > funds(berths):
        raise OrderError(f"“{work.label}” costs {work.cost:,} {forces.points}, and you have {funds(berths):,}.")
    pay(berths, -work.cost)
    berth.before, berth.spent = berth.before or berth.member, berth.spent + work.cost
    berth.member = forces.priced(replace(work.after, key=berth.member.key))
    berth.bought.append(work.label)


def take_back(berths: Berths) -> None:
    """Undo all that has been bought since the last battle."""
    for berth in berths:
        berth.member, berth.purse = berth.before or berth.member, berth.purse + berth.spent
        berth.settle()


def spend(forces: AnyForces, berths: Berths) -> None:
    """The default: field every member, then mend them turn about, and buy skills only if nothing else is owed."""
    _buy_each(forces, berths, lambda member, work: not is_fit(member) and _helps_to_field(member, work))
    _buy_each(forces, berths, lambda member, work: work.kind != "skill" and is_fit(member))
    if all(is_fit(berth.member) for berth in berths):
        _buy_each(forces, berths, lambda _, work: work.kind == "skill")


def make_good(forces: AnyForces, berth: Berth) -> None:
    """All the work but skills, for nothing. What was bought before can no longer be taken back."""
    on_the_house = Berth(berth.member, 10**12)
    _buy_each(forces, [on_the_house], lambda _, work: work.kind != "skill")
    berth.member = on_the_house.member
    berth.settle()


def cost_to_field(forces: AnyForces, member: Member) -> int:
    """What the first offers come to that make a member fit again."""
    cost = 0
    for _ in range(MOST_JOBS):
        if is_fit(member) or not (work := next((w for w in forces.work(member) if _helps_to_field(member, w)), None)):
            break
        cost, member = cost + work.cost, work.after
    return cost


def _helps_to_field(member: Member, work: Work) -> bool:
    def faults(each: Member) -> int:
        return each.lost + bool(each.pilot and each.pilot.dead)

    return faults(work.after) < faults(member)


def _buy_each(forces: AnyForces, berths: Berths, is_wanted: Callable[[Member, Work], bool]) -> None:
    waiting = list(berths)
    while waiting:
        berth = waiting.pop(0)
        affordable = (work for work in offers(forces, berth) if work.cost <= funds(berths))
        if work := next((work for work in affordable if is_wanted(berth.member, work)), None):
            buy(forces, berths, berth, work)
            waiting.append(berth)
