"""Victory points, objectives and the shifted ratio."""

from fractions import Fraction
from functools import lru_cache

from msgspec.structs import asdict

from engine.core.contract import Outcome
from engine.games.full_thrust.model.battle import Award, Levels, Objective, is_about_own_ships
from engine.games.full_thrust.model.board import Board
from engine.games.full_thrust.model.fittings import Kind
from engine.games.full_thrust.model.points import points as design_points
from engine.games.full_thrust.model.units import Fate, Ship

POINTS_A_BOX = 4
"""A price is scaled down by this for choosing targets, to be about the size of a scenario's own awards."""
_price = lru_cache(maxsize=1024)(design_points)


def victory_points(board: Board, side: str) -> int:
    return max(0, earned_points(board, side) + board.gm_points.get(side, 0))


def earned_points(board: Board, side: str) -> int:
    if board.battle.by_points:
        earned = [(forfeit(board, ship), ship) for ship in board.ships.values() if ship.side != side]
    else:
        awards = board.battle.fleets[side].awards
        earned = [(points_for(award, ship), ship) for award in awards for ship in concerned(board, side, award)]
    return sum(_share(board, side, ship, points) for points, ship in earned)


def _share(board: Board, side: str, ship: Ship, points: int) -> int:
    """Several enemies divide a ship's points by the damage that each did to it, or evenly if none did any."""
    if ship.side == side:
        return points
    total = sum(ship.harmed_by.values())
    return points * ship.harmed_by.get(side, 0) // total if total else points // (len(board.battle.fleets) - 1)


def price(board: Board, ship: Ship) -> int:
    return _price(ship.design, board.battle.options.points == "cpv")


def forfeit(board: Board, ship: Ship) -> int:
    """What a ship gives the enemy where ships score their price: all of it if it is lost, and half if crippled."""
    if ship.fate in (Fate.DESTROYED, Fate.LOST):
        return price(board, ship)
    return price(board, ship) // 2 if is_crippled(ship) else 0


def is_crippled(ship: Ship) -> bool:
    """Two rows gone, or none left of the thrust, the fire controls or the reusable weapons that it began with."""
    design = ship.design
    if design.rows_filled(ship.damage) >= 2 or (design.thrust and not ship.drive_thrust):
        return True
    weapons = [*(each for each in design.weapons if each.kind is not Kind.PACK), *design.systems[Kind.LAUNCHER]]
    return any(fitted and not any(map(ship.has, fitted)) for fitted in (weapons, design.systems[Kind.FIRE_CONTROL]))


def concerned(board: Board, side: str, term: Award | Objective) -> list[Ship]:
    own = is_about_own_ships(term)
    return [ship for ship in board.ships.values() if (ship.side == side) == own and ship.is_among(term.selection)]


def is_met(board: Board, side: str, objective: Objective) -> bool:
    ships = concerned(board, side, objective)
    mass = sum(ship.design.mass for ship in ships if _has_happened(objective.event, ship))
    return mass >= Fraction(str(objective.share)) * sum(ship.design.mass for ship in ships)


def shifted_lead(first: int, second: int, shift: Fraction) -> Fraction:
    """The victory ratio less one, positive when the first side leads. A score of 0 counts as 1."""
    ratio = Fraction(max(first, second, 1), max(min(first, second), 1))
    return (ratio - 1 if first >= second else 1 - ratio) + shift


def contenders(board: Board) -> list[str]:
    """The two sides with the most points. The result is between them."""
    sides = list(board.battle.fleets)
    return sorted(sides, key=lambda side: -victory_points(board, side))[:2] if sides[2:] else sides


def lead(board: Board) -> Fraction:
    first, second = contenders(board)
    shift = _shift(board, first) - _shift(board, second)
    return shifted_lead(victory_points(board, first), victory_points(board, second), shift)


def level(ratio: Fraction, levels: Levels) -> str | None:
    reached = (name for name, least in reversed(asdict(levels).items()) if ratio >= Fraction(str(least)))
    return next(map(str.capitalize, reached), None)


def result(board: Board) -> Outcome:
    fleets, margin = list(board.battle.fleets.values()), lead(board)
    ratio, leader = 1 + abs(margin), board.battle.fleets[contenders(board)[margin < 0]]
    grade = level(ratio, board.battle.levels)
    lines = [
        f"{grade} victory for {leader.name}." if grade else "A draw.",
        # Rounded down, so that 1.499 is never shown as the 1.50 that would have won.
        f"{score_line(board)}, for a final ratio of {int(ratio * 100) / 100:.2f}.",
    ]
    for fleet in fleets:
        lines += [
            f"{'✓' if is_met(board, fleet.id, objective) else '✗'} {fleet.name}: {objective.text}"
            for objective in _objectives(board, fleet.id)
        ]
    return Outcome(leader.id if grade else None, "\n".join(lines), f"{grade.lower()} victory" if grade else "draw")


def score_line(board: Board) -> str:
    scores = (f"{fleet.name} {victory_points(board, side)}" for side, fleet in board.battle.fleets.items())
    return "Victory points: " + ", ".join(scores)


def worth(board: Board, ship: Ship) -> float:
    """About how many victory points hang on each of a ship's damage points, for choosing targets."""
    size, total = ship.design.damage_points, 0.0
    if board.battle.by_points:
        return price(board, ship) / (size + ship.design.armour) / POINTS_A_BOX
    for side, fleet in board.battle.fleets.items():
        for award in fleet.awards:
            if (ship.side == side) == is_about_own_ships(award) and ship.is_among(award.selection):
                total += award.points * (size if award.wrecks_too else 0 if award.event == "damage" else 1)
    return max(total / size, 1.0)


def _objectives(board: Board, side: str) -> list[Objective]:
    """One whose ships a GM has all taken away is void."""
    return [each for each in board.battle.fleets[side].objectives if concerned(board, side, each)]


def _shift(board: Board, side: str) -> Fraction:
    objectives = _objectives(board, side)
    shifts = (Fraction(str(each.shift)) * (1 if is_met(board, side, each) else -1) for each in objectives)
    return sum(shifts, Fraction(0))


def _has_happened(event: str, ship: Ship) -> bool:
    if event == "escaped":
        return ship.fate is Fate.ESCAPED and ship.hull * 2 > ship.design.damage_points
    return (ship.fate in (Fate.DESTROYED, Fate.LOST)) != (event == "survived")


def points_for(award: Award, ship: Ship) -> int:
    if award.event != "damage":
        return award.points if _has_happened(award.event, ship) else 0
    if _has_happened("destroyed", ship) and not award.wrecks_too:
        return 0
    past_half = max(0, ship.damage - ship.design.damage_points // 2)
    rate = award.points if award.points_past_half is None else award.points_past_half
    return (ship.damage - past_half) * award.points + past_half * rate
