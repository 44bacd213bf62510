"""Lobby edits that name the sides, and the armies and their commanders."""

import re

from msgspec.structs import replace

from engine.core.commands.words import key_of, name_words
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.core.scenario.references import find_side
from engine.core.scenario.schema import Side
from engine.games.freeform.model.state import State
from engine.games.freeform.model.text import as_name
from engine.games.freeform.scenario.armies import COURIER_STRIDES, check_sides, new_id

NO_AIM = "As the GM tells you."
_PLACEHOLDERS = ("blue", "red")


class Lobby(State, kw_only=True):
    briefing: str
    entries: dict[str, Side]
    """The scenario's own, by side."""


def _names(text: str) -> list[str]:
    parts = re.split(r"[,;|\t]", text) if re.search(r"[,;|\t]", text) else re.split(r" and | vs?\.? ", text)
    typed = [part for part in parts if part.strip()]
    return [as_name(re.sub(r"^\s*and ", "", part).rstrip(". "), "A side's name") for part in typed]


def name_sides(lobby: Lobby, text: str) -> str:
    """A side that is named again keeps all that it has. If as many are named as before, the others are renamed."""
    names = _names(text if re.search(r"[,;|\t]| and | vs?\.? ", text) else ",".join(text.split()))
    before = [find_side(lobby.sides, name) for name in names]
    spare = [side for side in lobby.sides if side not in before] if len(names) == len(lobby.sides) else []
    sides: dict[str, Side] = {}
    heirs = {}
    for name, old in zip(names, before, strict=True):
        side = old or new_id(name, {*sides, *filter(None, before)})
        if side in sides or name_words(name) in (name_words(each.name) for each in sides.values()):
            raise OrderError(f"{name} is named twice.")
        if forerunner := old or (spare.pop(0) if spare else None):
            heirs[forerunner] = side
        sides[side] = replace(lobby.entries[forerunner], id=side, name=name) if forerunner else Side(side, name, NO_AIM)
    _adopt(lobby, list(sides.values()), heirs)
    return f"The sides are {listed(names)}."


def name_army(lobby: Lobby, text: str) -> str:
    """It takes the place of the army or side of that name, or else of a blank map's Blue or Red."""
    typed, _, rest = text.partition(":")
    if not (names := _names(rest)):
        raise OrderError("Name the army and its commanders, the chief first: `army North: Adler, Brandt, Claus`.")
    army, entries = as_name(typed, "An army's name"), lobby.entries
    in_use = {each.side for each in lobby.counters.values()} | {find_side(lobby.sides, name) for name in names}
    spare = [side for side in _PLACEHOLDERS if side in entries and side not in in_use and not entries[side].army]
    old = [side for side in entries if key_of(lobby.army_name(side)) == key_of(army)] or spare[:1]
    model = entries[old[0]] if old else Side("", "", NO_AIM)
    members: dict[str, Side] = {}
    for name in names:
        side = find_side(lobby.sides, name) or new_id(name, {*entries, *members})
        members[side] = replace(entries.get(side) or Side(side, name, model.aim), army=army, colour=model.colour)
    if len(members) < len(names):
        raise OrderError("A commander is named twice.")
    order = [each for side in entries for each in (members if side in old[:1] else [side] if side not in old else [])]
    kept = [side for side in order if old or side not in members] + ([] if old else list(members))
    heirs = {side: side for side in kept}
    if old and not model.army:
        heirs.setdefault(old[0], next(iter(members)))
    if not lobby.armies:
        lobby.halts, lobby.courier_speed = "sight", lobby.courier_speed or COURIER_STRIDES * lobby.board.stride
    _adopt(lobby, [members.get(side) or entries[side] for side in dict.fromkeys(kept)], heirs)
    return f"{army} is led by {listed(names)}. `commander {names[0]} at PLACE` puts one on the map."


def _adopt(lobby: Lobby, sides: list[Side], heirs: dict[str, str]) -> None:
    _hand_over(lobby, heirs)
    lobby.entries, lobby.sides = {side.id: side for side in sides}, {side.id: side.name for side in sides}
    lobby.armies = {side.id: side.army for side in sides if side.army}
    lobby.superiors = {side: above for side, above in lobby.superiors.items() if side in lobby.allies(above)[1:]}
    check_sides(lobby)


def _hand_over(state: State, heirs: dict[str, str]) -> None:
    def passed_on(sides: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(heirs[side] for side in sides if side in heirs)

    for each in state.counters.values():
        if each.side in state.sides and each.side not in heirs:
            raise OrderError(
                f"{state.sides[each.side]} still has {each.title}. Remove it, or `set {each.id} side SIDE`."
            )
        state.counters[each.id] = replace(each, side=heirs.get(each.side, each.side), shown_to=passed_on(each.shown_to))
    kept = [each for each in state.markers if not each.shown_to or passed_on(each.shown_to)]
    state.markers = [replace(each, shown_to=passed_on(each.shown_to)) for each in kept]
    state.scores = {heirs[side]: points for side, points in state.scores.items() if side in heirs}
