"""The things that edits can name. A GM may name what is hidden, and what has left the table."""

from functools import lru_cache

from engine.core.commands.names import Named, Names
from engine.core.commands.notation import Slots
from engine.core.commands.slots.places import Place, take_point
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import TOTAL, Keyword, Listed, Name, Number, side_slot
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.hidden_enemy.model.board import ENEMY_SIDE
from engine.games.hidden_enemy.model.ground import SQUARE, Ground
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import GUARD, RIFLEMEN, Fugitive, Group, Kind, Section, Wounded
from engine.games.hidden_enemy.orders.names import departed, with_departed
from engine.games.hidden_enemy.orders.slots import take_square
from engine.games.hidden_enemy.rules.damage import Wound
from engine.games.hidden_enemy.rules.movement import show_accomplice
from engine.games.hidden_enemy.scenario.schema import Commandant
from engine.geometry.table import Point

Anyone = Section | Group | Wounded | Fugitive | Commandant
MOST_AT_ONCE = 99


def unseen_garrison(state: State) -> dict[str, Kind]:
    """Those who will man the walls when the compound is seen."""
    secrets, seen = state.secrets, [each for each in state.fugitives.values() if each is not state.chief]
    has_riflemen = secrets.accomplice_nerve and all(each.is_inside for each in seen)
    present = ((GUARD, Kind.GUARD, secrets.guard), (RIFLEMEN, Kind.RIFLEMEN, has_riflemen))
    return {unit: kind for unit, kind, is_there in present if is_there and not state.garrison_seen}


def everyone(state: State) -> list[Named]:
    """All but those that have left the game for good."""
    setup = state.setup
    others: dict[str, Section | Wounded] = {**state.broken, **state.reserves, **state.sections, **state.wounded}
    return [
        *(Named(each.id, each.name) for each in others.values()),
        *(_group(each.id, each.name, each.kind, each.alias) for each in (state.scattered | state.all_groups).values()),
        *(_group(unit, kind.value, kind, "") for unit, kind in unseen_garrison(state).items()),
        Named(setup.commandant.id, str(setup.commandant.leader)),
        Named(state.chief.id, state.chief.name, ("compound",)),
        *(Named(each.id, each.name) for each in [setup.enemy.accomplice] if each),
    ]


def _group(unit: str, name: str, kind: Kind, alias: str) -> Named:
    return Named(
        unit, name.removeprefix("the "), ("all", "groups", kind.value), (alias,) if alias != unit and alias else ()
    )


def names_for_gm(state: State) -> Names:
    return _names(tuple(everyone(state)), tuple((departed(state) | state.secrets.departed).items()))


@lru_cache(maxsize=2)
def _names(named: tuple[Named, ...], gone: tuple[tuple[str, str], ...]) -> Names:
    """The grammar asks for them many times in one line."""
    return Names(with_departed(list(named), dict(gone)))


def find(state: State, unit: str) -> Anyone:
    """One that is in play, seen or not. The accomplice is put on the table."""
    if found := state.marker(unit) or state.secrets.ambushes.get(unit):
        return found
    if unit == state.setup.commandant.id:
        return state.setup.commandant
    if gone := state.broken.get(unit) or state.scattered.get(unit):
        raise OrderError(f"That is {gone.name}, who broke. `repair {unit}` brings them back.")
    if held := state.reserves.get(unit):
        raise OrderError(f"That is {held.name}, held off the table. Give `reveal {unit}` first.")
    if unit in unseen_garrison(state):
        raise OrderError("The walls are not manned yet. Give `reveal compound` first, or set `guard 8` in secret.")
    if not (spec := state.setup.enemy.accomplice) or unit != spec.id:
        raise OrderError(f"{unit} has left the game.")
    if accomplice := show_accomplice(state):
        return accomplice
    raise OrderError(f"He is not in this game. `add enemy {unit} hidden` puts him in the compound.")


def sides(state: State) -> dict[str, str]:
    return {state.side: state.side_name or state.side, ENEMY_SIDE: f"{state.chief.name}'s men"}


def take_place(ground: Ground, words: Words) -> Point | None:
    """A square, the compound, or inches from the bottom left corner."""
    if words.accept("compound"):
        return ground.compound.centre
    square = take_square(ground, words)
    return ground.spot(square) if square else take_point(ground.table, words)


def spell_place(ground: Ground, place: Point) -> str:
    square = ground.square_of(place)
    return square if ground.spot(square) == place else f"{place[0]:g},{place[1]:g}"


def _squares(state: State) -> list[str]:
    table = state.ground.table
    points = ((x, y) for x in range(0, int(table.right), SQUARE) for y in range(0, int(table.top), SQUARE))
    return [state.ground.square_of(point) for point in points]


def _leaders(state: State) -> dict[str, str]:
    """Each rank and name, for the edit to look up in the section that it names."""
    sections = (*state.sections.values(), *state.broken.values())
    leaders = (state.setup.commandant.leader, *(leader for section in sections for leader in section.spec.leaders))
    texts = (text for leader in leaders for text in (leader.name, leader.rank, str(leader)))
    return {text: text for text in ("leader", "leaders", *texts)}


SLOTS: Slots = {
    "unit": Unit[State]("a unit", lambda state: Pool(names_for_gm(state))),
    "side": side_slot(sides),
    "place": Place[State, Point](
        lambda state, words: take_place(state.ground, words),
        lambda state, place: spell_place(state.ground, place),
        offer=_squares,
    ),
    "n": Number("the amount", 1, MOST_AT_ONCE, offer=(1, 2, 3)),
    "total": TOTAL,
    "wound": Keyword("a wound", {"dead|killed": Wound.DEAD, "wounded": Wound.BAD, "walking [wounded]": Wound.LIGHT}),
    "leader": Listed("a leader", _leaders),
    "name": Name(until=("hidden",)),
}
