"""Reads the commonest lines of a stored draft without the parser, which a large fleet's draft would wait for."""

import re
from collections.abc import Callable
from typing import Any

from engine.core.commands.names import Found
from engine.core.commands.patterns import Bound
from engine.core.commands.reading.lines import Line
from engine.core.commands.verbs import Clause, Verb
from engine.games.full_thrust.orders.roster import FleetOrder
from engine.games.full_thrust.orders.slots import Wish
from engine.games.full_thrust.orders.stages import stage_of
from engine.games.full_thrust.orders.system_slots import Picked

Said = tuple[str, dict[str, Any]]
"""A verb's name, and its values."""
_N = "[1-9][0-9]?"
_HELM = re.compile(rf"(?:([PS])({_N}))?([+-]{_N})?")
_BURN = re.compile(rf"(TP|TS|MD|PP|PS|PR)({_N})")
_FIRE = re.compile(r"fire (?:((?:(?:B[1-4]|PT|SUB)[1-9] )+)at )?(\w+)")
_SALVO = re.compile(rf"({_N}) at (\w+)")


def shortcut(verbs: tuple[Verb, ...]) -> Callable[[FleetOrder, str], Line]:
    named = {verb.name: verb for verb in reversed(verbs)}

    def read(order: FleetOrder, text: str) -> Line:
        unit, _, rest = text.partition(" ")
        if not (order.view.battle.is_fleet_book and unit in order.commanded and rest):
            return ()
        said = _mission(order, rest) if unit in order.view.fighters else _helm(rest) or _combat(order, rest)
        if not all(named[name].is_for(stage_of(order.view)) for name, _ in said):
            return ()
        return tuple(
            Clause(named[name], _bound(values), None if index else (Found(unit, False),))
            for index, (name, values) in enumerate(said)
        )

    return read


def _bound(values: dict[str, Any]) -> tuple[Bound, ...]:
    return tuple(Bound(name, value, None, ()) for name, value in values.items())


def _helm(text: str) -> list[Said]:
    if text == "steady":
        return [("steady", {"what": "heading"})]
    if found := _HELM.fullmatch(text):
        way, points, change = found.groups()
        turn: list[Said] = [("turn", {"turn": int(points) * (1 if way == "S" else -1)})] if way else []
        return turn + ([("accelerate", {"change": int(change)})] if change else [])
    burns = [_burn(found[1], int(found[2])) for word in text.split(" ") if (found := _BURN.fullmatch(word))]
    return burns if len(burns) == text.count(" ") + 1 else []


def _burn(code: str, n: int) -> Said:
    if code[0] == "T":
        return "rotate", {"turn": n if code == "TS" else -n}
    return ("main drive", {"n": n}) if code == "MD" else ("push", {"n": n, "way": code[1]})


def _combat(order: FleetOrder, text: str) -> list[Said]:
    enemies = order.roster.enemies
    if (found := _FIRE.fullmatch(text)) and found[2] in enemies:
        return [("fire", {"enemy": (Found(found[2], False),), "weapons": tuple(map(Picked, (found[1] or "").split()))})]
    if (found := re.fullmatch(rf"keep ({_N}) from (\w+)", text)) and found[2] in enemies:
        return [("keep", {"enemy": (Found(found[2], False),), "distance": int(found[1])})]
    parts = [_SALVO.fullmatch(part) for part in text.removeprefix("launch ").split(", ")]
    wishes = [Wish(int(part[1]), targets=(Found(part[2], False),)) for part in parts if part and part[2] in enemies]
    is_launch = text.startswith("launch ") and len(wishes) == len(parts)
    return [("launch", {"salvo": wishes[0], "more": tuple(wishes[1:])})] if is_launch else []


def _mission(order: FleetOrder, text: str) -> list[Said]:
    (duty, _, unit), view = text.partition(" "), order.view
    named = (Found(unit, False),)
    if duty == "attack" and unit in order.roster.enemies:
        return [(duty, {"enemy": named})]
    if duty == "screen" and unit in order.roster.own:
        return [(duty, {"friend": named})]
    if duty == "intercept" and (foe := view.fighters.get(unit)) and foe.side != view.side and foe in view.groups():
        return [(duty, {"bandits": named})]
    return [(text, {})] if text in ("land", "intercept") else []
