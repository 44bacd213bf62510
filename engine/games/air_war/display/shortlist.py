"""The orders that the panel offers an aircraft or a gun: the likeliest, and those that point at something."""

from collections.abc import Iterator

from engine.core.commands.offers import Choice, accepted, worded
from engine.core.pointing.atlas import Spot
from engine.core.pointing.grids import Hexes
from engine.games.air_war.display.atlas import flights, point_of
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import COMPASS, LEAST_MOVE, distance, manoeuvres, trace
from engine.games.air_war.model.forces import reinforcements
from engine.games.air_war.model.ground import laid_out_by, towns_for
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act, Plan
from engine.games.air_war.model.sections import ninth_of
from engine.games.air_war.model.view import View
from engine.games.air_war.orders import menu
from engine.games.air_war.orders.spelling import act_text, place_text, target_text
from engine.games.air_war.orders.verbs import LANGUAGE
from engine.games.air_war.rules.targeting import prospects
from engine.geometry.hexes import Axial

OTHER_ORDERS = (
    *("hold", "shadow", "avoid", *(f"head {point}" for point in ("N", "S", *COMPASS))),
    *("target bombers", "target fighters", "target any"),
)
NEAREST = 3


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    piece = view.pieces.get(unit)
    if unit == view.battle.forces[view.side].headquarters.id:
        return _commands(view, plan, unit)
    if view.stage is Stage.GROUND:
        return menu.choices(view, plan, unit)
    if not piece or view.stage is Stage.FORCES:
        return []
    if view.stage is Stage.ASSAULT:
        options = prospects(view, piece, view.enemies(view.side)) if piece.status is Status.IN_PLAY else []
        texts = [f"attack {target_text(view, enemy.id)}" for _, enemy in options]
        return worded("Attack", unit, *texts[:2], "hold fire", *texts[2:]) if texts else []
    return accepted(LANGUAGE, view, plan, worded("Orders", unit, *_tasks(view, plan, piece))) if piece.flies else []


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    other, name = view.pieces.get(spot.name), target_text(view, spot.name)
    if view.stage is Stage.GROUND and spot.at and unit == view.battle.forces[view.side].headquarters.id:
        yield from _map_at(view, plan, view.battle.grid.axial(Hexes(view.battle.grid).hex_at(spot.at)))
        return
    if spot.is_unit:
        if view.stage is Stage.ASSAULT and other and other.side != view.side:
            yield from worded("Orders", unit, f"attack {name}")
        ways = ("bomb",) if other and other.is_town else ("chase", "escort", "follow", "shadow", "avoid")
        yield from worded("Orders", unit, *(f"{way} {name}" for way in ways))
    if spot.at and not (spot.is_unit and other and other.flies):
        grid = view.battle.grid
        yield from _to_hex(view, plan, unit, grid.axial(Hexes(grid).hex_at(spot.at)))
    if spot.is_unit:
        yield from worded("Orders", unit, f"target {name}")
        yield from _attack_and_fly(view, unit, spot.name) if view.stage is Stage.ASSAULT else ()


def delegation(view: View) -> Choice | None:
    is_asked = view.stage is Stage.ASSAULT and view.side not in view.auto_attack
    return Choice("Let my pilots choose from now on", "attacks auto") if is_asked else None


def _commands(view: View, plan: Plan, unit: str) -> list[Choice]:
    """What the headquarters has still to settle. Of each design, the most that can be picked comes first."""
    settled = {"Initiative": True, "Edge": plan.edge, "Reserves": plan.reinforcements is not None}
    choices = [each for each in menu.choices(view, plan, unit) if not settled.get(each.action)]
    if view.stage is not Stage.FORCES:
        return sorted(choices, key=lambda each: each.line == "usual map")
    most = {each.action: each for each in choices if not each.line.startswith("pick 0")}
    return list(dict.fromkeys((*most.values(), *choices)))


def _map_at(view: View, plan: Plan, at: Axial) -> list[Choice]:
    """Another section for that part of the map, a town more or less there, or one to move there."""
    towns, board, goal = towns_for(view, plan), laid_out_by(view, plan), view.battle.label(at)
    if goal in towns:
        rest = " ".join(town for town in towns if town != goal)
        moves = [Choice("Towns", f"towns {rest}", note=f"takes {towns[goal].name} away")]
    else:
        moves = [Choice("Towns", f"towns {' '.join(towns)} {goal}", note="adds a town here")]
        for town in sorted(towns.values(), key=lambda town: distance(town.at, at)):
            line = f"move town {target_text(board, town.id)} to {goal}"
            moves.append(Choice("Towns", line, note=f"moves {town.name} here"))
    changes = list(menu.section_choices(view, plan, ninth_of(view.battle.grid, at)))
    return [*changes, *moves] if plan.layout else [*moves, *changes]


def _tasks(view: View, plan: Plan, piece: Piece) -> list[str]:
    def nearest(others: list[Piece]) -> list[Piece]:
        return sorted(others, key=lambda other: distance(piece.at, other.at))

    towns = [target_text(view, town.id) for town in nearest(view.towns()) if town.status is Status.IN_PLAY]
    enemies = view.aircraft(view.battle.enemy_of(view.side))
    ending = ("hold", "disengage", "free") if piece.status is Status.IN_PLAY else ("wait", "free")
    if view.side == view.battle.attacker and piece.design.role == "bombers":
        return ["bomb", *(f"bomb {town}" for town in towns[:12]), "avoid", *ending]
    friends = [*view.aircraft(view.side), *reinforcements(view, view.side, plan).values()]
    bombers = nearest([friend for friend in friends if friend.design.role == "bombers" and friend is not piece])
    roles = [f"chase {role}" for role in sorted({enemy.design.role for enemy in enemies})]
    chases = (f"chase {enemy.id}" for enemy in nearest(enemies)[:NEAREST] if enemy.status is Status.IN_PLAY)
    escorts = [f"escort {friend.id}" for friend in bombers[:6]]
    places = (f"to {town}" for town in towns[:6])
    return [*escorts[:1], *roles[:1], "chase", *roles[1:], *chases, *escorts[1:], *places, *ending]


def _to_hex(view: View, plan: Plan, unit: str, at: Axial) -> Iterator[Choice]:
    piece, name = view.pieces.get(unit), place_text(view, at)
    yield from worded("Orders", unit, f"at {name}", f"to {name}", f"enter {name}")
    if piece and piece.status is Status.IN_PLAY and piece.at != at:
        yield from worded("Orders", unit, f"patrol {name}, {place_text(view, piece.at)}")
    for pose, steps in flights(view, plan, piece).items() if piece else ():
        if pose[:2] == at:
            line, heading = act_text(view, unit, Act(steps=steps)), view.battle.grid.heading(pose[2])
            yield Choice("Facing", line, heading=heading, note=f"ends this phase at {view.pose_text(pose)}")
    yield from worded("Facing", unit, *(f"{way} {name} facing {point}" for way in ("enter", "to") for point in COMPASS))


def _attack_and_fly(view: View, unit: str, target: str) -> Iterator[Choice]:
    piece = view.pieces.get(unit)
    for steps in manoeuvres(LEAST_MOVE, LEAST_MOVE).values() if piece and piece.flies else ():
        assert piece
        pose = trace(piece.pose, steps)[-1]
        line, heading = act_text(view, unit, Act((target,), steps)), view.battle.grid.heading(pose[2])
        yield Choice("Attack, and then fly", line, point_of(view, pose[:2]), heading, f"ends at {view.pose_text(pose)}")
