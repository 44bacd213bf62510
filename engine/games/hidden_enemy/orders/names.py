"""Says which names orders may use, and whose each unit is."""

import re
from functools import partial

from engine.core.commands.names import Named, Names
from engine.core.commands.order import Roster
from engine.core.commands.words import key_of
from engine.games.hidden_enemy.model.board import Board
from engine.games.hidden_enemy.model.plan import Plan
from engine.games.hidden_enemy.model.units import GUARD, LETTERS, RIFLEMEN, Fugitive, Group, Kind, Section, Wounded
from engine.games.hidden_enemy.model.view import View
from engine.games.hidden_enemy.scenario.schema import Commandant, Leader

_RESERVED = re.compile(rf"[{LETTERS}]|[WXZ]\d+|{GUARD}|{RIFLEMEN}|compound|", re.IGNORECASE)
_NUMBERED = re.compile(r"(\d+)(?:st|nd|rd|th) (.+)")
_SHORT_RANKS = {
    "Commandant": ("Cdt", "Cmdt", "Commander", "Major"),
    "Captain": ("Capt", "Cpt", "Capitaine"),
    "Lieutenant": ("Lt", "Lieut"),
    "Sergeant": ("Sgt", "Sarge", "Sergent"),
}
_ANY_GROUP = ("groups", "bandits", "tribesmen", "brigands", "rebels", "raiders")
_NICKNAMES = {
    Kind.CHARGE: ("hordes", "crowds", "rabble", "chargers", "charging mob"),
    Kind.BAND: ("shooters", "gunmen", "warbands"),
    Kind.SMOKE: ("shooters", "gunmen", "gunsmoke"),
    Kind.SNIPER: ("marksman", "sharpshooters"),
    Kind.CANNON: ("guns", "artillery", "field gun"),
    Kind.GUARD: ("guards", "garrison", "defenders"),
}
"""What players call each kind of enemy."""


def is_reserved(name: str) -> bool:
    """Whether it reads as nothing, as the compound, or as an id that the game gives out."""
    return _RESERVED.fullmatch(key_of(name)) is not None


def names_of(view: View) -> Names:
    commandant = view.setup.commandant
    named = [*(_section(view, each) for each in view.sections.values()), _commandant(commandant)]
    named += [*map(_group, view.groups.values()), *(Named(each.id, each.name) for each in view.wounded.values())]
    named += [
        Named(each.id, each.name, ("compound",) if each is view.chief else ()) for each in view.fugitives.values()
    ]
    return Names(with_departed(named, departed(view) | {each.id: each.name for each in view.reserves.values()}))


def departed(board: Board) -> dict[str, str]:
    """The name of each unit that has been on the table and is not now."""
    once = {spec.id: spec.name for spec in board.setup.sections} | board.departed
    return {unit: name for unit, name in once.items() if not board.marker(unit)}


def with_departed(named: list[Named], gone: dict[str, str]) -> list[Named]:
    """A unit that is gone keeps its id, and its name too unless another has taken that."""
    taken = {key_of(text) for each in named for text in (each.id, each.name)} if gone else set()
    others = {unit: name for unit, name in gone.items() if key_of(unit) not in taken}
    return [*named, *(Named(unit, unit if key_of(name) in taken else name) for unit, name in others.items())]


def _commandant(commandant: Commandant) -> Named:
    return Named(commandant.id, str(commandant.leader), (), _short_titles(commandant.leader))


def _short_titles(leader: Leader) -> tuple[str, ...]:
    """Such as `Lt` and `Lt Pigéon`."""
    return tuple(title for rank in _SHORT_RANKS.get(leader.rank, ()) for title in (rank, f"{rank} {leader.name}"))


def _section(view: View, section: Section) -> Named:
    """It also answers to its leaders' ranks, and 2nd Legion to `legion 2` and `section 2`."""
    groups = ("all", "everyone", "sections", "column", section.spec.figure, *section.spec.nicknames)
    taken = {view.setup.commandant.leader.rank, *(each.name for each in view.sections.values())}
    leaders = [leader for leader in section.leaders if leader.rank not in taken]
    aliases = [title for leader in leaders for title in (leader.rank, *_short_titles(leader))]
    if numbered := _NUMBERED.fullmatch(section.name):
        aliases += [f"{word} {numbered[1]}" for word in (numbered[2], "section", "squad")]
    return Named(section.id, section.name, groups, tuple(aliases))


def _group(group: Group) -> Named:
    # Once smoke has been seen through, players go on calling it smoke.
    old_name = (f"smoke {group.id}",) if group.kind is Kind.BAND else ()
    groups = (group.kind.value, *old_name, *_NICKNAMES.get(group.kind, ()), *_ANY_GROUP)
    sizes = (f"{group.kind.value} of {group.men}", f"group of {group.men}", f"{group.men} man {group.kind.value}")
    return Named(group.id, group.name.removeprefix("the "), groups, sizes if group.men else ())


def roster(view: View, plan: Plan) -> Roster:
    own = {unit: unit for unit in (*view.sections, view.setup.commandant.id)}
    return Roster(names_of(view), own, [*view.groups, *view.fugitives], partial(describe, view), view.sections)


def describe(view: View, unit: str) -> str:
    """For a unit that is named where it does not fit."""
    first = next(iter(view.sections), view.setup.sections[0].id)
    match marker := view.marker(unit):
        case Section():
            return f"{marker.name} ({unit}) is a section of your own column."
        case Wounded():
            return f"{unit} are your own wounded, who cannot walk. Try `{first} tend {unit}`."
        case Group() | Fugitive():
            return (
                f"That is {marker.name}, of the enemy. Name a section and what it does, as in `{first} assault {unit}`."
            )
    if unit == view.setup.commandant.id:
        return f"{view.setup.commandant.leader} is your own commander."
    return f"{unit} is not on the table any more." if unit not in view.reserves else f"{unit} is held off the table."
