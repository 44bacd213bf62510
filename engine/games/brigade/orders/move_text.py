"""An order to move or a standing intent in words, and what it will do."""

import math

from engine.core.reports.prose import counted
from engine.games.brigade.model.battle import Battle
from engine.games.brigade.model.force import Force
from engine.games.brigade.model.moves import Leg, Move
from engine.games.brigade.model.pace import pace
from engine.games.brigade.model.pieces import Aim, Intent, Stand, Works, gap
from engine.games.brigade.model.table.places import area_text, compass_point, place_text
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.units import battalion_name
from engine.geometry.routes import route_length
from engine.geometry.table import Point


def intent_text(force: Force, intent: Intent) -> str:
    """As an order spells it. A patrol's places follow."""
    unit, distance = (
        battalion_name(force, force.hqs[intent.unit]) if intent.whole_battalion else intent.unit,
        intent.distance,
    )
    if intent.bearing is not None:
        return f"keep station {distance} {compass_point(intent.bearing)} of {unit}"
    return {
        Aim.CLOSE: f"close to within {distance} of {unit or 'the enemy'}",
        Aim.KEEP: f"keep {distance} from {unit or 'the enemy'}",
        Aim.AVOID: f"keep at least {distance} from {unit or 'the enemy'}",
        Aim.FOLLOW: f"follow {unit} at {distance}",
        Aim.PATROL: "patrol",
        Aim.COVER: f"take cover in the nearest {intent.land.value}" if intent.land else "take cover",
    }[intent.aim]


def move_text(view: View, move: Move) -> str:
    if not move.is_new:
        return "press on" if move.presses_on else "halt"
    steps = [_step_text(view.battle, step) for step in move.route]
    parts = [intent_text(view.force, move.intent) if move.intent else "move"]
    if steps:
        parts.append((" then " if any(" " in step for step in steps) else " ").join(steps))
    if move.frontage:
        parts.append(f"frontage {move.frontage:g}")
    return " ".join([*parts, "press on"] if move.presses_on else parts)


def _step_text(battle: Battle, step: Point | Leg) -> str:
    return (
        f"{step.distance or 'due'} {compass_point(step.heading)}" if isinstance(step, Leg) else place_text(battle, step)
    )


def move_effect(view: View, ordered: Force, unit: str, move: Move) -> str:
    stands = [stand for stand in ordered.members(unit) if stand.route and not stand.aboard]
    aim = move.intent and move.intent.aim
    if move == Move():
        return "stops where it is"
    if not stands:
        return (
            "has no route to follow"
            if not aim
            else "is in cover already"
            if aim is Aim.COVER
            else "stays put for now, and moves when it must"
        )
    turns = max(route_length((each.at, *each.route)) / pace(each, gap(each.at, view.spotted)) for each in stands)
    end = move.route[-1] if move.route and not isinstance(move.route[-1], Leg) else _middle_end(stands)
    time = f"{counted(math.ceil(turns), 'turn')}"
    text = (
        f"goes round in about {time}, again and again"
        if aim is Aim.PATROL
        else f"heads for {area_text(view.battle, end)}, {time} away at its present pace"
    )
    if aim in (Aim.CLOSE, Aim.KEEP, Aim.AVOID, Aim.FOLLOW):
        text += ", changes course as that moves"
    text += ", and does not halt on contact" if stands[0].presses_on else ", and halts on a new contact"
    return (
        f"{text}; it gives up its deliberate position"
        if any(each.works is Works.DELIBERATE for each in stands)
        else text
    )


def _middle_end(stands: list[Stand]) -> Point:
    return stands[len(stands) // 2].route[-1]
