"""Picking a force, and bringing on reserves."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count, cycle, islice

from engine.core.errors import OrderError
from engine.core.reports.facts import News, Weight
from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.air_war.model.battle import Battle, Force
from engine.games.air_war.model.board import Board, Stage
from engine.games.air_war.model.designs import Ability, Design, Kind
from engine.games.air_war.model.pieces import Piece
from engine.games.air_war.model.plan import Counts, Plan

RESERVE_ROLL = 4


def picks_spent(force: Force, counts: Counts) -> int:
    return sum(math.ceil(number / force.design(code).per_pick) for code, number in counts.items())


def most_of(battle: Battle, side: str, design: Design) -> int:
    """How many of one design a starting force may hold."""
    picks, gun_picks = battle.forces[side].picks, battle.forces[side].gun_picks
    if design.kind is Kind.GUN:
        towns = len(battle.towns.hexes if battle.towns.fixed else battle.towns.names)
        room = towns * (1 if Ability.LARGE in design.abilities else 2)
        return min(min(picks - 1, gun_picks or picks) * design.per_pick, room)
    return (picks // 2 if Ability.LIMITED_NUMBERS in design.abilities else picks) * design.per_pick


def completed(battle: Battle, side: str, counts: Counts) -> Counts:
    """The force, once unspent picks have gone to those of the default designs that the side did not name."""
    force, full = battle.forces[side], dict(counts)
    spare = force.picks - picks_spent(force, counts)
    for code in islice(cycle(force.default_picks), force.picks * len(force.default_picks)):
        design = force.design(code)
        number = min(full.get(code, 0) + design.per_pick, most_of(battle, side, design))
        is_wanted = spare > 0 and code not in counts and number > full.get(code, 0)
        if is_wanted and not _has_too_many_guns(force, full | {code: number}):
            full[code], spare = number, spare - 1
    while (over := _over_half(battle, side, full)) and over.code not in counts:
        full[over.code] -= 1
    return full


def _has_too_many_guns(force: Force, counts: Counts) -> bool:
    guns = {code: number for code, number in counts.items() if force.design(code).kind is Kind.GUN}
    return picks_spent(force, guns) > (force.gun_picks or force.picks)


def _over_half(battle: Battle, side: str, counts: Counts) -> Design | None:
    """A design with Limited Numbers that has more than half of the picks spent."""
    force = battle.forces[side]
    limited = (
        each for each in force.designs if battle.limits_picks_spent and Ability.LIMITED_NUMBERS in each.abilities
    )
    half = picks_spent(force, counts) // 2
    return next((each for each in limited if counts.get(each.code, 0) > half * each.per_pick), None)


def check_picks(battle: Battle, side: str, counts: Counts) -> None:
    force = battle.forces[side]
    if fault := _fault_in_picks(battle, side, counts):
        raise OrderError(f"{fault} Try `pick {counts_text(force, _nearest_picks(battle, side, counts))}`.")


def fault_in_numbers(battle: Battle, side: str, counts: Counts) -> str:
    """The limit that these units break, whatever becomes of any picks that they leave."""
    force = battle.forces[side]
    if force.gun_picks and _has_too_many_guns(force, counts):
        return f"House rule: guns may take {counted(force.gun_picks, 'pick')} at most."
    for code, number in counts.items():
        design = force.design(code)
        if number > (most := most_of(battle, side, design)):
            if design.kind is Kind.GUN:
                return f"Guns need towns to stand in, and one pick must be an aircraft: {design.counted(most)} at most."
            if Ability.LIMITED_NUMBERS in design.abilities:
                return f"Limited Numbers: {design.plural} may take half of your picks, so {most} at most."
    if (spent := picks_spent(force, counts)) > force.picks:
        return f"{counts_text(force, counts)} would take {spent} picks, and you have {force.picks}."
    return ""


def _fault_in_picks(battle: Battle, side: str, counts: Counts) -> str:
    force = battle.forces[side]
    if fault := fault_in_numbers(battle, side, counts):
        return fault
    full = completed(battle, side, counts)
    if over := _over_half(battle, side, full):
        return (
            f"Limited Numbers: {over.plural} may take half of the picks that you spend, "
            f"and this force spends only {picks_spent(force, full)}."
        )
    if not any(number and force.design(code).kind is Kind.AIRCRAFT for code, number in full.items()):
        return "A force needs at least one aircraft."
    return ""


def _nearest_picks(battle: Battle, side: str, counts: Counts) -> Counts:
    """The designs named last keep their numbers first."""
    force = battle.forces[side]
    spare, nearest = force.picks, {}
    for code, number in reversed(counts.items()):
        design = force.design(code)
        nearest[code] = min(number, most_of(battle, side, design), spare * design.per_pick)
        spare -= math.ceil(nearest[code] / design.per_pick)
    if _fault_in_picks(battle, side, nearest):
        return dict.fromkeys(counts, 0) | completed(battle, side, {})
    return nearest


def counts_of(pieces: Iterable[Piece]) -> Counts:
    return Counter(piece.design.code for piece in pieces)


def counts_text(force: Force, counts: Counts) -> str:
    """As an order gives them."""
    return ", ".join(design.counted(counts[design.code]) for design in force.designs if design.code in counts)


def force_text(force: Force, counts: Counts) -> str:
    return listed(design.counted(counts[design.code]) for design in force.designs if counts.get(design.code))


def free_numbers(board: Board, design: Design) -> Iterator[int]:
    used = board.pieces.keys() | board.taken_off
    return (number for number in count(1) if f"{design.code}{number}" not in used)


def numbered(side: str, design: Design, number: int, *, from_reserve: bool = False) -> Piece:
    name = f"{design.name} #{number}"
    return Piece(id=f"{design.code}{number}", name=name, side=side, design=design, from_reserve=from_reserve)


def new_units(board: Board, side: str, counts: Counts, *, from_reserve: bool = False) -> dict[str, Piece]:
    """New units, numbered on from those that the side has had."""
    pieces = (
        numbered(side, design, number, from_reserve=from_reserve)
        for design in board.battle.forces[side].designs
        for number in islice(free_numbers(board, design), counts.get(design.code, 0))
    )
    return {piece.id: piece for piece in pieces}


def reserves_left(board: Board, side: str) -> int:
    return max(0, board.battle.forces[side].reserves - len(_reserves_used(board, side)))


def _reserves_used(board: Board, side: str) -> list[Piece]:
    return [piece for piece in board.pieces.values() if piece.side == side and piece.from_reserve]


def most_reserves_of(board: Board, side: str, design: Design) -> int:
    """How many of one design may come on now."""
    if design.kind is not Kind.AIRCRAFT:
        return 0
    if Ability.LIMITED_NUMBERS not in design.abilities:
        return board.arrivals
    used = sum(piece.design.code == design.code for piece in _reserves_used(board, side))
    return min(board.arrivals, max(0, board.battle.forces[side].reserves // 2 - used))


def default_reserves(board: Board, side: str) -> Counts:
    force, counts = board.battle.forces[side], dict[str, int]()
    for code in dict.fromkeys(force.default_reserves):
        if number := min(board.arrivals - sum(counts.values()), most_reserves_of(board, side, force.design(code))):
            counts[code] = number
    return counts


def reinforcements(board: Board, side: str, plan: Plan) -> dict[str, Piece]:
    if not (board.arrivals and board.stage is Stage.MOVEMENT and side == board.active):
        return {}
    counts = default_reserves(board, side) if plan.reinforcements is None else plan.reinforcements
    return new_units(board, side, counts, from_reserve=True)


def roll_for_reserves(board: Board, side: str, umpire: Umpire) -> int:
    """One die for each aircraft that the side is short of its starting number."""
    started = sum(piece.side == side and piece.flies and not piece.from_reserve for piece in board.pieces.values())
    short, left = started - len(board.aircraft(side)), reserves_left(board, side)
    if short <= 0 or not left:
        return 0
    faces = umpire.roll("reserves", side, short, needs=f"{RESERVE_ROLL}+", favours=side)
    arrivals = min(left, sum(face >= RESERVE_ROLL for face in faces))
    news = f"may bring on {counted(arrivals, 'reserve')}" if arrivals else "gets no reserves this turn"
    weight = Weight.NOTABLE if arrivals else Weight.MINOR
    umpire.tell(News(f"{board.battle.names[side]} {news}.", weight, f"{side} reserves"))
    return arrivals
