"""Finds units by id, name, unique part of a name, or group."""

from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import dropwhile, groupby

from msgspec import Struct

from engine.core.commands.mentions import Named as Named
from engine.core.commands.mentions import NameIndex, index_of
from engine.core.commands.words import key_of, name_words, singular_key
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean, listed

_JOINERS = (",", "and")
_EXCEPT = ("except", "but")
_ARTICLES = ("all", "the", "both", "my")
LIST_WORDS = _JOINERS + _EXCEPT


class Found(Struct, frozen=True):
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
    def _spellings(self) -> set[tuple[str, ...]]:
        return {name_words(text) for unit in self.units for text in (unit.id, unit.name)}

    @cached_property
    def _exact(self) -> dict[str, list[str]]:
        exact: dict[str, list[str]] = {}
        for unit in self.units:
            for key in {key_of(unit.id), key_of(unit.name)}:
                exact.setdefault(key, []).append(unit.id)
        return exact

    @cached_property
    def _groups(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for unit in self.units:
            for key in {singular_key(group) for group in unit.groups}:
                groups.setdefault(key, []).append(unit.id)
        return groups

    @cached_property
    def index(self) -> NameIndex:
        return index_of(self.units)

    def name_of(self, unit: str) -> str:
        return next(each.name for each in self.units if each.id == unit)

    def question(self, typed: str, ids: Sequence[str]) -> OrderError:
        """Asks which of these was meant."""
        options = [f"{self.name_of(unit)} (`{unit}`)" for unit in ids[:8]]
        return OrderError(f"“{typed}” could be {listed(options, 'or')}. Say which.", ids[:8])

    def leading(self, words: Sequence[str]) -> int:
        """How many of the first words are an id or a whole name, word for word: `GO at` is not Goat."""
        lengths = range(min(len(words), 8), 0, -1)
        return next((length for length in lengths if tuple(words[:length]) in self._spellings), 0)

    def one(self, text: str, prefer: Container[str] = ()) -> str:
        found = self._phrase(name_words(text[:100]), prefer)
        if len(found) > 1:
            raise self._ambiguous(text, [each.id for each in found])
        return found[0].id

    def select(self, words: Sequence[str], prefer: Container[str]) -> list[Found]:
        """Read a list such as `Spee, cruisers except Navare`.

        Where a name fits several units, those in `prefer` win. Others are returned for the caller to refuse.
        """
        cut = next((index for index, word in enumerate(words) if word in _EXCEPT), len(words))
        chosen: dict[str, Found] = {}
        for found in self._list(words[:cut], prefer):
            chosen.setdefault(found.id, found)
        if cut < len(words):
            for unit in self._exceptions(words[cut + 1 :], chosen, prefer):
                chosen.pop(unit, None)
        if not chosen:
            raise OrderError("That names no unit.")
        return list(chosen.values())

    def _exceptions(self, words: Sequence[str], chosen: Container[str], prefer: Container[str]) -> list[str]:
        left_out = list(self._list(words, prefer))
        if not left_out:
            raise OrderError("Say which unit to leave out.")
        for found in left_out:
            if found.id in prefer and found.id not in chosen and not found.by_group:
                name = next(unit.name for unit in self.units if unit.id == found.id)
                raise OrderError(f"{name} is not among those, so it cannot be left out. Put `except` last.")
        return [found.id for found in left_out]

    def _list(self, words: Sequence[str], prefer: Container[str]) -> Iterator[Found]:
        place = 0
        for is_joiner, phrase in groupby(words, _JOINERS.__contains__):
            for found in () if is_joiner else self._phrase(tuple(phrase), prefer):
                place += not found.by_group
                yield Found(found.id, found.by_group, place)
            place += 1

    def _phrase(self, words: Sequence[str], prefer: Container[str]) -> list[Found]:
        if found := self._match(words, prefer):
            return found
        # Among other names, a stray short word such as `an` must not pass for the start of one.
        if len(words) > 1 and all(len(word) > 2 or (word,) in self._spellings for word in words):
            singles = [self._match([word], prefer) for word in words]
            if all(found and not found[0].by_group for found in singles):
                return [found[0] for found in singles]
        typed = " ".join(words)
        known = (text for unit in self.units for text in (unit.name, *unit.name.split(), *unit.groups))
        raise OrderError(f"No unit or group is called “{typed}”.{did_you_mean(typed, known)}")

    def _match(self, words: Sequence[str], prefer: Container[str]) -> list[Found]:
        for by_group, ids in self._candidates(words):
            ids = [unit for unit in ids if unit in prefer] or ids
            if len(ids) > 1 and not by_group:
                raise self._ambiguous(" ".join(words), ids)
            if ids:
                return [Found(unit, by_group) for unit in ids]
        return []

    def _candidates(self, words: Sequence[str]) -> Iterator[tuple[bool, list[str]]]:
        """From the surest reading to the loosest, so that `Ngu` is Ngu and not Nguyen."""
        key = "".join(words)
        yield False, self._exact.get(key, [])
        yield True, self._groups.get(key.removesuffix("s"), [])
        group = "".join(dropwhile(_ARTICLES.__contains__, words))
        yield True, self._groups.get(group.removesuffix("s"), [])
        if len(key) >= 2:
            yield False, [unit.id for unit in self.units if set(words) <= set(name_words(unit.name))]
            yield False, [unit.id for unit in self.units if _begins_words(words, unit.name)]
        if len(key) >= 3 and not key[-1].isdigit():
            yield False, [unit.id for unit in self.units if key in key_of(unit.name)]

    def _ambiguous(self, typed: str, ids: Container[str]) -> OrderError:
        options = [f"{unit.name} (`{unit.id}`)" for unit in self.units if unit.id in ids]
        return OrderError(f"“{typed}” could be {listed(options[:8], 'or')}. Say which.")


def _begins_words(typed: Sequence[str], name: str) -> bool:
    """Numbers are never shortened: `FSE 3` is not FSE 32."""
    remaining = iter(name_words(name))
    return all(
        any(word == start if start[-1].isdigit() else word.startswith(start) for word in remaining) for start in typed
    )


def first_free(options: Iterable[str], taken: Iterable[str]) -> str:
    """The first new id or name that could not be read as one that is taken, or "" if there is none."""
    keys = set(map(key_of, taken))
    return next((option for option in options if key_of(option) not in keys), "")
