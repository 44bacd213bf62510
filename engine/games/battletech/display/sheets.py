"""The roster, and the words that go with a record sheet."""

from collections import Counter

from engine.core.contract import Unit
from engine.core.reports.prose import backticked, counted, listed
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.board import COMPASS, label
from engine.games.battletech.model.combat.equipment_state import equipment_conditions
from engine.games.battletech.model.combat.sight import Stance
from engine.games.battletech.model.designs import Gun, Item, Part
from engine.games.battletech.model.designs.descriptions import construction, gear_list, weapon_name
from engine.games.battletech.model.heat import cooling, heat_effects
from engine.games.battletech.model.mech import Mech, Mode, Status
from engine.games.battletech.model.movement.boosts import boost_number, boosts_of
from engine.games.battletech.model.plan import Switch
from engine.games.battletech.model.tables import REAR, Loc
from engine.games.battletech.model.terrain import structures
from engine.games.battletech.model.view import HEAT_LIMIT, View
from engine.games.battletech.orders.echo.spelling import spell_move, spell_settings, spell_switch

_TAKE_HITS = (Part.ENGINE, Part.GYRO, Part.SENSORS)


def roster(view: View) -> list[Unit]:
    in_play = (mech for side in view.battle.sides for mech in view.in_play(side))
    held = (mech for mech in view.mechs.values() if mech.status is Status.HELD)
    return [Unit(mech.id, mech.name, mech.side, summary(view, mech), losses(mech)) for mech in (*in_play, *held)]


def losses(mech: Mech) -> str:
    """Its lost limbs, weapons and systems. What went with a limb is left out, unless it is a weapon."""
    lost = [
        f"{mech.design.loc_name(loc)}{' (flooded)' if mech.structure[loc] else ''}" for loc in Loc if mech.is_dead(loc)
    ]
    broken = [item for item in map(mech.design.layout.items.__getitem__, mech.out) if item.part not in _TAKE_HITS]
    lost += [item.name for item in broken if item.part is Part.WEAPON]
    lost += [_short(mech, item) for item in broken if item.part is not Part.WEAPON and not mech.is_dead(item.loc)]
    hits = {part.lower(): mech.hits(part) for part in _TAKE_HITS} | {"pilot": mech.pilot_hits}
    dry = (gun.weapon.name for gun in mech.guns() if not mech.is_loaded(gun))
    parts = {
        "Lost": [f"{count} × {name}" if count > 1 else name for name, count in Counter(lost).items()],
        "Hits": [f"{name} {count}" for name, count in hits.items() if count],
        "No ammo": list(dict.fromkeys(dry)),
    }
    return ". ".join(f"{heading}: {', '.join(items)}" for heading, items in parts.items() if items)


def _short(mech: Mech, item: Item) -> str:
    if item.part in (Part.HEAT_SINK, Part.JUMP_JET, Part.LIFE_SUPPORT, Part.HATCHET):
        return item.name.lower()
    if item.weapon or (item.gear and item.gear.megamek):
        return item.name
    return f"{item.name.lower()} ({mech.design.loc_code(item.loc)})"


def summary(view: View, mech: Mech) -> str:
    parts = [whereabouts(view, mech), f"MP {speeds(mech)}", f"{mech.health:.0%} whole"]
    parts += ([f"heat {mech.heat}"] if mech.heat else []) + conditions(view, mech)
    if mech.side == view.side and (move := view.own.moves.get(mech.id)):
        parts.append(f"order: {spell_move(move, view.friends)}")
    return ", ".join(parts)


def whereabouts(view: View, mech: Mech) -> str:
    if mech.status is Status.HIDDEN and view.own.hideout:
        return f"hidden in {label(view.own.hideout)}"
    pose = f"{label(mech.at)} facing {COMPASS[mech.facing]}"
    if mech.status is Status.HELD:
        return f"{mech.status} at {pose}"
    return pose if mech.is_active else mech.status.value


def speeds(mech: Mech) -> str:
    """A run with MASC or a supercharger is in brackets, as on a printed sheet."""
    run, boosted = mech.allowance(Mode.RUN, 0), mech.allowance(Mode.RUN, len(boosts_of(mech)))
    return f"{mech.walk_mp}/{run}{f'({boosted})' * (boosted > run)}/{len(mech.working(Part.JUMP_JET))}"


def conditions(view: View, mech: Mech) -> list[str]:
    way_out = view.battle.breakthrough
    flags = {
        "prone": mech.prone,
        "submerged": mech.is_active and Stance.of(view.board, mech).is_submerged,
        structures.whereabouts(view, mech): mech.is_active and mech.at in view.board.structures,
        "stuck": mech.is_active and mech.stuck,
        f"must withdraw {view.battle.home_edges.get(mech.side)}": mech.is_active and mech.withdrawing,
        **{f"{name} needs {boost_number(mech, name)}+": mech.is_active for name in mech.strain},
        "pilot ejected": mech.ejected,
        "shut down": mech.shut_down,
        "pilot unconscious": mech.knocked_out,
        "carrying a club": mech.club,
        "short of weapons": way_out and way_out.side == mech.side and not mech.is_fully_armed,
    }
    return [text for text, applies in flags.items() if applies] + equipment_conditions(mech)


def record_sheet(view: View, unit: str) -> list[str]:
    mech = view.mech(unit)
    design = mech.design
    sinks = cooling(view, mech) if mech.is_active else design.heat_sinks * design.sink_rate
    value = battle_value(mech, view.active(mech.side))
    lines = [
        f"{mech.name} ({mech.id}) · {design.name}, {design.tons} tons, BV {value:,} · {view.battle.sides[mech.side]}"
        + (f" · {mech.pilot}" if mech.pilot else ""),
        summary(view, mech).capitalize()[:1] + summary(view, mech)[1:] + ".",
        f"Gunnery {mech.gunnery}, piloting {mech.piloting}, {counted(mech.pilot_hits, 'pilot hit')}. "
        f"Heat {mech.heat}, shedding {sinks} a turn{''.join(f'; {effect}' for effect in heat_effects(mech.heat))}.",
        "Armor/structure: "
        + ", ".join(f"{design.loc_code(loc)} {mech.armor[loc]}/{mech.structure[loc]}" for loc in Loc)
        + ".",
        "Rear armor: " + ", ".join(f"{loc} {mech.armor[plate]}" for loc, plate in REAR.items()) + ".",
        "Weapons: " + (", ".join(_weapon(mech, gun) for gun in mech.guns()) or "none") + ".",
        *_equipment(view, mech),
    ]
    broken = (design.layout.items[index] for index in mech.out)
    damage = [
        f"{design.loc_name(loc)} {'flooded' if mech.structure[loc] else 'gone'}" for loc in Loc if mech.is_dead(loc)
    ]
    damage += [_broken(mech, item) for item in broken if not mech.is_dead(item.loc)]
    if damage:
        lines.append(f"Damage: {listed(damage)}.")
    if mech.side == view.side:
        orders = [f"heat limit {view.own.heat_limits.get(unit, HEAT_LIMIT)}"]
        if view.own.targets.get(unit):
            orders.append(f"target {view.own.targets.get(unit)}")
        settings = {gun: each for gun, each in view.own.settings.get(unit, {}).items() if each}
        orders += [line for line, _ in spell_settings(mech, settings)]
        orders += [spell_switch(gear, on=False) for gear in Switch if not view.own.is_on(unit, gear)]
        if view.own.spring_within and mech is view.ambusher:
            orders.append(f"spring within {view.own.spring_within}")
        lines.append(f"Standing orders: {backticked(orders)}.")
    return lines


def _broken(mech: Mech, item: Item) -> str:
    hits = sum(mech.design.layout.slots[slot][1] == item for slot in mech.struck)
    return f"{item.name} ({mech.design.loc_code(item.loc)}{f', {hits} hits' if hits > 1 else ''})"


def _equipment(view: View, mech: Mech) -> list[str]:
    gear = gear_list(mech.design, mech.out)
    gear += dict.fromkeys(
        f"{counted(mech.shots_left(ams.weapon), 'AMS shot')}"
        for ams in mech.working(Part.AMS)
        if ams.weapon and ams.weapon.shots
    )
    linked = [
        each.name
        for each in view.active(mech.side)
        if mech.network and each.network == mech.network and each is not mech
    ]
    parts = {"Gear": gear, "C3 network with": linked, "Built with": construction(mech.design)}
    return [f"{heading}: {', '.join(items)}." for heading, items in parts.items() if items]


def _weapon(mech: Mech, gun: Gun) -> str:
    notes = [mech.design.loc_code(gun.loc), *["rear"] * gun.rear, *_shots(mech, gun)]
    notes += [gun.linked.name] if gun.linked and gun.linked.index not in mech.out else []
    return f"`{gun.label}` {weapon_name(mech.design, gun.weapon)} ({', '.join(notes)})"


def _shots(mech: Mech, gun: Gun) -> list[str]:
    """By kind, where it has more than plain rounds."""
    if gun.weapon.one_shot:
        return [counted(mech.ammo[gun.index], "shot")]
    kinds = Counter[str]()
    for item in mech.bins(gun.weapon):
        kinds[f"{item.ammo.kind} {item.ammo.guidance}".strip() if item.ammo else ""] += mech.ammo[item.index]
    left = [counted(shots, f"{kind} shot".strip()) for kind, shots in kinds.items()]
    return left or ["0 shots"] * bool(gun.weapon.shots)
