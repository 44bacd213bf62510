"""Reads the commonest lines of a stored draft without the parser. A large battle resolves dozens in each phase."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from engine.core.commands.names import Found
from engine.core.commands.patterns import Bound
from engine.core.commands.reading.lines import Line
from engine.core.commands.verbs import Clause, Verb
from engine.games.battletech.model.board import GRID
from engine.games.battletech.model.mech import Mode, Twist
from engine.games.battletech.model.view import Step
from engine.games.battletech.orders.mechs import MechOrder
from engine.games.battletech.orders.slots import SLOTS
from engine.games.battletech.orders.weapons import WeaponChoice

_LINES = {
    Step.MOVE: {
        "go": r"(?:(?P<mode>walk|run|jump)|go) to (?P<route>[0-9]{4})(?: facing (?P<compass>[NS][EW]?))?",
        "stay": "stay put",
    },
    Step.COMBAT: {
        "fire weapons": r"fire (?P<weapons>W[1-9][0-9]?(?: W[1-9][0-9]?){0,30}) at (?P<target>\w+)",
        "hold fire": "hold fire",
        "twist": "twist (?P<twist>left|right)",
        "fire": r"fire (?P<target>\w+)",
        "kick": r"kick (?P<victim>\w+)",
    },
}
"""By the phase and the verb."""
_VALUES: dict[str, Callable[[str], Any]] = {
    "mode": Mode,
    "twist": Twist,
    "route": lambda text: (GRID.parse(text),),
    "weapons": lambda text: tuple(map(WeaponChoice, text.split())),
}


def shortcut(verbs: tuple[Verb, ...]) -> Callable[[MechOrder, str], Line]:
    named = {verb.name: verb for verb in verbs if verb.help}
    lines = {step: [(named[name], re.compile(form)) for name, form in each.items()] for step, each in _LINES.items()}

    def read(order: MechOrder, text: str) -> Line:
        unit, _, rest = text.partition(" ")
        for verb, pattern in lines.get(order.view.step, ()) if unit in order.commanded else ():
            if (found := pattern.fullmatch(rest)) and _is_on_the_map(order, found.groupdict()):
                return (Clause(verb, tuple(_bound(found.groupdict())), (Found(unit, False),)),)
        return ()

    return read


def _is_on_the_map(order: MechOrder, parts: dict[str, str]) -> bool:
    """Anything else is left to the parser, which words the refusal."""
    view = order.view
    if unit := parts.get("target") or parts.get("victim"):
        return unit in view.mechs and view.mechs[unit].is_active and view.mechs[unit].side != view.side
    return "route" not in parts or GRID.parse(parts["route"]) in view.board.cells


def _bound(parts: dict[str, str]) -> Iterator[Bound]:
    for name, text in parts.items():
        if text:
            yield Bound(name, _VALUES.get(name, str)(text), SLOTS[name], tuple(text.lower().split()))
