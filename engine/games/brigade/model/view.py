"""What one viewer knows of the position."""

from collections.abc import Container, Iterable
from functools import cached_property

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.commands.words import name_words
from engine.games.brigade.model.battle import Army, Battle
from engine.games.brigade.model.force import Common, Force, Headquarters
from engine.games.brigade.model.pieces import Contact, in_sight
from engine.games.brigade.model.platoons import Arm

ARM_GROUPS = {Arm.ARMOUR: ("tanks", "armour"), Arm.CARRIER: ("mech",), Arm.RECON: ("recon",)}


class _ForceNames(Names):
    """Where only one unit can be meant, a battalion's name is its HQ."""

    def __init__(self, units: Iterable[Named], hqs: Iterable[Headquarters]) -> None:
        super().__init__(units)
        self._battalions = {name_words(hq.name): hq.id for hq in hqs}

    def one(self, text: str, prefer: Container[str] = ()) -> str:
        return self._battalions.get(name_words(text[:100])) or super().one(text, prefer)


class View(Struct, dict=True):
    battle: Battle
    turn: int
    is_over: bool
    common: Common
    side: str
    """Empty for the public."""
    force: Force
    contacts: dict[str, Contact]
    owners: dict[str, str] = {}
    """Each stand's side, in the GM's view alone, whose `force` holds both."""

    @property
    def army(self) -> Army:
        return self.battle.armies[self.side]

    @property
    def may_deploy(self) -> bool:
        return self.turn == 1 and self.army.zone is not None

    @cached_property
    def spotted(self) -> list[Contact]:
        return in_sight(self.contacts.values())

    @cached_property
    def names(self) -> Names:
        force = self.force
        named = [Named(hq.id, f"{hq.name} HQ", ("all", hq.name)) for hq in force.hqs.values()]
        arms = {stand.company: stand.platoon.arm for stand in reversed(force.stands.values())}
        for company in force.companies.values():
            groups = ("all", force.hqs[company.hq].name, *ARM_GROUPS.get(arms[company.id], ()))
            named.append(Named(company.id, company.name, groups))
        singles = [stand.id for stand in force.stands.values() if stand.id != stand.company]
        return _ForceNames([*named, *(Named(unit, unit) for unit in (*singles, *self.contacts))], force.hqs.values())
