"""How far a player has got in the panel. It travels in ids and in menus' values, so nothing is remembered."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from bot.referee.callers import RefusedError
from engine.core.pointing.menus import Menus

WHOLE_SIDE, EVERYONE, UNORDERED = "*", "#all", "#rest"
"""Besides these, `who` is an id, `#2` for a named group, or `+0.1d` for some units by their places in the list."""


class Screen(StrEnum):
    LIKELY = ""
    """The likeliest orders of `who`, or with nobody picked those of the first unit that has none."""
    NEXT = "n"
    """The same for the next unit after `who`."""
    DRAFT = "d"
    MORE = "m"
    SEVERAL = "s"
    COLUMN = "c"
    """`place` is the number of a column, and a row is still to be picked."""
    PLACE = "p"
    """`place` is a place, a unit's id, or `@2` for a landmark."""


class Pick(Struct, frozen=True):
    who: str = ""
    screen: Screen = Screen.LIKELY
    place: str = ""
    turned: str = ""
    """Which long menu has been turned, by a letter, and to where."""
    order: str = ""
    """The token of the order to give."""

    def __str__(self) -> str:
        return "|".join((self.who, self.screen, self.place, self.turned, self.order))

    @classmethod
    def parse(cls, *texts: str) -> "Pick":
        """Several are the units that were ticked in one menu."""
        try:
            picks = [cls(who, Screen(screen), *rest) for who, screen, *rest in (text.split("|", 4) for text in texts)]
            return picks[0] if len(picks) == 1 else cls(some([at for each in picks for at in _places(each.who)]))
        except ValueError:
            raise RefusedError("That menu is no longer in use, so nothing was changed. Open `/orders` again.") from None

    def start_of(self, menu: str) -> int | None:
        return int(self.turned[1:]) if self.turned[:1] == menu and self.turned[1:].isdecimal() else None

    def units(self, menus: Menus, ordered: set[str]) -> list[str]:
        """Those of the player's units that `who` means."""
        ids = [unit.id for unit in menus.units]
        if self.who in ids:
            return [self.who]
        if self.who.startswith("+"):
            return [ids[at] for at in _places(self.who) if at < len(ids)]
        if self.who in (EVERYONE, UNORDERED):
            return [unit for unit in ids if self.who == EVERYONE or unit not in ordered]
        return next((units for at, units in enumerate(menus.groups.values()) if self.who == f"#{at}"), [])


def some(places: Sequence[int]) -> str:
    """The `who` for the units at these places in the list, which lie within one menu's length of each other."""
    first = min(places)
    return f"+{first}.{sum(1 << at - first for at in set(places)):x}"


def _places(who: str) -> list[int]:
    first, _, mask = who[1:].partition(".")
    return [int(first) + at for at in range(32) if int(mask, 16) >> at & 1]
