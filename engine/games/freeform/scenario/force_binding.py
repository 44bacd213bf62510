"""Carries a side's counters from one battle to the next. Only the GM brings them."""

import msgspec
from msgspec.structs import asdict, replace

from engine.core.errors import OrderError, ScenarioError
from engine.core.forces.contract import Forces, Work
from engine.core.forces.members import MOST_MEMBERS, Member
from engine.core.scenario.schema import Scenario
from engine.games.freeform.model.ground.boards import Board
from engine.games.freeform.model.numbers import read_by
from engine.games.freeform.model.pieces import GREATEST, Counter
from engine.games.freeform.model.state import State
from engine.games.freeform.model.symbols import symbol_named, symbol_suiting
from engine.games.freeform.model.text import as_name, as_text
from engine.games.freeform.scenario.fielding import Carried, carried_by
from engine.games.freeform.scenario.forces import LONGEST_NOTES, check_condition, checked_numbers, form_of
from engine.games.freeform.scenario.schema import CounterForm
from engine.games.freeform.scenario.setup import opening


class Counters(Forces[State]):
    noun = "counter"
    is_advertised = changes_sides = False
    is_gms = True

    def room(self, scenario: Scenario, side: str) -> int:
        return MOST_MEMBERS

    def priced(self, member: Member) -> Member:
        try:
            return _with_data(member, _checked(member.name, carried_by(member)))
        except OrderError as error:
            raise ScenarioError(str(error)) from None

    def for_players(self, member: Member) -> Member:
        data = carried_by(member)
        return _with_data(member, replace(data, gm_notes="", numbers=read_by(data.numbers, is_owner=True)))

    def work(self, member: Member) -> list[Work]:
        """A point mends one of strength. A side has only the points that the GM pays it."""
        data, back = carried_by(member), replace(member, lost=False)
        if not data.damage:
            return [Work("return", "replace", "Bring it back", 1, back)] if member.lost else []
        return [
            Work(
                f"mend-{n}",
                "repair",
                f"Restore {n:,} strength",
                n,
                _with_data(back, replace(data, damage=data.damage - n)),
            )
            for n in dict.fromkeys((data.damage, max(1, data.damage // 4), 1))
        ]

    def listed(self, scenario: Scenario, side: str) -> list[Member]:
        state = opening(replace(scenario, forces={each: own for each, own in scenario.forces.items() if each != side}))
        return [_member(counter, state.board) for counter in _own(state, side)]

    def unit_ids(self, scenario: Scenario, state: State, side: str) -> dict[str, tuple[str, ...]]:
        return {member.key: (counter.id,) for member, counter in _roll(scenario, state, side) if counter}

    def survivors(self, scenario: Scenario, state: State, side: str) -> list[Member]:
        """A counter that was removed, or has passed to another side, is lost as it began."""
        return [
            _member(counter, state.board, member) if counter else replace(member, lost=True)
            for member, counter in _roll(scenario, state, side)
        ]


def _roll(scenario: Scenario, state: State, side: str) -> list[tuple[Member, Counter | None]]:
    """Each member with its counter, if the side still has that, and then any counters that the side has gained."""
    first, now = _own(opening(scenario), side), {counter.alias: counter for counter in _own(state, side)}
    members = scenario.forces.get(side) or [_member(counter, state.board) for counter in first]
    roll = [(member, now.pop(counter.alias, None)) for member, counter in zip(members, first, strict=True)]
    keys = {member.key for member in members}
    gained = (_member(each, state.board) for each in now.values())
    gained = (replace(member, key=f"{member.key}-2") if member.key in keys else member for member in gained)
    return [*roll, *zip(gained, now.values(), strict=True)]


def _own(state: State, side: str) -> list[Counter]:
    return [counter for counter in state.counters.values() if counter.side == side]


def _member(counter: Counter, board: Board, was: Member | None = None) -> Member:
    form = form_of(counter, board)
    member = replace(was or Member(key=counter.id, name=""), name=counter.label, lost=counter.destroyed)
    return _with_data(member, Carried(**{name: getattr(form, name) for name in Carried.__struct_fields__}))


def _checked(label: str, data: Carried) -> Carried:
    check_condition(CounterForm("", as_name(label, "A label"), **asdict(data)))
    if not all(0 <= (distance or 0) <= GREATEST for distance in (data.sight, data.speed)):
        raise OrderError(f"A sight range and a speed run from 0 to {GREATEST}.")
    notes, gm_notes = (as_text(text, "Notes", LONGEST_NOTES) for text in (data.notes, data.gm_notes))
    symbol = symbol_named(data.symbol) if data.symbol.strip() else symbol_suiting(label)
    return replace(data, symbol=symbol, notes=notes, gm_notes=gm_notes, numbers=checked_numbers(data.numbers))


def _with_data(member: Member, data: Carried) -> Member:
    condition = f"strength {data.strength - data.damage:,} of {data.strength:,}" if data.strength else "unharmed"
    table, lost = msgspec.json.decode(msgspec.json.encode(data)), member.lost or data.damage == data.strength
    return replace(member, design=data.symbol, price=0, year=0, condition=condition, lost=lost, data=table)
