"""What `maproom check` says of a force file, a zip or a game's own file, with the prices."""

from collections.abc import Sequence
from pathlib import PurePath

from bot.catalogue import hosted
from engine import File, Scenario
from engine.core.campaign.plan import Plan
from engine.core.campaign.wording import length_of
from engine.core.contract import Findings
from engine.core.forces.archives import is_zip, unpacked
from engine.core.forces.fielding import forces_for, keyed, price_of, priced
from engine.core.forces.force_files import FORCE_TYPE, read_force
from engine.core.forces.members import Member
from engine.core.forces.wording import member_line, total
from engine.core.registry import GAMES, rules_for
from engine.core.scenario.files import check_size, inspect, read_members, reads, sort_files


def check_scenario(scenario: Scenario) -> Findings:
    forces = rules_for(scenario.game).forces
    sides = (
        [f"{side.name}: {total(forces, forces.listed(scenario, side.id))}." for side in scenario.sides]
        if forces
        else []
    )
    lines = [f"{scenario.title} is a playable scenario for {scenario.game}.", *sides]
    return Findings(lines, {"title": scenario.title, "game": scenario.game})


def check_campaign(plan: Plan) -> Findings:
    lines = [f"{plan.title} is a playable campaign for {plan.game}: {length_of(plan)}."]
    for battle in plan.battles:
        ways = ", ".join(f"{verdict} → {branch.next}" for verdict, branch in battle.branches.items())
        lines.append(f"{battle.id} ({battle.scenario.title}): {ways}")
    return Findings(lines, {"title": plan.title, "game": plan.game, "battles": len(plan.battles)})


def check_file(file: File) -> Findings:
    """One design or map is described by its game. Anything else is a force."""
    check_size(file.name, len(file.data))
    if not (is_zip(file.name) or file.name.lower().endswith(FORCE_TYPE) or _names_designs(file)):
        return inspect(file)
    inside, _ = unpacked([file], lambda name: name.lower().endswith(FORCE_TYPE) or bool(_game_reading(name)))
    game = _game_reading(inside[0].name) or read_force(inside[0]).game
    upload = sort_files(game, [file])
    members, notes = read_members(game, upload.units, hosted(game)) if upload.units else ([], [])
    force = _force(game, [priced(forces_for(game), member) for member in keyed(members)])
    maps = [f"{each.name}: {line}" for each in upload.maps for line in inspect(each).lines]
    return Findings([*(force.lines if members else ()), *maps, *notes, *upload.notes], force.facts)


def _force(game: str, members: Sequence[Member]) -> Findings:
    forces = forces_for(game)
    units = [{"name": each.name, "design": each.design, "price": each.price, "lost": each.lost} for each in members]
    lines = [*(member_line(forces, member) for member in members), f"In all: {total(forces, members)}."]
    return Findings(lines, {"game": game, "price": price_of(forces, members), "units": units})


def _game_reading(name: str) -> str:
    return next((game for game in GAMES if reads(rules_for(game), name)), "")


def _names_designs(file: File) -> bool:
    """Whether it is a list in a game that has a catalogue, from which its designs may come."""
    forces = rules_for(game).forces if (game := _game_reading(file.name)) else None
    return bool(forces and forces.catalogue_types and PurePath(file.name).suffix.lower() not in forces.catalogue_types)
