"""The chances of an attack, in a game or away from one."""

from collections.abc import Mapping
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from engine.core.commands.words import Words
from engine.core.contract import Findings
from engine.core.errors import OrderError, ScenarioError
from engine.core.pointing.atlas import Start
from engine.core.pointing.grids import Hexes
from engine.games.air_war.display.sheets import odds_text, shots_from
from engine.games.air_war.model.flight import COMPASS, distance, seen_from
from engine.games.air_war.model.names import names_in
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.rules.fire import SUCCESS, Attack, chances, why_not

_AGAINST = ("attack", "attacks", "fire", "shoot", "at", "on", "vs", "against")


class _Terms(Struct, forbid_unknown_fields=True):
    dice: Annotated[int, Meta(ge=1, le=40)]
    defence: Annotated[int, Meta(ge=1, le=20)]
    modifier: Annotated[int, Meta(ge=-2, le=2)] = 0


def odds(view: View, plan: Plan, words: Words, start: Start | None = None) -> list[str] | None:
    """For `SP1` or `SP1 attack ST3`, from where they are now or from `start`. The attacker may be either side's."""
    subject = words.take_while(lambda word: word not in _AGAINST)
    words.take_while(_AGAINST.__contains__)
    if not subject or "," in (*subject, *words.rest):
        return None
    try:
        named = [names_in(view).one(" ".join(typed)) for typed in (subject, words.rest) if typed]
    except OrderError:
        return None
    target = _on_map(view, named[1]) if words else None
    attacker = _placed(view, named[0], start, target) if start else _on_map(view, named[0])
    where = [f"From {view.pose_text(attacker.pose)}:"] if start else []
    if not target:
        return where + (shots_from(view, attacker) or [f"{attacker.call_sign} has nothing to attack from where it is."])
    if target.side == attacker.side or attacker.is_town:
        raise OrderError(
            f"{attacker.call_sign} cannot attack {target.call_sign}. Name an aircraft or a gun, then its enemy."
        )
    return [*where, odds_text(attacker, target) or why_not(attacker, target)]


def _placed(view: View, unit: str, start: Start, target: Piece | None) -> Piece:
    """A copy in another hex. Unless told, it faces its target."""
    piece = view.pieces[unit] if unit in view.pieces else _on_map(view, unit)
    at, facing = view.battle.grid.axial(Hexes(view.battle.grid).hex_at(start.at)), start.facing_among(COMPASS)
    if facing is None and target and distance(at, target.at):
        offsets = [seen_from((*at, way), target.at) for way in range(6)]
        facing = max(range(6), key=lambda way: 2 * offsets[way][0] + offsets[way][1])
    return msgspec.structs.replace(piece, at=at, facing=piece.facing if facing is None else facing)


def _on_map(view: View, unit: str) -> Piece:
    if unit not in view.pieces or view.pieces[unit].status is not Status.IN_PLAY:
        raise OrderError(f"{unit} is not on the map.")
    return view.pieces[unit]


def odds_table(terms: Mapping[str, str]) -> Findings:
    try:
        given = msgspec.convert(terms, _Terms, strict=False)
    except msgspec.ValidationError as error:
        raise ScenarioError(f"{error}. Give `dice` and `defence`, and any `modifier` to each die.") from error
    shares = chances(Attack(given.dice, given.modifier, given.defence))
    facts: dict[str, str | int | float] = dict(
        zip(("no_hit", "one_hit", "two_hits", "three_hits"), shares, strict=True)
    )
    heading = f"{given.dice} dice on {SUCCESS - given.modifier}+ against defence {given.defence}"
    return Findings([heading, *(f"{name.replace('_', ' ')}: {share:.1%}" for name, share in facts.items())], facts)
