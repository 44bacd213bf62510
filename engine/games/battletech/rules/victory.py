"""When the game ends, and who has won."""

from engine.core.contract import Outcome
from engine.core.reports.prose import counted
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.mech import Mech, Status
from engine.games.battletech.model.view import Table


def is_decided(table: Table) -> bool:
    return not all(table.in_play(side) for side in table.battle.sides)


def score(table: Table, side: str) -> int:
    """Tons left, half of those withdrawn, and objectives held.

    In a breakthrough it is the 'Mechs out fully armed, or for the enemy those destroyed.
    """
    way_out, awarded = table.battle.breakthrough, table.awarded.get(side, 0)
    if table.battle.values:
        return value_lost(table, table.battle.enemy_of(side))
    if not way_out:
        held = (goal for goal in table.battle.objectives if (mech := table.holder(goal.place)) and mech.side == side)
        withdrawn = sum(mech.design.tons for mech in _gone(table, side)) // 2
        return (
            awarded
            + withdrawn
            + sum(mech.design.tons for mech in table.in_play(side))
            + sum(goal.points for goal in held)
        )
    force = force_of(table, way_out.side)
    if side == way_out.side:
        return awarded + sum(mech.status is Status.EXITED and mech.is_fully_armed for mech in force)
    return awarded + sum(mech.status is Status.DESTROYED for mech in force)


def value_lost(table: Table, side: str) -> int:
    """A wreck counts in full, and a damaged 'Mech by the fall in its Battle Value."""
    left = {mech.id: 0 if mech.status is Status.DESTROYED else battle_value(mech) for mech in force_of(table, side)}
    return sum(max(0, value - left[unit]) for unit, value in table.battle.values.items() if unit in left)


def force_of(table: Table, side: str) -> list[Mech]:
    return [mech for mech in table.mechs.values() if mech.side == side and mech.status is not Status.HELD]


def result(table: Table) -> Outcome:
    if table.battle.breakthrough:
        return _breakthrough(table, table.battle.breakthrough.side)
    names = table.battle.sides
    standing = {side: (bool(table.in_play(side)), score(table, side)) for side in names}
    loser, winner = sorted(names, key=standing.__getitem__)
    if standing[winner] == standing[loser]:
        return Outcome(None, f"A draw.\n{score_line(table)}", "draw")
    if not table.in_play(winner):
        how, level = "on points, with both sides destroyed", "victory on points"
        how = how.replace("destroyed", "gone") if any(_gone(table, side) for side in names) else how
    elif table.in_play(loser):
        how, level = f"on {'points' if _has_points(table) else 'tonnage'} at the turn limit", "victory on points"
    elif _gone(table, loser):
        how, level = f"by driving {names[loser]} from the field", "total victory"
    else:
        how, level = f"by destroying {names[loser]}", "total victory"
    return Outcome(winner, f"Victory for {names[winner]} {how}.\n{score_line(table)}", level)


def score_line(table: Table) -> str:
    battle = table.battle
    awards = [f"{battle.sides[side]} {points:+}" for side, points in table.awarded.items() if points]
    ending = (
        f"That counts the GM's {', '.join(awards)}. " if awards else ""
    ) + f"Turn {table.turn} of {battle.turn_limit}."
    if battle.values:
        losses = (f"{name} {value_lost(table, side):,}" for side, name in battle.sides.items())
        return f"BV lost: {', '.join(losses)}. {ending}"
    if not battle.breakthrough:
        scores = (f"{name} {score(table, side)}" for side, name in battle.sides.items())
        return f"{'Points' if _has_points(table) else 'Tons left'}: {', '.join(scores)}. {ending}"
    side = battle.breakthrough.side
    force, lost = force_of(table, side), score(table, battle.enemy_of(side))
    armed = sum(mech.is_active and mech.is_fully_armed for mech in force)
    return (
        f"{battle.sides[side]}: {score(table, side)} of {len(force)} out fully armed, {armed} on the map fully armed, "
        f"{lost} destroyed. {ending}"
    )


def _gone(table: Table, side: str) -> list[Mech]:
    return [mech for mech in force_of(table, side) if mech.status is Status.EXITED]


def _has_points(table: Table) -> bool:
    """Whether anything but tonnage counts."""
    return (
        bool(table.battle.objectives)
        or any(table.awarded.values())
        or any(_gone(table, side) for side in table.battle.sides)
    )


def _breakthrough(table: Table, side: str) -> Outcome:
    """The levels are set by the whole force and by all but one of it: 4 and 3 of a lance."""
    enemy = table.battle.enemy_of(side)
    ours, theirs, force = table.battle.sides[side], table.battle.sides[enemy], force_of(table, side)
    way_is_open, most = not table.in_play(enemy), max(1, len(force) - 1)
    out = score(table, side) + sum(way_is_open and mech.is_fully_armed and _can_walk(mech) for mech in force)
    lost = score(table, enemy)
    split = f"A split result: a minor victory for {ours}, and a major victory for {theirs}."
    levels = (
        (out >= most and way_is_open, side, "decisive victory"),
        (out >= max(1, len(force)), side, "major victory"),
        (out == most, None, "split result"),
        (lost >= most, enemy, "spectacular victory"),
        (way_is_open, None, "draw"),
        (True, enemy, "decisive victory"),
    )
    winner, level = next((winner, level) for applies, winner, level in levels if applies)
    text = f"A {level} for {table.battle.sides[winner]}." if winner else "A draw." if level == "draw" else split
    fate = f" Nothing of {theirs} is left to stop those that can walk." if way_is_open else ""
    return Outcome(winner, f"{text}\n{counted(out, 'fully armed ’Mech')} got through; destroyed: {lost}.{fate}", level)


def _can_walk(mech: Mech) -> bool:
    return mech.is_active and mech.cool_walk_mp > 0 and mech.can_stand
