"""The orders that the panel offers a 'Mech: the likeliest, and those that point at a hex or at another 'Mech."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.commands.offers import Choice, accepted, worded
from engine.core.commands.order import Orders
from engine.core.pointing.atlas import Spot
from engine.core.pointing.grids import Hexes
from engine.core.running import RunOrders
from engine.games.battletech.model.board import COMPASS, GRID, distance, label
from engine.games.battletech.model.combat.equipment_state import chargeable
from engine.games.battletech.model.combat.fire_control import FireControl
from engine.games.battletech.model.combat.gunnery import OWN_MOVEMENT, evasion
from engine.games.battletech.model.combat.loads import settings_of
from engine.games.battletech.model.combat.melee import HAND_WEAPONS, blows_of
from engine.games.battletech.model.mech import Mech, Mode
from engine.games.battletech.model.movement.boosts import boosts_of
from engine.games.battletech.model.movement.forecast import at_the_start, entry_hexes
from engine.games.battletech.model.movement.reach import PILOT_MP, Landing, boosted_landings, landings, turns_between
from engine.games.battletech.model.plan import Attack, Plan
from engine.games.battletech.model.terrain.structures import ground_text
from engine.games.battletech.model.view import Step, View
from engine.games.battletech.orders.echo.spelling import spell_move, spell_setting
from engine.games.battletech.orders.menu import is_meant_to_leave
from engine.games.battletech.orders.moves import why_still
from engine.games.battletech.orders.verbs import LANGUAGE
from engine.geometry.hexes import Hex

OTHER_ORDERS = (
    *("stay put", "get up", "drop", *(f"face {point}" for point in COMPASS), "take cover", "withdraw"),
    *("twist left", "twist right", "twist none", "flip", "no melee", "find club", "target none", "spring never"),
    *("exit", "auto eject fatal", "auto eject never", "eject"),
)
BLOWS = (*HAND_WEAPONS, "kick", "punch", "club", "push")
RANKED, IN_A_MENU, BOOSTED = 7, 25, 3
"""So many hexes come in order of merit, and the rest by their numbers. A few runs use MASC or a supercharger."""


def shortlist(view: View, plan: Plan, unit: str) -> list[Choice]:
    start = at_the_start(view, plan)
    mech = start.mechs[unit]
    if not mech.is_active:
        return accepted(LANGUAGE, view, plan, _from_hiding(view, unit))
    if view.step is Step.COMBAT:
        return accepted(LANGUAGE, view, plan, _attacks(view, mech))
    if mech.is_immobile or why_still(LANGUAGE.begin(view, Orders(plan, RunOrders())), mech):
        return []
    chase = (f"close with {enemy.id}" for enemy in _enemies_near(start, mech.at)[:1])
    texts = ("get up" if mech.prone else "stay put", *["exit"] * is_meant_to_leave(view, mech), *chase)
    standing, moves = accepted(LANGUAGE, view, plan, worded("Walk", unit, *texts)), _moves(start, plan, mech)
    leaving = [each for each in standing if each.line.endswith("exit")]
    return list(dict.fromkeys((*leaving, *moves[:1], *standing, *moves[1:])))


def aimed(view: View, plan: Plan, unit: str, spot: Spot) -> Iterator[Choice]:
    start = at_the_start(view, plan)
    mech, name = start.mechs[unit], spot.name
    if spot.at and not spot.is_unit:
        yield from _to_hex(start, mech, Hexes(view.board.grid).hex_at(spot.at))
    elif name in view.friends:
        yield from worded("Move", unit, f"follow {name}", f"face {name}")
    else:
        ranges = (f"keep {hexes} from {name}" for hexes in (3, 6, 9, 14))
        ways = ("close with", "charge", "dfa", "go behind", "face", "withdraw from")
        moves = worded("Move", unit, *(f"{way} {name}" for way in ways), *ranges)
        attacks = [*_attacks_on(view, mech, name), *worded("Attack", unit, f"target {name}")]
        yield from [*moves, *attacks] if view.step is Step.MOVE else [*attacks, *_weapons(mech, name), *moves]


def delegation(view: View) -> Choice | None:
    is_asked = view.step is Step.COMBAT and view.side not in view.auto_fire
    return Choice("Let my gunners choose from now on", "fire auto") if is_asked else None


def _enemies_near(view: View, place: Hex) -> list[Mech]:
    return sorted(view.enemies(view.side), key=lambda enemy: distance(enemy.at, place))


def _moves(view: View, plan: Plan, mech: Mech) -> list[Choice]:
    """A hex is the better for cover, for speed, and for being near the enemy. Water is a risk."""
    taken = {each.at for each in view.active()} | {move.to for unit, move in plan.moves.items() if unit != mech.id}
    options = landings(view, mech, PILOT_MP, careful=True)
    in_reach = {each.at for each in options}
    further = boosted_landings(view, mech, boosts_of(mech)[:1], PILOT_MP, careful=True)
    further = [each for each in further if each.at not in in_reach and each.at not in taken and not mech.withdrawing]
    options = [each for each in options if each.at not in taken]
    if mech.withdrawing:
        edge, grid = view.battle.home_edges[mech.side], view.board.grid
        options = [each for each in options if edge.gap(grid, each.at) < edge.gap(grid, mech.at)]
    walks = {each.at for each in options if each.mode is Mode.WALK}
    threats = [enemy.at for enemy in view.enemies(view.side)] or [(1, mech.at[1])]

    def merit(landing: Landing) -> float:
        cell, gap = view.board.cells[landing.at].layer(landing.aloft), min(distance(landing.at, at) for at in threats)
        safety = 1.5 * cell.woods + evasion(landing.mode, distance(mech.at, landing.at)) - 2 * cell.depth
        return safety - OWN_MOVEMENT[landing.mode] - gap / 3 + cell.level / 4

    ranked = sorted((each for each in options if each.mode is not Mode.RUN or each.at not in walks), key=merit)[::-1]
    boosted = sorted(further, key=merit)[::-1][:BOOSTED]
    room = {mode: IN_A_MENU - len(boosted) * (mode is Mode.RUN) for mode in Mode}
    kept = [each for mode in Mode for each in [each for each in ranked if each.mode is mode][: room[mode]]]
    rest = sorted((each for each in kept if each not in ranked[:RANKED]), key=lambda each: each.at)
    return [_landing(view, mech, each, _best_facing(view, mech, each)) for each in (*ranked[:RANKED], *boosted, *rest)]


def _best_facing(view: View, mech: Mech, landing: Landing) -> int:
    if enemies := _enemies_near(view, landing.at):
        return landing.facing_for(enemies[0].at)
    return min(landing.facings, key=lambda facing: turns_between(facing, mech.facing))


def _landing(view: View, mech: Mech, landing: Landing, facing: int) -> Choice:
    ranges = (f"{distance(landing.at, enemy.at)} from {enemy.id}" for enemy in _enemies_near(view, landing.at)[:2])
    note = " · ".join((ground_text(view, landing.at), *ranges))
    line = f"{mech.id} {spell_move(landing.move(facing))}"
    return Choice(landing.mode.capitalize(), line, GRID.centre(landing.at), GRID.heading(facing), note)


def _to_hex(view: View, mech: Mech, place: Hex) -> Iterator[Choice]:
    unit, name = mech.id, label(place)
    if view.step is Step.COMBAT:
        yield from worded("Attack", unit, *[f"demolish {name}"] * (place in view.board.structures))
        yield from worded("Move", unit, f"go to {name} next turn", f"patrol {name}")
        return
    yield from worded("Move", unit, f"hide {name}", *(f"enter {name} facing {way}" for way in ("NW", "SW")))
    if mech.is_active and place == mech.at:
        yield from worded("Move", unit, "stay put", "get up")
        yield from worded("Facing", unit, *(f"{'get up facing' if mech.prone else 'face'} {way}" for way in COMPASS))
        return
    found = [each for each in landings(view, mech) if each.at == place] if mech.is_active else []
    if mech.is_active and all(each.mode is Mode.JUMP for each in found):
        boosts = boosts_of(mech)
        for chosen in dict.fromkeys((*((name,) for name in boosts), boosts)):
            found += [each for each in boosted_landings(view, mech, chosen) if each.at == place]
    yield from (
        replace(_landing(view, mech, each, _best_facing(view, mech, each)), action="Move", note="") for each in found
    )
    yield from worded("Move", unit, f"go to {name}", *([] if found else [f"walk to {name}"]))
    if place in view.board.structures:
        yield from worded("Move", unit, f"go to {name} {'below' if view.board.cells[place].bridge else 'on roof'}")
    yield from worded("Move", unit, f"patrol {name}", f"face {name}")
    for each in found:
        yield from (replace(_landing(view, mech, each, way), action="Facing", note="") for way in sorted(each.facings))
    if not found:
        yield from worded(
            "Facing", unit, *(f"{'go' if mech.is_active else 'walk'} to {name} facing {w}" for w in COMPASS)
        )


def _attacks(view: View, mech: Mech) -> list[Choice]:
    control = FireControl(view, mech)
    worth = {enemy.id: control.best(Attack(target=enemy.id), enemy.id).expected for enemy in control.targets()}
    worth |= {each.id: worth.get(each.id, 0) + 5 for each in view.enemies(view.side) if distance(mech.at, each.at) == 1}
    every = [_attacks_on(view, mech, enemy) for enemy in sorted(worth, key=lambda enemy: -worth[enemy])]
    plain = [choices[0] for choices in every]
    hold = worded("Attack", mech.id, "hold fire") if every else []
    with_blow = [
        each
        for some in every[:1]
        for each in some
        if each.line.split()[-2] in (*HAND_WEAPONS, "kick") and "," in each.line
    ]
    rest = (choice for choices in every for choice in choices[1:])
    chores = worded(
        "Equipment", mech.id, *["unjam"] * bool(mech.jammed), *["charge capacitor"] * bool(chargeable(mech))
    )
    return [*plain[:1], *with_blow, *chores, *plain[1:2], *hold, *plain[2:], *rest]


def _attacks_on(view: View, mech: Mech, enemy: str) -> list[Choice]:
    is_near = view.step is Step.COMBAT and enemy in view.mechs and distance(mech.at, view.mechs[enemy].at) == 1
    blows = [f"{blow} {enemy}" for blow in BLOWS if is_near and blow in blows_of(mech)]
    texts = (f"fire {enemy}", *(f"fire {enemy}, {blow}" for blow in blows), f"fire all at {enemy}", *blows)
    return worded("Attack", mech.id, *texts)


def _weapons(mech: Mech, enemy: str) -> Iterator[Choice]:
    for gun in mech.design.layout.guns:
        yield Choice("One weapon at a time", f"{mech.id} fire {gun.label} at {enemy}", adds=True)
        for setting in options if len(options := settings_of(mech, gun)) > 1 else ():
            load = spell_setting(setting) + " ammo" * isinstance(setting, str)
            yield Choice("One weapon at a time", f"{mech.id} fire {gun.label} with {load} at {enemy}", adds=True)
    yield Choice("One weapon at a time", f"{mech.id} fire rest at {enemy}")


def _from_hiding(view: View, unit: str) -> Iterator[Choice]:
    if view.step is Step.PREPARE and (ambush := view.battle.ambush):
        rows = sorted({row for _, row in entry_hexes(view)})
        yield from worded("Hide", unit, *(f"hide {label((max(1, ambush.last_hideout - 1), row))}" for row in rows))
    yield from worded("Ambush", unit, "stay hidden", "appear", *(f"fire {each.id}" for each in view.enemies(view.side)))
    yield from worded("Ambush", unit, *(f"spring within {hexes}" for hexes in (3, 6, 9, 14)))
