"""The computer's set-ups: its force, and as the defender its map and its edge."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from engine.core.computer.advice import Tip
from engine.core.errors import OrderError
from engine.games.air_war.computer.habits import Habits
from engine.games.air_war.model import forces, sections
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.flight import INWARD, Edge, ahead_of, distance, gates
from engine.games.air_war.model.ground import check_layout, check_towns
from engine.games.air_war.model.view import View
from engine.geometry.hexes import Axial

TOWN_COST = 4
"""In hexes of the raid's mean flight. Every town is one more target."""
MOST_STEPS = 3
"""How far a town is drawn back."""


def pick(view: View, random: Random, habits: Habits) -> Tip:
    """The scenario's own list, with some fighters traded for bombers or guns, or the other way about."""
    battle, force, is_raiding = view.battle, view.battle.forces[view.side], view.side == view.battle.attacker
    counts = forces.completed(battle, view.side, {})
    role, trades = ("bombers", habits.trades) if is_raiding else ("guns", habits.gun_trades)
    fighters, others = ([code for code in counts if force.design(code).role == each] for each in ("fighters", role))
    number = random.choice(trades) if fighters and others else 0
    for _ in range(abs(number)):
        less, more = (fighters[-1], others[0]) if number > 0 else (others[0], fighters[-1])
        traded = counts | {
            code: counts[code] + force.design(code).per_pick * by for code, by in ((less, -1), (more, 1))
        }
        guns = sum(each for code, each in traded.items() if not force.design(code).flies)
        if traded[less] >= (number > 0) and guns <= len(view.towns()):
            with suppress(OrderError):
                forces.check_picks(battle, view.side, traded)
                counts = traded
    why = (
        "fighters to clear the sky, before the bombers come"
        if is_raiding
        else "fighters to score, and guns to help them"
    )
    return Tip(f"pick {forces.counts_text(force, counts)}", why)


def ground(view: View, random: Random, habits: Habits) -> Iterator[Tip]:
    battle, tries = view.battle, random.choice(habits.map_tries)
    if battle.towns.fixed:
        return
    towns = tuple(town.at for town in view.towns())
    if not (tries and battle.map.sections):
        coasts = [edge for edge in Edge if _is_sea(battle, edge.opposite)]
        edge = random.choice(coasts) if coasts else max(Edge, key=lambda each: _approach(battle, towns, each))
        yield Tip(f"edge {edge.value}", "the raid must cross the sea" if coasts else "the raid has furthest to fly")
        return
    long_ways = (Edge.WEST, Edge.EAST) if battle.grid.columns >= battle.grid.rows else (Edge.NORTH, Edge.SOUTH)
    edge = random.choice(long_ways)
    layout = _layout(view, edge, tries, random)
    yield Tip(f"map {', '.join(layout)}", "few towns, and far from the raid")
    if habits.draws_back:
        towns = _drawn_back(battle, sections.towns_of(battle, layout), edge)
        yield Tip(f"towns {' '.join(map(battle.label, towns))}", "further from the raid")
    yield Tip(f"edge {edge.value}", "the raid has furthest to fly")


def _is_sea(battle: Battle, edge: Edge) -> bool:
    rows, places = battle.scenery.rows, [battle.grid.from_axial(at) for at in gates(battle.grid, edge)]
    return 2 * sum(row < len(rows) and rows[row][column : column + 1] == "~" for column, row in places) > len(places)


def _approach(battle: Battle, towns: Sequence[Axial], edge: Edge) -> float:
    """How far the raid must fly to a town, on average, if the defender has this edge."""
    return sum(min(distance(at, town) for at in gates(battle.grid, edge.opposite)) for town in towns) / len(towns)


def _layout(view: View, edge: Edge, tries: int, random: Random) -> sections.Layout:
    """It changes one section at a time, and keeps each change that is legal and no worse."""
    battle = view.battle

    def merit(layout: sections.Layout) -> float:
        towns = sections.towns_of(battle, layout)
        return _approach(battle, towns, edge) - TOWN_COST * abs(len(towns) - len(view.guns()))

    best = merit(layout := sections.first_layout(battle))
    for _ in range(tries):
        changed = sections.with_section(layout, random.randrange(len(layout)), random.choice(battle.map.sections).name)
        with suppress(OrderError):
            check_layout(battle, changed)
            if (score := merit(changed)) >= best:
                layout, best = changed, score
    return layout


def _drawn_back(battle: Battle, towns: tuple[Axial, ...], edge: Edge) -> tuple[Axial, ...]:
    for index in [*range(len(towns))] * MOST_STEPS:
        moved = (*towns[:index], ahead_of(towns[index], INWARD[edge.opposite][0]), *towns[index + 1 :])
        with suppress(OrderError):
            check_towns(battle, moved)
            towns = moved
    return towns
