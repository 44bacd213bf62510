"""The names that orders may use."""

import re

from engine.core.commands.names import Named, Names
from engine.core.commands.words import key_of
from engine.games.hidden_enemy.model.units import GUARD, LETTERS, RIFLEMEN, Kind
from engine.games.hidden_enemy.model.view import View

_RESERVED = re.compile(rf"[{LETTERS}]|[WXZ]\d+|{GUARD}|{RIFLEMEN}|compound|", re.IGNORECASE)


def is_reserved(name: str) -> bool:
    """Whether it reads as nothing, as the compound, or as an id that the game gives out."""
    return _RESERVED.fullmatch(key_of(name)) is not None


def names_of(view: View) -> Names:
    everyone = ("all", "everyone", "sections")
    named = [Named(each.id, each.name, (*everyone, *each.spec.nicknames)) for each in view.sections.values()]
    commandant, chief = view.setup.commandant, view.chief
    named.append(Named(commandant.id, str(commandant.leader)))
    for group in view.groups.values():
        # Once smoke has been seen through, players go on calling it smoke.
        old_name = (f"smoke {group.id}",) * (group.kind is Kind.BAND)
        named.append(Named(group.id, group.name.removeprefix("the "), old_name))
    named += [Named(each.id, each.name) for each in view.wounded.values()]
    named += [Named(each.id, each.name, ("compound",) * (each is chief)) for each in view.fugitives.values()]
    return Names(named)
