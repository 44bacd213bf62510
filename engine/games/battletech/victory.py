"""When the game ends, and who has won."""

from engine.core.contract import Outcome
from engine.core.prose import counted
from engine.games.battletech.mech import Mech, Status
from engine.games.battletech.state import Table


def is_decided(table: Table) -> bool:
    return not all(table.in_play(side) for side in table.battle.sides)


def result(table: Table) -> Outcome:
    if table.battle.breakthrough:
        return _breakthrough(table, table.battle.breakthrough.side)
    names, tons = table.battle.sides, {side: _tons_left(table, side) for side in table.battle.sides}
    winner, loser = sorted(tons, key=lambda side: -tons[side])
    if tons[winner] == tons[loser]:
        return Outcome(None, f"A draw.\n{score_line(table)}")
    how = "on tonnage at the turn limit" if tons[loser] else f"by destroying {names[loser]}"
    return Outcome(winner, f"{names[winner]} wins {how}.\n{score_line(table)}")


def score_line(table: Table) -> str:
    battle = table.battle
    clock = f"Turn {table.turn} of {battle.turn_limit}."
    if not battle.breakthrough:
        tons = (f"{name} {_tons_left(table, side)}" for side, name in battle.sides.items())
        return f"Tons left: {', '.join(tons)}. {clock}"
    force = _force(table, battle.breakthrough.side)
    out = sum(mech.status is Status.EXITED and mech.is_fully_armed for mech in force)
    armed = sum(mech.is_active and mech.is_fully_armed for mech in force)
    lost = sum(mech.status is Status.DESTROYED for mech in force)
    name = battle.sides[battle.breakthrough.side]
    return f"{name}: {out} of {len(force)} out fully armed, {armed} on the map fully armed, {lost} destroyed. {clock}"


def _tons_left(table: Table, side: str) -> int:
    return sum(mech.design.tons for mech in table.in_play(side))


def _force(table: Table, side: str) -> list[Mech]:
    return [mech for mech in table.mechs.values() if mech.side == side]


def _breakthrough(table: Table, side: str) -> Outcome:
    """The levels are set by the whole force and by all but one of it: 4 and 3 of a lance."""
    enemy = table.battle.enemy_of(side)
    ours, theirs, force = table.battle.sides[side], table.battle.sides[enemy], _force(table, side)
    way_is_open, most = not table.in_play(enemy), max(1, len(force) - 1)
    out = sum(
        mech.is_fully_armed and (mech.status is Status.EXITED or (way_is_open and _can_walk(mech))) for mech in force
    )
    lost = sum(mech.status is Status.DESTROYED for mech in force)
    levels = (
        (out >= most and way_is_open, side, f"A decisive victory for {ours}."),
        (out == len(force), side, f"A major victory for {ours}."),
        (out == most, None, f"A split result: a minor victory for {ours}, and a major victory for {theirs}."),
        (lost >= most, enemy, f"A spectacular victory for {theirs}."),
        (way_is_open, None, "A draw."),
        (True, enemy, f"A decisive victory for {theirs}."),
    )
    winner, text = next((winner, text) for applies, winner, text in levels if applies)
    fate = f" {theirs} has nothing left to stop those that can walk." * way_is_open
    return Outcome(winner, f"{text}\n{counted(out, 'fully armed ’Mech')} got through; destroyed: {lost}.{fate}")


def _can_walk(mech: Mech) -> bool:
    return mech.is_active and mech.cool_walk_mp > 0 and mech.can_stand
