"""The roster, and each unit's card."""

from engine.core.contract import Unit
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.designs import Bands, Design, Kind
from engine.games.air_war.model.forces import reserves_left
from engine.games.air_war.model.intents import FREE
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.spelling import intent_text, meaning_of, targets_text
from engine.games.air_war.rules.damage import fate_of
from engine.games.air_war.rules.fire import SUCCESS, attack_on, chances
from engine.games.air_war.rules.targeting import prospects
from engine.games.air_war.rules.victory import kills, points_of, town_points

MOST_TARGETS = 6


def roster(view: View) -> list[Unit]:
    """Each side's headquarters comes first, so that its orders are given before its aircraft's."""
    heads = [
        Unit(force.headquarters.id, force.headquarters.name, side, _strength(view, side))
        for side, force in view.battle.forces.items()
    ]
    shown = (piece for piece in (view.pieces | view.own.hidden).values() if piece.status is not Status.DESTROYED)
    return heads + [
        Unit(piece.id, piece.name, "" if piece.is_town else piece.side, summary(view, piece)) for piece in shown
    ]


def _strength(view: View, side: str) -> str:
    reserves = f"{reserves_left(view, side)} in reserve"
    if view.stage is Stage.FORCES:
        return f"{view.battle.forces[side].picks} picks, and {reserves}"
    return f"{len(view.aircraft(side))} aircraft, and {reserves}"


def summary(view: View, piece: Piece) -> str:
    if piece.is_town:
        state = "damaged" if piece.damaged else "disrupted" if piece.disrupted else "unharmed"
        parts = ["destroyed" if piece.status is Status.DESTROYED else state]
    elif piece.status is Status.IN_PLAY:
        parts = [view.pose_text(piece.pose) if piece.flies else view.place_name(piece.at)]
    else:
        parts = [piece.status.value]
    if piece.id in view.own.hidden:
        parts.append("hidden")
    if piece.disrupted and not piece.is_town and piece.status is not Status.DESTROYED:
        parts.append("disrupted")
    if fate := fate_of(piece):
        parts.append(f"will be {fate}")
    if piece.status is not Status.DESTROYED and (intent := view.own.intents.get(piece.id, FREE)) != FREE:
        parts.append(intent_text(view, intent))
    return " · ".join(parts)


def record_sheet(view: View, unit: str) -> list[str]:
    if not (piece := view.piece(unit)):
        sides = {force.headquarters.id: side for side, force in view.battle.forces.items()}
        if unit not in sides:
            raise OrderError(view.absence_of(unit))
        return _headquarters(view, sides[unit])
    lines = [f"{piece.name} ({piece.id}), {view.battle.names[piece.side]}", summary(view, piece)]
    if piece.is_town:
        guns = [gun.id for gun in view.guns() if gun.status is Status.IN_PLAY and gun.at == piece.at]
        worth = f"It has given up {counted(town_points(view, piece), 'point')}"
        return [*lines, f"Defence {piece.defence}. {worth}.", f"Guns: {listed(guns) or 'none'}."]
    lines.append(_card(piece.design))
    if piece.disrupted and piece.status is not Status.DESTROYED:
        speed = f", speed {piece.speed}" if piece.flies else ""
        lines.append(f"Disrupted: defence {piece.defence}, −1 on each die, no defensive fire{speed}.")
    if piece.status is not Status.DESTROYED and (intent := view.own.intents.get(unit, FREE)) != FREE:
        lines.append(f"It {meaning_of(view, intent)}.")
    if wanted := view.own.priorities.get(unit):
        lines.append(f"Prefers to attack {targets_text(view, wanted)}.")
    return lines + (shots_from(view, piece) if piece.status is Status.IN_PLAY and unit in view.pieces else [])


def shots_from(view: View, piece: Piece) -> list[str]:
    options = prospects(view, piece, view.enemies(piece.side))[:MOST_TARGETS]
    return [line for _, enemy in options if (line := odds_text(piece, enemy))]


def odds_text(attacker: Piece, target: Piece) -> str:
    if not (attack := attack_on(attacker, target)):
        return ""
    miss, _, *more = chances(attack)
    dice = f"{attack.dice} dice on {SUCCESS - attack.modifier}+ against defence {attack.defence}"
    return f"{attacker.id} at {target.call_sign}: {dice}. {1 - miss:.0%} to hit, {sum(more):.0%} for two hits or more."


def _headquarters(view: View, side: str) -> list[str]:
    force = view.battle.forces[side]
    lines = [f"{force.headquarters.name} ({force.headquarters.id}), {view.battle.names[side]}", _strength(view, side)]
    lines.append(f"{counted(points_of(view, side), 'point')}, with {kills(view, side)} aircraft shot down.")
    if side == view.side:
        lines.append(f"When you win the initiative, you go {'first' if view.own.goes_first else 'second'}.")
    return lines + [f"{design.name}: {_card(design)}" for design in force.designs]


def _card(design: Design) -> str:
    sample = Piece(id="", name="", side="", design=design)
    abilities = [ability.value for ability in design.abilities]
    if design.dive_dice:
        abilities.append(f"Dive Bomber {design.dive_dice}")
    speed = f", speed {sample.speed}" if design.kind is Kind.AIRCRAFT else f", range {design.long_range}"
    dice = f"AS {_bands(design.anti_soldier)}, AV {_bands(design.anti_vehicle)}"
    return f"Defence {design.defence}{speed}, {dice}. {', '.join(abilities)}".strip()


def _bands(bands: Bands) -> str:
    return "/".join(str(dice or "–") for dice in bands)
