"""The units that can be named, by id, name, part of a name, or group."""

from collections.abc import Container, Iterable, Sequence
from functools import cached_property

from msgspec import Struct

from engine.core.commands.reading.mentions import Named as Named
from engine.core.commands.reading.mentions import NameIndex, index_of, key_for
from engine.core.commands.tokens import tokenise
from engine.core.commands.vocabulary import ARTICLES
from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed


class Found(Struct, frozen=True):
    """A unit that an order names."""

    id: str
    by_group: bool
    place: int = 0
    """Where in a list it was named. The members of a group share one place."""
    group: str = ""
    """The group that it was named by, as the game spells it."""


class Names:
    """Build it from a view, so that a hidden unit is answered just like one that does not exist."""

    def __init__(self, units: Iterable[Named]) -> None:
        self.units = list(units)

    @cached_property
    def index(self) -> NameIndex:
        return index_of(self.units)

    def name_of(self, unit: str) -> str:
        return next(each.name for each in self.units if each.id == unit)

    def one(self, text: str, prefer: Container[str] = ()) -> str:
        """The id of the one unit that all of this text names. Where it fits several, those in `prefer` win."""
        if unit := self.index.ids.get(key_for(text := text[:100].strip())):
            return unit
        if not (ids := self.index.named(text) or self._mentioned(text)):
            raise self.unknown(text)
        if len(ids := [unit for unit in ids if unit in prefer] or ids) > 1:
            raise self.question(text, ids)
        return ids[0]

    def question(self, typed: str, ids: Sequence[str]) -> OrderError:
        """Asks which of these was meant."""
        options = [f"{self.name_of(unit)} (`{unit}`)" for unit in ids[:8]]
        return OrderError(f"“{typed}” could be {listed(options, 'or')}. Say which.", ids[:8])

    def unknown(self, text: str) -> OrderError:
        typed = " ".join(tokenise(text[:100]).words)
        known = (word for unit in self.units for word in (unit.name, *unit.name.split(), *unit.groups))
        return OrderError(f"No unit or group is called “{typed}”.{did_you_mean(typed, known)}")

    def _mentioned(self, text: str) -> Sequence[str]:
        tokens = tokenise(text)
        starts = (0, 1) if tokens.words[1:] and tokens.words[0] in ARTICLES else (0,) if tokens.words else ()
        mentions = (each for start in starts for each in self.index.mentions(tokens, start, ()))
        return next((each.ids for each in mentions if each.end == len(tokens.words)), ())


def first_free(options: Iterable[str], taken: Iterable[str]) -> str:
    """The first new id or name that could not be read as one that is taken, or "" if there is none."""
    keys = set(map(key_of, taken))
    return next((option for option in options if key_of(option) not in keys), "")
