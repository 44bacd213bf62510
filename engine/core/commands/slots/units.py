"""Slots for units: one of them, or a list such as `Spee and all the escorts except Navare`."""

from collections.abc import Callable, Collection, Iterator, Sequence
from string import ascii_uppercase, digits
from typing import NamedTuple

from engine.core.commands.names import Found, Names
from engine.core.commands.notation import compile_pattern
from engine.core.commands.patterns import Context, Reading, Slot, Value
from engine.core.commands.reader import Reader
from engine.core.commands.reading.mentions import LOOSE_COST, PART_COST, Mention
from engine.core.commands.tokens import tokenise
from engine.core.commands.vocabulary import (
    ARTICLES,
    COLLECTIVES,
    DEFINITE,
    ENEMY_WORDS,
    EVERYONE,
    EXCEPT,
    LABELS,
    OBJECT_PRONOUNS,
    OTHER,
    OWN_WORDS,
    QUANTIFIERS,
    THE_REST,
    UNIT_NOUNS,
)
from engine.core.commands.words import MAX_ORDER_LENGTH
from engine.core.errors import OrderError, WrongUnitError

Selection = tuple[Found, ...] | OrderError
"""Some units, or why they cannot be named there."""

REST = "the rest"
REST_COST = 5
WRONG_UNIT_COST = 20
_BEFORE_A_NAME = ARTICLES | QUANTIFIERS | EVERYONE | OWN_WORDS | ENEMY_WORDS | LABELS | {"of"}
_PLURAL_LABELS = frozenset(("teams", "companies", "sections", "squads", "groups", "platoons"))


class Pool(NamedTuple):
    """The units that a slot chooses from."""

    names: Names
    wanted: Collection[str] | None = None
    """Those that fit here, or None for all. Where a name fits several, these win."""
    refusal: Callable[[str], str] = "{} cannot be named there.".format
    """Why a unit that is not wanted does not fit."""
    nouns: Collection[str] = ()
    """The game's words for any unit, in the singular, such as "ship"."""


class Pick(NamedTuple):
    """One name or group, as it was understood."""

    end: int
    cost: int
    ids: Sequence[str]
    group: str = ""
    fault: OrderError | None = None
    is_loose: bool = False


class _Naming(Slot[Context, Value]):
    skips_filler = False

    def __init__(self, what: str, pool: Callable[[Context], Pool], names: str = "") -> None:
        self.what, self.pool, self.names = what, pool, names
        self._other_sides = {"enemy": OWN_WORDS, "friend": ENEMY_WORDS}.get(names, frozenset())

    def offer(self, context: Context) -> list[str]:
        pool = self.pool(context)
        return list(pool.names.index.ids.values() if pool.wanted is None else pool.wanted)

    def vocabulary(self, context: Context) -> set[str]:
        pool = self.pool(context)
        return {*pool.names.index.words, *pool.nouns, *EVERYONE}

    def picks(self, reader: Reader, pool: Pool, start: int) -> list[Pick]:
        """Each way to read one name here, after any such words as `all of the enemy`."""
        picks: list[Pick] | None = reader.notes.get((self, start))
        if picks is None:
            picks = reader.notes[self, start] = list(self._picks(reader, pool, start))
        return picks

    def _picks(self, reader: Reader, pool: Pool, start: int) -> Iterator[Pick]:
        if reader.words[start] in OBJECT_PRONOUNS and self.names == "enemy":
            yield from self._named_before(reader, pool, start)
        for at, cost in reader.after(start):
            said: list[str] = []
            while at < reader.length:
                for mention in self._mentions(reader, pool, at):
                    yield _picked(reader, pool, mention, said, start, cost + len(said), is_own=self.names == "friend")
                word = reader.words[at]
                is_noun = _is_noun(pool, word)
                is_count = word.isdecimal() and bool(said) and said[-1] in ("all", "the", "my", "our")
                if not (is_noun or is_count or word in _BEFORE_A_NAME) or word in self._other_sides or word in said:
                    break
                if word == "a" and (at + 1, 1) not in reader.starts(at):
                    break
                at, said = at + 1, [*said, word]
                if is_noun or word in EVERYONE or word in ENEMY_WORDS - {"their"}:
                    yield _picked(reader, pool, _everyone(pool, word, at), said, start, cost + len(said))

    def _named_before(self, reader: Reader, pool: Pool, at: int) -> Iterator[Pick]:
        """`him` is the enemy that the line has named already, if it has named just one."""
        picks = [pick for start in range(at) for pick in self.picks(reader, pool, start) if not pick.fault]
        if len({tuple(pick.ids) for pick in picks if pick.cost < PART_COST and not pick.group}) == 1:
            pick = next(pick for pick in picks if pick.cost < PART_COST and not pick.group)
            yield pick._replace(end=at + 1, cost=2)

    def _mentions(self, reader: Reader, pool: Pool, at: int) -> Iterator[Mention]:
        """With those that a second word narrows or repeats, as in `Red tanks` and `Steel battalion`."""
        for first in pool.names.index.mentions(reader.tokens, at, reader.known):
            yield first
            word = reader.words[first.end]
            if first.group and word.isdecimal() and reader.words[first.end + 1] in ("and", ","):  # `Stukas 1 and 2`
                if ids := [unit for unit in first.ids if unit != word and unit.lstrip(ascii_uppercase) == word]:
                    yield Mention(first.end + 1, first.cost + 2, ids)
            elif _is_noun(pool, word) or word in LABELS or word in _PLURAL_LABELS:
                is_one = first.is_singular and word[-1] != "s"
                yield first._replace(end=first.end + 1, cost=first.cost + 3, is_singular=is_one)
            start = first.end + 2 if reader.words[first.end : first.end + 2] == ("of", "the") else first.end
            has_more = reader.words[start] and first.group
            for second in pool.names.index.mentions(reader.tokens, start, reader.known) if has_more else ():
                members = set(first.ids)
                if ids := [unit for unit in second.ids if unit in members]:
                    group = second.group and (
                        second.group if len(ids) == len(second.ids) else f"{first.group} {second.group}"
                    )
                    yield second._replace(cost=first.cost + second.cost + 1, ids=ids, group=group)


class Unit(_Naming[Context, str]):
    """One unit's id. A group will do if it has only one member."""

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        pool = self.pool(reader.context)
        for pick in self.picks(reader, pool, at):
            if pick.fault or len(pick.ids) > 1:
                typed = " ".join(reader.words[at : pick.end])
                reader.refuse(at, pick.end, pick.fault or pool.names.question(typed, pick.ids))
            else:
                yield pick.end, pick.cost, pick.ids[0]

    def spell(self, context: Context, value: str) -> str:
        return value


class Units(_Naming[Context, tuple[Found, ...]]):
    """A list of units and groups, less any after `except`. `between` is a pattern for the words that join them."""

    def __init__(self, what: str, pool: Callable[[Context], Pool], names: str = "", between: str = "[,] [and]") -> None:
        super().__init__(what, pool, names)
        self._between = compile_pattern(between, {})

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, found in self.selections(reader, at):
            if isinstance(found, OrderError):
                reader.refuse(at, end, found)
            else:
                yield end, cost, found

    def spell(self, context: Context, value: tuple[Found, ...]) -> str | None:
        return None if any(each.by_group for each in value) else ", ".join(each.id for each in value)

    def selections(self, reader: Reader, at: int) -> Iterator[tuple[int, int, Selection]]:
        """Those that name a wrong unit come too, dearly, as their refusal."""
        pool = self.pool(reader.context)
        for end, cost, chosen in self._lists(reader, pool, at):
            yield end, cost, chosen
            for start, more, left_out in self.exceptions(reader, end, is_lenient=True):
                yield start, cost + more, without(pool.names, chosen, left_out)

    def exceptions(self, reader: Reader, at: int, *, is_lenient: bool = False) -> Iterator[tuple[int, int, Selection]]:
        """If it is lenient, a unit that could not be among them, such as a wreck, may be left out all the same."""
        for start in reader.ends(EXCEPT, at + (reader.words[at] == ",")):
            for end, cost, left_out in self._lists(reader, self.pool(reader.context), start, is_lenient):
                yield end, cost + 1, left_out

    def the_rest(self, reader: Reader, at: int) -> Iterator[tuple[int, int, Selection]]:
        """`everyone else` and `the other ships` give all of them, as the group `REST`, for the caller to cut down."""
        if reader.words[at] in THE_REST or reader.words[at] in OTHER:
            pool = self.pool(reader.context)
            ends = [*reader.ends(THE_REST, at)]
            is_all = reader.words[at] in QUANTIFIERS  # `the other mech` is only one.
            nouns = (end for end in reader.ends(OTHER, at) if is_all or reader.words[end] != "mech")
            ends += [end + 1 for end in nouns if _is_plural_noun(pool, reader.words[end])]
            ids = [unit for unit in _everyone(pool, "all", at).ids if pool.wanted is None or unit in pool.wanted]
            yield from ((end, REST_COST, tuple(Found(unit, True, 0, REST) for unit in ids)) for end in ends if ids)

    def _lists(
        self, reader: Reader, pool: Pool, at: int, is_lenient: bool = False
    ) -> Iterator[tuple[int, int, Selection]]:
        waiting: dict[int, tuple[int, Pick, tuple[Found, ...]]] = {}

        def extend(cost: int, last: Pick | None, found: tuple[Found, ...], start: int) -> None:
            """`last` is the name before, if no word joins the two."""
            for pick in (*self.picks(reader, pool, start), *_by_number(reader, pool, () if last else found, start)):
                total = cost + pick.cost + (WRONG_UNIT_COST if pick.fault else 0)
                fits = not (last and (pick.group or pick.fault or last.group or last.is_loose))
                if found and pick.group == "all" and reader.words[start - 1] == ",":
                    continue  # In `Bravo, everybody out`, they are Bravo's.
                if fits and (pick.end not in waiting or total < waiting[pick.end][0]):
                    waiting[pick.end] = total, pick, found

        extend(0, None, (), at)
        while waiting:
            cost, pick, found = waiting.pop(end := min(waiting))
            if pick.fault and (pick.ids or not is_lenient):
                yield end, cost, pick.fault
                continue
            known, place = {each.id for each in found}, found[-1].place + 1 if found else 0
            found += tuple(Found(unit, bool(pick.group), place, pick.group) for unit in pick.ids if unit not in known)
            yield end, cost, found
            for start, gap, _ in self._between.match(reader, end) if end < reader.length else ():
                extend(cost + gap + 1, None if start > end else pick, found, start)


def select(pool: Pool, text: str) -> list[str]:
    """The ids that a list of names and groups gives, where it is all of the text."""
    reader = Reader(pool, tokenise(text[:MAX_ORDER_LENGTH]), {}, (), ())
    selections = Units[Pool]("a unit", lambda pool: pool).selections(reader, 0)
    if not (whole := [(cost, found) for end, cost, found in selections if end == reader.length]):
        raise pool.names.unknown(text)
    if isinstance(found := min(whole, key=lambda each: each[0])[1], OrderError):
        raise found
    return [each.id for each in found]


def without(names: Names, chosen: Selection, left_out: Selection) -> Selection:
    if isinstance(chosen, OrderError) or isinstance(left_out, OrderError):
        return chosen if isinstance(chosen, OrderError) else left_out
    ids, gone = {each.id for each in chosen}, {each.id for each in left_out}
    if stranger := next((each.id for each in left_out if each.id not in ids and not each.by_group), None):
        return OrderError(f"{names.name_of(stranger)} is not among those, so it cannot be left out.")
    return tuple(each for each in chosen if each.id not in gone) or OrderError("That leaves no unit.")


def _by_number(reader: Reader, pool: Pool, before: Sequence[Found], at: int) -> Iterator[Pick]:
    """The `2` of `Stukas 1 and 2`."""
    if before and not before[-1].by_group and reader.words[at].isdecimal():
        stem = before[-1].id.rstrip(digits)
        if "" != stem != before[-1].id and (unit := pool.names.index.ids.get(stem.lower() + reader.words[at])):
            yield _picked(reader, pool, Mention(at + 1, PART_COST, [unit]), (), at, 0)


def _is_noun(pool: Pool, word: str) -> bool:
    return word in UNIT_NOUNS or word in pool.nouns or word.removesuffix("s") in pool.nouns


def _is_plural_noun(pool: Pool, word: str) -> bool:
    return _is_noun(pool, word) and (word.endswith("s") or word in COLLECTIVES)


def _everyone(pool: Pool, word: str, end: int) -> Mention:
    ids = pool.names.index.members("all") or list(pool.names.index.ids.values())
    if word in ENEMY_WORDS and pool.wanted is not None:
        ids = list(pool.wanted) or ids
    return Mention(end, 2, ids, "all", word[-1] != "s" and word not in EVERYONE and word not in COLLECTIVES)


def _picked(
    reader: Reader, pool: Pool, mention: Mention, said: Sequence[str], start: int, cost: int, *, is_own: bool = False
) -> Pick:
    """`the cruiser` is one ship. So is a bare `cruiser` of one's own, though an enemy's may be any of its kind."""
    ids = mention.ids if pool.wanted is None else [unit for unit in mention.ids if unit in pool.wanted]
    typed = " ".join(reader.words[start : mention.end])
    fault: OrderError | None = None
    if not mention.group and (by_id := pool.names.index.ids.get(typed)) in ids:
        ids = [by_id or ""]
    count = next(filter(str.isdecimal, said), "")
    is_definite = is_own or mention.group == "all" or DEFINITE & {*said}
    is_one = mention.is_singular and is_definite and QUANTIFIERS.isdisjoint(said) and not count
    if not ids:
        is_many = len(mention.ids) != 1 and mention.group
        fault = WrongUnitError(f"None of “{typed}” can be named there." if is_many else pool.refusal(mention.ids[0]))
    elif len(ids) > 1 and (is_one or not mention.group):
        fault = pool.names.question(typed, ids)
    elif count and int(count) != len(ids):
        fault = OrderError(f"“{typed}” names {len(ids)}, not {count}. Name those that you mean.")
    elif "both" in said and len(ids) > 2:
        fault = OrderError(f"“{typed}” names {len(ids)} units, not two. Name the two, or say `all`.")
    return Pick(mention.end, cost + mention.cost, ids, mention.group, fault, mention.cost >= LOOSE_COST)
