"""Companies that a side brings take the places of the scenario's own: their ids, battalions, posts and defences."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.forces.members import Member
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.names import bar_to_name
from engine.games.brigade.model.odds import DISPERSED
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.scenario.rolls import roll_of
from engine.games.brigade.scenario.schema import ArmyForm, CompanyForm, HqForm


def places_of(army: ArmyForm) -> dict[str, CompanyForm]:
    return {company.id.upper(): company for battalion in army.battalions for company in battalion.companies}


def allotted(army: ArmyForm, members: Sequence[Member]) -> dict[str, Member]:
    """By company id. Each takes its own place if that is there, or else one of its kind, or else any."""
    places, taken = places_of(army), dict[str, Member]()
    for likeness in (2, 1, 0):
        for member in (each for each in members if each not in taken.values()):
            kind = roll_of(member).stands[0]
            fits = (
                unit
                for unit, place in places.items()
                if unit not in taken and (True, place.stands[0] == kind, unit == member.key)[likeness]
            )
            if unit := next(fits, None):
                taken[unit] = member
    return taken


def with_companies(army: ArmyForm, members: dict[str, Member]) -> ArmyForm:
    """A battalion that gets none is left out. A company whose name would not do in an order has its place's."""
    units: list[CompanyForm | HqForm] = [*places_of(army).values(), *army.battalions, *filter(None, [army.brigade])]
    used = {key_of(word) for each in units for word in (each.id, each.name, f"{each.name} HQ")}
    used |= {key_of(f"{unit}{number}") for unit in members for number in range(1, 13)}

    def company(place: CompanyForm) -> CompanyForm:
        roll, name = roll_of(members[place.id.upper()]), members[place.id.upper()].name
        name = place.name if bar_to_name(name) or key_of(name) in used else name
        used.add(key_of(name))
        return replace(place, name=name, stands=roll.stands, riders=roll.riders)

    battalions = (
        replace(each, companies=tuple(company(place) for place in each.companies if place.id.upper() in members))
        for each in army.battalions
    )
    return replace(army, battalions=tuple(each for each in battalions if each.companies))


def carry_damage(force: Force, members: dict[str, Member]) -> None:
    """Stands that were dispersed stay away, so that nobody scores them again, and their riders walk."""
    for unit, member in members.items():
        for number, levels in enumerate(roll_of(member).damage, 1):
            force.stands[f"{unit}{number}"].damage = levels
    force.stands = {unit: stand for unit, stand in force.stands.items() if stand.damage < DISPERSED}
    for rider in (each for each in force.stands.values() if _is_stranded(force, each)):
        rider.carrier, rider.aboard, rider.rides = "", False, False


def _is_stranded(force: Force, stand: Stand) -> bool:
    return bool(stand.carrier) and stand.carrier not in force.stands
