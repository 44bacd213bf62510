"""Points for objectives and for stands dispersed. Who holds what comes out only at the end."""

from collections import Counter
from collections.abc import Iterable

from engine.core.contract import Outcome
from engine.core.prose import listed
from engine.games.brigade.battle import Objective
from engine.games.brigade.command import strength
from engine.games.brigade.platoons import Arm
from engine.games.brigade.state import AnyPiece, Force, State, View
from engine.geometry.table import within

HOLDING_RANGE = 10


def garrison(pieces: Iterable[AnyPiece], objective: Objective) -> list[AnyPiece]:
    return [each for each in pieces if each.platoon.arm is not Arm.HQ and within(each.at, objective.at, HOLDING_RANGE)]


def is_beaten(force: Force) -> bool:
    return all(hq.broken or not strength(force, hq)[0] for hq in force.hqs.values())


def result(state: State) -> Outcome | None:
    armies, standing = state.battle.armies, [side for side, force in state.forces.items() if not is_beaten(force)]
    if len(standing) == len(armies) and state.turn < state.battle.turn_limit:
        return None
    holders = {objective: _holder(state, objective, standing) for objective in state.battle.objectives}
    points, lines = (
        {},
        [f"{armies[side].name} has no battalion left in the fight." for side in armies if side not in standing],
    )
    for side, army in armies.items():
        held = [objective for objective, holder in holders.items() if holder == side]
        kills = [stand for stand in state.forces[state.battle.enemy_of(side)].stands.values() if stand.is_dispersed]
        for_ground, for_kills = sum(each.points for each in held), sum(stand.platoon.points for stand in kills)
        points[side] = for_ground + for_kills
        ground = listed(each.name for each in held) or "objectives"
        lines.append(f"{army.name}: {for_ground} for {ground}, and {for_kills} for stands dispersed.")
    best, worst = sorted(points, key=points.__getitem__, reverse=True)
    if points[best] == points[worst]:
        return Outcome(None, "\n".join([f"A draw, at {points[best]} points each.", *lines]))
    return Outcome(best, "\n".join([f"{armies[best].name} wins by {points[best]} points to {points[worst]}.", *lines]))


def _holder(state: State, objective: Objective, standing: list[str]) -> str:
    if len(standing) == 1:
        return standing[0]
    counts = Counter({side: len(garrison(force.on_table(), objective)) for side, force in state.forces.items()})
    (first, most), (_, fewest) = counts.most_common()
    return first if most > fewest else objective.owner


def score_line(view: View) -> str:
    clock = f"Turn {view.turn} of {view.battle.turn_limit}."
    if not view.side:
        lost = Counter(wreck.side for wreck in view.common.wrecks)
        losses = ", ".join(f"{army.name} {lost[side]}" for side, army in view.battle.armies.items())
        return f"{clock} Stands lost in open fighting: {losses}."
    own = len(view.force.stands) - len(view.force.living())
    theirs = sum(contact.is_dispersed for contact in view.contacts.values())
    manned = listed(each.name for each in view.battle.objectives if garrison(view.force.on_table(), each))
    return f"{clock} Stands lost: yours {own}, theirs {theirs} seen. You have troops at {manned or 'no objective'}."
