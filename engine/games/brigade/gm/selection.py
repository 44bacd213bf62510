"""The stands that an edit names: one, a company's, an HQ's own or a whole battalion's, of either side."""

from msgspec import Struct

from engine.core.commands.edits import take_unit
from engine.core.commands.names import Named, Names
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.brigade.model.force import Force, Headquarters
from engine.games.brigade.model.pieces import Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.orders.vocabulary import is_contact

WHOLE = " battalion"
"""After an HQ's id, it means all its companies too."""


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


def take_selection(state: State, words: Words) -> Selection:
    unit = _take_id(state, words)
    own = unit.removesuffix(WHOLE)
    side, force = next((side, force) for side, force in state.forces.items() if own in force.ids)
    if unit != own:
        stands = [stand for stand in force.stands.values() if stand.hq == own]
        return Selection(force.hqs[own].name, side, force, stands, force.hqs[own])
    stands = [stand for stand in force.stands.values() if unit in (stand.id, stand.company)]
    return Selection(unit, side, force, stands, force.hqs.get(unit))


def _take_id(state: State, words: Words) -> str:
    """No two units share an id, though one may be another's name."""
    if is_contact(words.peek()):
        raise OrderError("Each side has its own numbers for contacts. Give the stand's id, as on the true map.")
    names = Names(named for force in state.forces.values() for named in _named(force))
    if names.leading(words.rest) == 1 and any(words.peek().upper() in force.ids for force in state.forces.values()):
        return words.take().upper()
    return take_unit(names, words)


def _named(force: Force) -> list[Named]:
    return [
        *(Named(hq.id, f"{hq.name} HQ") for hq in force.hqs.values()),
        *(Named(hq.id + WHOLE, hq.name) for hq in force.hqs.values() if not hq.is_brigade),
        *(Named(company.id, company.name) for company in force.companies.values()),
        *(Named(unit, unit) for unit in force.stands if unit not in force.hqs),
    ]
