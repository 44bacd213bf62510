"""The stands that an edit names: one, a company's, an HQ's own or a whole battalion's, of either side."""

from msgspec import Struct

from engine.core.commands.names import Named, Names
from engine.core.commands.slots.units import Pool
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Headquarters
from engine.games.brigade.model.names import WHOLE, is_contact, removed_units
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State


class Selection(Struct, frozen=True):
    name: str
    side: str
    force: Force
    stands: list[Stand]
    """The dispersed too."""
    hq: Headquarters | None
    """If it is an HQ or a battalion."""

    def living(self) -> list[Stand]:
        if not self.stands:
            raise OrderError(f"{self.name} is off the table, and has no stand.")
        if not (stands := [stand for stand in self.stands if not stand.is_dispersed]):
            raise OrderError(f"{self.name} is dispersed. `repair {self.name}` brings it back.")
        return stands

    def with_riders(self) -> list[Stand]:
        ids, stands = {stand.id for stand in self.stands}, self.force.stands.values()
        return [each for each in stands if each.id in ids or (each.aboard and each.carrier in ids)]

    def on_table(self) -> list[Stand]:
        living = self.living()
        if not (stands := [stand for stand in living if not stand.aboard]):
            raise OrderError(f"{self.name} is aboard {living[0].carrier}. Name that, or `move` it to set it down.")
        return stands


def _named(force: Force) -> list[Named]:
    return [
        *(Named(hq.id, f"{hq.name} HQ") for hq in force.hqs.values()),
        *(Named(hq.id + WHOLE, hq.name) for hq in force.hqs.values() if not hq.is_brigade),
        *(Named(company.id, company.name) for company in force.companies.values()),
        *(Named(unit, unit) for unit in force.stands if unit not in force.hqs),
    ]


def select(state: State, unit: str) -> Selection:
    own = unit.removesuffix(WHOLE)
    side, force = next((side, force) for side, force in state.forces.items() if own in force.ids)
    if unit != own:
        stands = [stand for stand in force.stands.values() if stand.hq == own]
        return Selection(force.hqs[own].name, side, force, stands, force.hqs[own])
    stands = [stand for stand in force.stands.values() if unit in (stand.id, stand.company)]
    return Selection(unit, side, force, stands, force.hqs.get(unit))


def unit_pool(state: State) -> Pool:
    """No two units share an id, though one may be another's name."""
    present = [named for force in state.forces.values() for named in _named(force)]
    gone = [named for force in state.forces.values() for named in removed_units(force)]
    return Pool(Names([*present, *gone]), dict.fromkeys(each.id for each in present), "{} has been removed.".format)


def refuse_contact(state: State, words: Words) -> None:
    if is_contact(words.take()):
        raise OrderError("Each side has its own numbers for contacts. Give the stand's id, as on the true map.")
