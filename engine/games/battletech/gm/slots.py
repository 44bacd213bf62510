"""What fills the gaps in edits, and what each offers for the GM's examples."""

from collections.abc import Iterator

from engine.core.commands.notation import Slots
from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many
from engine.core.commands.slots.places import Compass, Place, take_hex
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Custom, Keyword, Listed, Name, Number, side_slot
from engine.games.battletech.gm.consistency import all_mechs
from engine.games.battletech.gm.forces import design_spellings
from engine.games.battletech.gm.hit_locations import MOST_POINTS, take_aim
from engine.games.battletech.gm.terrain import KINDS, MOST_CF, MOST_LEVELS, SYNONYMS
from engine.games.battletech.model.board import COMPASS, ahead, label
from engine.games.battletech.model.names import names_of
from engine.games.battletech.model.state import State
from engine.games.battletech.scenario.schema import WORST_SKILL

_AIMS = ("2", "5 left arm", "10 right torso", "20 center torso", "1 pilot", "5 heat", "engine", "left hip", "W1")


class _Mech(Unit[State]):
    """The longest whole name wins, so that in `damage Stinger 2 left arm` the 2 is part of the name."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        yield from sorted(super().readings(reader, at), key=lambda each: (each[1], -each[0]))[:1]


def _pool(state: State) -> Pool:
    mechs = all_mechs(state)
    names = names_of(mechs.values(), state.former_ids, state.former_names, {})
    return Pool(names, mechs, lambda unit: f"{names.name_of(unit)} has been removed.")


def _near_mechs(state: State) -> list[str]:
    near = (ahead(mech.at, way) for mech in state.active() for way in range(6))
    return [label(place) for place in near if place in state.board.cells] or [label((1, 1))]


def river_examples(state: State) -> list[str]:
    hideout = state.secrets[state.battle.ambush.side].hideout if state.battle.ambush else None
    if hideout is None:
        return []
    return [f"river {label((max(1, hideout[0] + sway), state.board.grid.rows))}" for sway in range(-3, 4)]


_PLACE = Place(lambda state, words: take_hex(state.board.grid, words), lambda _, place: label(place), offer=_near_mechs)
SLOTS: Slots = {
    "unit": _Mech("a 'Mech", _pool),
    "side": side_slot(lambda state: state.battle.sides),
    "design": Listed("a design", design_spellings),
    "place": _PLACE,
    "hexes": Many(_PLACE),
    "facing": Compass(COMPASS),
    "skill": Number("a skill", 0, WORST_SKILL, offer=(3, 4, 5)),
    "name": Name(until=("gunnery", "piloting", "hidden", "facing")),
    "what": Custom("points, a location or equipment", lambda _, words: take_aim(words), offer=lambda _: _AIMS),
    "points": Number("the points", 1, MOST_POINTS),
    "kind": Keyword("a kind of ground", {"|".join((name, *SYNONYMS.get(name, ()))): name for name in KINDS}),
    "depth": Number("the depth", 1, MOST_LEVELS),
    "height": Number("the height", 0, MOST_LEVELS, offer=(1, 2, 3)),
    "cf": Number("the CF", 1, MOST_CF, offer=(15, 40, 90)),
    "level": Number("the level", -MOST_LEVELS, MOST_LEVELS, offer=(0, 1, 2)),
}
