"""Legal orders to choose from."""

from collections.abc import Iterator
from contextlib import suppress

from engine.core.contract import Choice
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.air_war.model import forces, sections
from engine.games.air_war.model.board import Stage
from engine.games.air_war.model.flight import LEAST_MOVE, Edge, Step, Steps, distance, gates
from engine.games.air_war.model.ground import check_layout, has_room, laid_out_by, sited_at
from engine.games.air_war.model.pieces import Piece, Status
from engine.games.air_war.model.plan import Act, Plan
from engine.games.air_war.model.view import View
from engine.games.air_war.orders.movement import taken_hexes
from engine.games.air_war.orders.spelling import act_text, target_text, targets_text
from engine.games.air_war.rules.sortie import end_of
from engine.games.air_war.rules.targeting import prospects

MOST_TARGETS = 3
MOST_TOWNS = 9


def choices(view: View, plan: Plan, unit: str) -> list[Choice]:
    if unit == view.battle.forces[view.side].headquarters.id:
        return list(_commands(view, plan))
    piece = None if view.stage is Stage.FORCES else view.pieces.get(unit)
    if piece is None or piece.side != view.side or piece.is_town or piece.status is Status.DESTROYED:
        return []
    if view.stage is Stage.GROUND:
        towns = [] if piece.flies else (view := laid_out_by(view, plan)).towns()
        roomy = (town for town in towns if has_room(piece, sited_at(view, plan.sites, town.at, piece)))
        return [Choice("Site", f"{unit} at {target_text(view, town.id)}") for town in roomy]
    if piece.status is Status.WAITING:
        lines = [*_arrivals(view, plan, piece), *_intents(view, piece), f"{unit} wait"]
    else:
        lines = [*_attacks(view, piece), *_flights(view, plan, piece), *_intents(view, piece)]
    return [Choice("Orders", line) for line in lines]


def _commands(view: View, plan: Plan) -> Iterator[Choice]:
    force = view.battle.forces[view.side]
    for design in force.designs:
        if view.stage is Stage.FORCES:
            most = forces.most_of(view.battle, view.side, design)
            for number in (*range(design.per_pick, most + 1, design.per_pick), 0):
                with suppress(OrderError):
                    forces.check_picks(view.battle, view.side, plan.picks | {design.code: number})
                    yield Choice(design.plural, f"pick {design.counted(number)}")
        elif most := forces.most_reserves_of(view, view.side, design):
            yield Choice("Reserves", f"reinforce {design.counted(most)}")
    if view.arrivals:
        yield Choice("Reserves", "reinforce none")
    if view.stage is Stage.GROUND and not view.battle.towns.fixed:
        yield from _maps(view, plan)
        yield from (Choice("Edge", f"edge {edge.value}") for edge in Edge)
        for ninth in range(len(plan.layout)):
            yield from section_choices(view, plan, ninth)
    yield from (Choice("Initiative", f"initiative {choice}") for choice in ("first", "second"))


def _maps(view: View, plan: Plan) -> Iterator[Choice]:
    if view.battle.map.sections and not plan.layout:
        yield Choice("Map", "new map", note="builds your own map from nine sections, which you can then change")
    if plan.towns:
        yield Choice("Map", "usual map", note="goes back to the scenario's map and towns")


def section_choices(view: View, plan: Plan, ninth: int) -> Iterator[Choice]:
    """The other sections that may lie in one ninth of the map."""
    battle, layout = view.battle, plan.layout or sections.first_layout(view.battle)
    for section in battle.map.sections:
        if (changed := sections.with_section(layout, ninth, section.name)) != plan.layout:
            with suppress(OrderError):
                check_layout(battle, changed)
                towns = counted("".join(section.rows).count(sections.TOWN_SIGN), "town")
                swap = f", and changes places with {layout[ninth]}" if section.name in plan.layout else ""
                yield Choice("Section", f"section {sections.NINTHS[ninth]} {section.name}", note=f"has {towns}{swap}")


def _nearest(piece: Piece, others: list[Piece], most: int) -> list[Piece]:
    return sorted(others, key=lambda other: distance(piece.at, other.at))[:most]


def _arrivals(view: View, plan: Plan, piece: Piece) -> list[str]:
    edge = gates(view.battle.grid, view.edge_of(view.side)) if view.stage is Stage.MOVEMENT else {}
    taken = view.occupied().keys() | {pose[:2] for pose in plan.entries.values()}
    free = [(*at, facings[0]) for at, facings in edge.items() if facings and at not in taken]
    spread = (free[len(free) * quarter // 4] for quarter in (2, 1, 3) if free)
    return [f"{piece.id} enter {view.pose_text(pose)}" for pose in dict.fromkeys(spread)]


def _attacks(view: View, piece: Piece) -> list[str]:
    options = prospects(view, piece, view.enemies(view.side)) if view.stage is Stage.ASSAULT else []
    lines = [f"{piece.id} attack {target_text(view, enemy.id)}" for _, enemy in options[:MOST_TARGETS]]
    return [*lines, f"{piece.id} hold fire"] if lines else []


def _flights(view: View, plan: Plan, piece: Piece) -> list[str]:
    if not piece.flies:
        return []
    flights: list[Steps] = [(Step.AHEAD,) * piece.speed, (Step.LEFT,) * LEAST_MOVE, (Step.RIGHT,) * LEAST_MOVE]
    if view.stage is Stage.ASSAULT:
        flights.append(())
    taken = taken_hexes(view, view.pieces | forces.reinforcements(view, view.side, plan), plan, piece)
    return [
        act_text(view, piece.id, Act(steps=steps)) for steps in flights if end_of(view, piece.pose, steps) not in taken
    ]


def _intents(view: View, piece: Piece) -> list[str]:
    if not piece.flies:
        return []
    towns = _nearest(piece, [town for town in view.towns() if town.status is Status.IN_PLAY], MOST_TOWNS)
    enemies = view.aircraft(view.battle.enemy_of(view.side))
    friends = [friend for friend in view.aircraft(view.side) if friend is not piece]
    bombers = [friend for friend in friends if friend.design.role == "bombers"]
    bombs = view.side == view.battle.attacker and piece.design.role == "bombers"
    lines = [f"bomb {target_text(view, town.id)}" for town in towns if bombs]
    lines += [f"chase {enemy.id}" for enemy in _nearest(piece, enemies, 1 if bombs else MOST_TARGETS)]
    lines += [f"chase {role}" for role in sorted({enemy.design.role for enemy in enemies}) if not bombs]
    lines += [f"to {target_text(view, town.id)}" for town in (towns[:1] if bombs else towns)]
    lines += [f"escort {friend.id}" for friend in _nearest(piece, bombers or friends, 1 if bombs else MOST_TARGETS)]
    lines += [f"follow {friend.id}" for friend in _nearest(piece, friends, 1)]
    lines += [f"{verb} {enemy.id}" for enemy in _nearest(piece, enemies, 1) for verb in ("shadow", "avoid")]
    if len(towns) > 1:
        lines.append(f"patrol {targets_text(view, (town.id for town in towns[:2]))}")
    if piece.status is Status.IN_PLAY:
        lines.append("disengage")
    return [f"{piece.id} {line}" for line in (*lines, "free")]
