"""The roster and record sheets."""

from collections.abc import Iterator
from itertools import islice

from engine.core.contract import Unit
from engine.core.reports.prose import counted, listed
from engine.games.full_thrust.display.fighter_sheets import group_sheet, group_unit, type_name
from engine.games.full_thrust.display.hull_diagram import CORE_NAMES, hull_heading, row_ending
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fire import targets_of
from engine.games.full_thrust.model.fittings import SIX_ARCS
from engine.games.full_thrust.model.fleet_book.salvoes import salvoes_left
from engine.games.full_thrust.model.missiles import SWARM, strikeable
from engine.games.full_thrust.model.movement import heading_text, place_text, turn_limit
from engine.games.full_thrust.model.systems import systems_text
from engine.games.full_thrust.model.units import Missile, Ship, Warhead
from engine.games.full_thrust.model.vectors import thrusters
from engine.games.full_thrust.model.view import View
from engine.games.full_thrust.orders.spelling import standing_orders, steer_text

TARGETS_SHOWN = 6
ARC_WORDS = {"F": "Fore", "P": "Port", "S": "Starboard", "A": "Aft"} | SIX_ARCS
SYSTEM_NAMES = {
    Kind.FIRE_CONTROL: "Fire controls",
    Kind.SCREEN: "Screens",
    Kind.MISSILE: "Missiles",
    Kind.PDAF: "PDAF",
    Kind.ADAF: "ADAF",
    Kind.PDS: "PDS",
    Kind.ADFC: "ADFC",
    Kind.HANGAR: "Hangars",
    Kind.FTL: "FTL drive",
    Kind.HOLD: "Holds",
    Kind.ORTILLERY: "Ortillery",
    Kind.REPAIR_PARTY: "Repair parties",
    Kind.ECM: "ECM",
    Kind.SENSORS: "Enhanced sensors",
}


def roster(view: View) -> list[Unit]:
    return view.remembered("roster", lambda: _roster(view))


def _roster(view: View) -> list[Unit]:
    ships = [Unit(ship.id, ship.name, ship.side, _ship_summary(view, ship), _damage(ship)) for ship in view.afloat()]
    ships += [Unit(ship.id, ship.name, ship.side, _hidden_summary(ship)) for ship in view.own.hidden.values()]
    ships += [group_unit(view, group) for group in view.groups()]
    return ships + [Unit(each.id, "Missile", each.side, _missile_summary(view, each)) for each in view.flying()]


def record_sheet(view: View, unit: str) -> list[str]:
    if missile := view.missiles.get(unit):
        title = f"Missile {unit} · {view.battle.fleets[missile.side].name}"
        launcher = view.ships.get(missile.launcher)
        where = f"Launched by {launcher.name if launcher else missile.launcher}. At {place_text(missile.at)}"
        return [title, f"{where} · {_missile_summary(view, missile)}"]
    if group := view.fighters.get(unit):
        return group_sheet(view, group)
    if not (ship := view.ship(unit)):
        return [f"{view.taken_off[unit]} ({unit})", "The GM took it off the table."]
    design = ship.design
    return [
        f"{ship.name} ({ship.id}) · {view.battle.fleets[ship.side].name} {design.silhouette}, {design.name}",
        f"It {ship.fate.value}." if ship.fate else whereabouts(view, ship),
        f"Thrust {ship.thrust} of {design.thrust} · {handling(view, ship)} · "
        f"speed limit {view.speed_limit(ship)} · mass {design.mass}"
        + (f" · cost {design.cost}" if design.cost else ""),
        hull_heading(ship),
        *_hull_rows(ship),
        *_systems(ship),
        *_stores(view, ship),
        *effects(view, ship),
        "Groups: " + ", ".join(f"`{group}`" for group in ship.groups),
    ]


def _damage(ship: Ship) -> str:
    return f"Lost: {systems_text(ship, ship.lost)}" if ship.lost else ""


def _hidden_summary(ship: Ship) -> str:
    return f"hidden at {place_text(ship.at)} · hull {ship.hull}/{ship.design.damage_points}"


def _ship_summary(view: View, ship: Ship) -> str:
    parts = [f"hull {ship.hull}/{ship.design.damage_points}" + f", armour {ship.armour}" * bool(ship.armour)]
    if view.step is Step.DEPLOY:
        place = view.own.formation.get(ship.id)
        return " · ".join([ship.design.silhouette, *([f"at {place_text(place)}"] if place else [])])
    if view.step is Step.FIRE:
        targets = [target.id for target in islice(targets_of(view, ship), TARGETS_SHOWN + 1)]
        shown = " ".join(targets[:TARGETS_SHOWN]) + (" and more" if len(targets) > TARGETS_SHOWN else "")
        return " · ".join([*parts, f"can fire on {shown}" if targets else "no target"])
    parts.append(f"{heading_text(ship)}, thrust {ship.thrust}")
    if salvoes := salvoes_left(ship):
        parts.append(counted(salvoes, "salvo", "salvoes"))
    if missiles := len(ship.working(Kind.MISSILE)):
        parts.append(counted(missiles, "missile"))
    if order := view.own.steering.get(ship.id):
        parts.append(steer_text(order) if order.goal else f"coming to {steer_text(order)}")
    return " · ".join(parts)


def _missile_summary(view: View, missile: Missile) -> str:
    parts = [f"course {missile.course}", f"{counted(missile.moves_left, 'move')} left"]
    if (warhead := view.own.warheads.get(missile.id, Warhead.NORMAL)) is not Warhead.NORMAL:
        parts.append(f"{warhead.value} warhead")
    if quarry := view.own.targets.get(missile.id):
        parts.append(f"homing on {quarry[0]}")
    if view.step is Step.FIRE and len(view.flying()) <= SWARM and (targets := strikeable(view, missile, TARGETS_SHOWN)):
        parts.append(f"can attack {' '.join(target.id for target in targets)}")
    return " · ".join(parts)


def whereabouts(view: View, ship: Ship) -> str:
    place = view.own.formation.get(ship.id) if view.step is Step.DEPLOY else ship.at
    where = f"At {place_text(place)}" if place else "Not yet deployed"
    if ship.id in view.own.hidden:
        where = f"Hidden by the GM at {place_text(ship.at)}"
    return f"{where} · {heading_text(ship).replace(', ', ' · ')}"


def handling(view: View, ship: Ship) -> str:
    if view.battle.is_vector:
        return f"thrusters {thrusters(ship.thrust)}"
    return f"turns up to {turn_limit(ship.thrust, view.battle.edition)}"


def _hull_rows(ship: Ship) -> Iterator[str]:
    design, first = ship.design, 1
    if design.armour:
        yield f"{'🔴' * ship.armour_lost}{'⚪' * ship.armour} armour"
    for row, boxes in enumerate(filter(None, design.rows)):
        numbers, first = range(first, first + boxes), first + boxes
        marks = ("🟥" if box <= ship.damage else "⭐" if box in design.crew_boxes else "⬜" for box in numbers)
        yield f"{''.join(marks)} {row_ending(ship, row)}"


def _systems(ship: Ship) -> Iterator[str]:
    by_arcs: dict[str, list[System]] = {}
    for weapon in (each for each in ship.design.all_systems if each.arcs and ship.has(each)):
        by_arcs.setdefault(weapon.arcs, []).append(weapon)
    for arcs, weapons in by_arcs.items():
        yield f"{_arcs_text(arcs)}: `{' '.join(weapon.label for weapon in weapons)}`"
    fitted = {kind: len(ship.design.systems[kind]) for kind in SYSTEM_NAMES}
    yield " · ".join(
        f"{SYSTEM_NAMES[kind]} {len(ship.working(kind))}/{count}" for kind, count in fitted.items() if count
    )
    for heading, labels in (("Knocked out", ship.lost), ("Beyond repair", ship.ruined), ("Used up", ship.spent)):
        if labels:
            yield f"{heading}: `{' '.join(labels)}`"


def _arcs_text(arcs: str) -> str:
    """The Fleet Book's go clockwise from the leftmost."""
    if len(arcs) == len(SIX_ARCS):
        return "All round"
    if arcs.isdigit():
        ring = "".join(SIX_ARCS) * 2
        gap = next(at for at, arc in enumerate(ring) if arc not in arcs)
        arcs = "".join(sorted(arcs, key=ring[gap:].index))
    return "/".join(ARC_WORDS[arc] for arc in arcs)


def _stores(view: View, ship: Ship) -> Iterator[str]:
    for each in ship.design.systems[Kind.MAGAZINE]:
        yield f"`{each.label}` {ship.salvoes_in(each)} of {each.salvoes} {'extended-range ' * each.extended}salvoes"
    for group in (group for group in view.groups(ship.side) if group.carrier == ship.id):
        yield f"`{group.id}` {group.strength} {type_name(group.design)}, {'in flight' if group.is_flying else 'aboard'}"
    if ship.design.hull and view.battle.options.core_systems:
        yield " · ".join(f"{name} {'✗' if kind in ship.lost else '✓'}" for kind, name in CORE_NAMES.items())


def effects(view: View, ship: Ship) -> Iterator[str]:
    if not ship.fate:
        yield from _core_effects(ship)
        yield from _orders_in_force(view, ship)


def _core_effects(ship: Ship) -> Iterator[str]:
    if not ship.is_in_control:
        until = f"until the end of turn {ship.bridge_turn}" if ship.bridge_turn else "until its bridge is repaired"
        yield f"Out of control {'for good' if Kind.BRIDGE in ship.ruined else until}."
    if Kind.LIFE_SUPPORT in ship.lost and ship.air_turn:
        yield f"Unless repaired, its life support fails at the end of turn {ship.air_turn}."
    if Kind.POWER_CORE in ship.lost:
        yield "Until repaired, its power core explodes on a 5 or 6 at the end of each turn."


def _orders_in_force(view: View, ship: Ship) -> Iterator[str]:
    if ship.ecm_turn == view.turn - 1:
        yield "Its beams are at -1 this turn, after using ECM."
    if ship.lock and ship.lock.bonus and view.step is Step.FIRE:
        yield f"Locked on to {view.ships[ship.lock.target].name}: {ship.lock.bonus:+} to each die."
    if ship.id in view.own.ecm:
        yield "Its ECM is on."
    if order := view.own.steering.get(ship.id):
        yield f"Standing order: `{steer_text(order)}`"
    yield from (f"Standing order: `{order}`" for order in standing_orders(view, ship.id))
    if targets := view.own.targets.get(ship.id):
        yield f"Prefers to fire on {listed(view.ships[target].name for target in targets)}."
    if jobs := view.own.repairs.get(ship.id):
        yield f"Its parties are working on {listed(dict.fromkeys(jobs.values()))}."
