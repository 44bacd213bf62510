"""Checks that a scenario's names, designs and default forces can be used in orders."""

import re
from collections.abc import Iterator

from engine.core.commands.words import key_of, singular_key
from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario.checks import reading
from engine.core.scenario.references import referred
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.designs import Kind
from engine.games.air_war.model.forces import check_picks
from engine.games.air_war.model.ground import check_layout
from engine.games.air_war.model.sections import NINTHS, first_layout


def check_names(battle: Battle) -> None:
    """Drafts are stored as orders, so no name may be mistaken for another, a group, an id or a hex."""
    taken = {"", "fighter", "bomber", "town", "all"}
    for place, names in _names(battle):
        keys = {singular_key(name): name for name in names}
        if clash := next((name for key, name in keys.items() if key in taken), None):
            raise _unclear(place, clash)
        taken |= keys.keys()
    codes = "|".join(design.code.lower() for force in battle.forces.values() for design in force.designs)
    units = {f"setup.forces.{side}.headquarters.name": force.headquarters.name for side, force in battle.forces.items()}
    for place, name in (units | {f"setup.towns.names[{n}]": name for n, name in enumerate(battle.towns.names)}).items():
        if re.fullmatch(rf"\d{{4}}|({codes})\d+", key_of(name)):
            raise _unclear(place, name)


def _unclear(place: str, name: str) -> ScenarioError:
    return ScenarioError(
        f"`{place}`: orders could not tell what “{name}” means. Give each town and design its own name."
    )


def _names(battle: Battle) -> Iterator[tuple[str, tuple[str, ...]]]:
    for side, force in battle.forces.items():
        yield f"setup.forces.{side}.headquarters", (force.headquarters.id,)
        yield from ((f"setup.forces.{side}.designs[{n}]", each.spellings) for n, each in enumerate(force.designs))
    yield from ((f"setup.towns.names[{index}]", (name,)) for index, name in enumerate(battle.towns.names))


def check_sections(battle: Battle) -> None:
    names = [section.name for section in battle.map.sections]
    keys = [singular_key(name) for name in names]
    for index, name in enumerate(names):
        if not (name.isalpha() and keys[index]) or keys.count(keys[index]) > 1:
            raise ScenarioError(f"`setup.map.sections[{index}].name` must be one word that no other section has.")
    unused = list(battle.towns.names)
    for index, town in ((index, town) for index, each in enumerate(battle.map.sections) for town in each.towns):
        if town not in unused:
            raise ScenarioError(
                f"`setup.map.sections[{index}].towns`: “{town}” must be one of `setup.towns.names`, and used only once."
            )
        unused.remove(town)
    if 0 < len(names) < len(NINTHS):
        raise ScenarioError(f"`setup.map.sections` has {len(names)}, and a map takes nine.")
    if names:
        with reading("setup.map.sections"):
            check_layout(battle, first_layout(battle))


def check_designs(battle: Battle, side: str) -> None:
    allowed = (Kind.AIRCRAFT, Kind.GUN) if side == battle.defender else (Kind.AIRCRAFT,)
    for index, design in enumerate(battle.forces[side].designs):
        place = f"setup.forces.{side}.designs[{index}]"
        if design.kind not in allowed:
            raise ScenarioError(
                f"`{place}.kind` cannot be `{design.kind.value}`. Both sides fly, and only the defender has guns."
            )
        if not _can_be_typed(design.plural):
            raise ScenarioError(
                f"`{place}.name`: “{design.name}” cannot go in an order. "
                "Use up to five words, with no hyphen or other punctuation."
            )


def check_defaults(battle: Battle, side: str) -> None:
    force, place = battle.forces[side], f"setup.forces.{side}"
    codes = [design.code for design in force.designs]
    aircraft = [design.code for design in force.designs if design.kind is Kind.AIRCRAFT]
    for index, code in enumerate(force.default_picks):
        referred(code, codes, f"{place}.default_picks[{index}]", "the code of one of its own designs")
    for index, code in enumerate(force.default_reserves):
        referred(code, aircraft, f"{place}.default_reserves[{index}]", "the code of one of its own aircraft")
    try:
        check_picks(battle, side, {})
    except OrderError as error:
        raise ScenarioError(
            f"`{place}.default_picks` must give at least one aircraft within its {force.picks} picks."
        ) from error


def _can_be_typed(name: str) -> bool:
    """Whether a design's name would survive in a written order."""
    return bool(re.fullmatch(r"[^\W_]+( [^\W_]+){0,4}", name)) and not re.search(r"\d{5}|^\d{4}s?$", name)
