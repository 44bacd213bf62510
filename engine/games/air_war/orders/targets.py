"""The slots for lists of enemies. A group stays a group in them, so that it takes in later arrivals too."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from engine.core.commands.notation import Slots, compile_pattern
from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.units import Pool, Unit
from engine.core.commands.slots.values import Custom, Listed
from engine.core.commands.vocabulary import EXCEPT
from engine.core.commands.words import Words
from engine.core.errors import OrderError
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.flight import distance
from engine.games.air_war.orders.roster import AirOrder, board_of, roster_of
from engine.games.air_war.orders.slots import take_place
from engine.games.air_war.orders.spelling import targets_text
from engine.games.air_war.orders.wordings.slang import ANY_ENEMY

MOST_TARGETS = 12
Targets = tuple[str, ...]
_TOWN = "(town|city|airfield|aerodrome|base)"
_FAILING = (
    "else|otherwise|failing that|if not|if (you|he|it) (cant|cannot)|if (hes|its|thats|(he|it|that) is) [already]"
    " (dead|down|doomed|gone|out of (range|arc))"
)
_SECOND = "((second|2nd|third|3rd) (choice|priority)|(secondary|backup|back up|fallback|alternate) [target])"
_BY_PRIORITY = f"[first] [,] [and|with] [or] [({_FAILING}) [,] [then]|then|before|followed by|{_SECOND} [is]]"
_RANKED = compile_pattern(f"second|next|[as] {_SECOND}|{_FAILING}", {})
"""It may follow the last of several targets."""


class TargetList(Slot[AirOrder, Targets]):
    """Ids and groups of some kinds, the most wanted first. `wrong_kind` refuses an enemy of another."""

    names = "enemy"

    def __init__(self, what: str, *kinds: Kind, wrong_kind: str = "", between: str = _BY_PRIORITY) -> None:
        self.what, self._kinds, self._wrong_kind = what, kinds, wrong_kind
        group = Phrase(
            what,
            "[all [of]|any [of]|<nearest>] [enemy|incoming|german|british|jerry] {name}",
            lambda name: name,
            name=Listed(what, self._groups),
        )
        options: list[Slot[AirOrder, Any]] = [group, unit := Unit(what, self._pool, "enemy")]
        if Kind.TOWN in kinds:
            options += [
                Phrase(what, f"(hex|{_TOWN} [of|at|in]) {{name}}|{{name}} {_TOWN}", lambda name: name, name=unit),
                _NO_TOWN,
            ]
        self._list = Many(OneOf(what, *options), between, MOST_TARGETS)
        self.words = self._list.words

    def readings(self, reader: Reader, at: int) -> Iterator[Reading]:
        for end, cost, targets in self._list.read(reader, at):
            # Read as an exception to the units that are ordered, an enemy that is left out would make no difference.
            exceptions = reader.ends(EXCEPT, end + (reader.words[end] == ","))
            if any(self._list.read(reader, start) for start in exceptions):
                fault = "A list of targets has no exceptions. Name those that you want, the most wanted first."
                reader.refuse(at, reader.length, OrderError(fault))
            else:
                ranked = _RANKED.match(reader, end) if len(targets) > 1 else ()
                for last, more, _ in ((end, 0, ()), *ranked):
                    yield last, cost + more, tuple(dict.fromkeys(targets))

    def spell(self, context: AirOrder, value: Targets) -> str:
        return targets_text(board_of(context), value)

    def offer(self, context: AirOrder) -> list[str]:
        return [self.spell(context, (unit,)) for unit in self._pool(context).wanted or ()]

    def vocabulary(self, context: AirOrder) -> set[str]:
        return set(self._list.vocabulary(context))

    def _groups(self, order: AirOrder) -> dict[str, str]:
        battle = order.view.battle
        designs = (each for each in battle.forces[battle.enemy_of(order.view.side)].designs if each.kind in self._kinds)
        fitting = {name for design in designs for name in (design.plural, design.role)}
        fitting.update(f"{kind.value}s" for kind in self._kinds)
        groups = roster_of(order).directory.groups[battle.enemy_of(order.view.side)]
        return {text: group for text, group in groups.items() if group in fitting}

    def _pool(self, order: AirOrder) -> Pool:
        roster = roster_of(order)
        wanted = [unit for unit in roster.enemies if roster.board.pieces[unit].design.kind in self._kinds]
        return Pool(roster.directory.units, wanted, partial(self._refusal, order))

    def _refusal(self, order: AirOrder, unit: str) -> str:
        if unit not in order.roster.enemies:
            return order.roster.describe(unit)
        return self._wrong_kind.format(self.spell(order, (unit,)))


class _Assigned(Slot[AirOrder, Any]):
    """A target that comes first, as in `ST3 is yours`."""

    def __init__(self, slot: Slot[AirOrder, Any]) -> None:
        pattern = "{it} (is|are) ([all] yours|target|objective)"
        self.what, self._phrase = slot.what, Phrase(slot.what, pattern, lambda it: it, it=slot)

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return self._phrase.read(reader, at) if "is" in reader.words or "are" in reader.words else []


def _refuse_open_country(order: AirOrder, words: Words) -> None:
    board = board_of(order)
    if len(words.peek()) == 4 and (at := take_place(board, words)) and board.battle.label(at) not in board.pieces:
        nearest = min(board.towns(), key=lambda town: distance(town.at, at))
        message = f"There is no town at {board.battle.label(at)}. The nearest is {nearest.name}, at `{nearest.id}`."
        raise OrderError(message, [nearest.id])


_NO_TOWN: Slot[AirOrder, None] = Custom("a town", _refuse_open_country)

TARGETS = TargetList("a target", *Kind)
AIRCRAFT = TargetList(
    "an enemy aircraft", Kind.AIRCRAFT, wrong_kind="Only aircraft can be chased. To prefer it, give `target {}`."
)
THREATS = TargetList("an enemy", Kind.AIRCRAFT, Kind.GUN, wrong_kind="{} is a town. Name an aircraft or a gun.")
TOWNS = TargetList(
    "a town",
    Kind.TOWN,
    wrong_kind="Only towns can be bombed. To prefer it as a target, give `target {}`.",
    between="[,] [and|or]",
)
RAIDS = Many(TOWNS, "[first] [,] [and] (then|after that|followed by)", MOST_TARGETS)
"""Lists of towns, to be raided one after another."""
TARGET_SLOTS: Slots = {
    "targets": TARGETS,
    "towns": RAIDS,
    "aircraft": AIRCRAFT,
    "preferred": TargetList(
        "an enemy aircraft", Kind.AIRCRAFT, wrong_kind="Give `target {}`.", between="over|to|above|ahead of"
    ),
    "threat": Phrase("an enemy", f"{{them}}|{ANY_ENEMY}", lambda them=(): them, them=THREATS),
    "yours": _Assigned(TARGETS),
    "your_towns": _Assigned(RAIDS),
}
