"""Reads and checks a scenario's set-up."""

import re
from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.core.commands.words import key_of, singular_key
from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario.checks import reading, two_sides
from engine.core.scenario.references import by_side, referred
from engine.core.scenario.schema import Scenario
from engine.games.air_war.battle import Battle, Force, Towns
from engine.games.air_war.designs import Kind
from engine.games.air_war.flight import Edge
from engine.games.air_war.forces import check_picks
from engine.games.air_war.ground import check_inland, laid_out
from engine.games.air_war.orders.vocabulary import can_be_typed, read_hex
from engine.games.air_war.state import Secrets, State
from engine.geometry.hexes import Axial, HexGrid

MOST_PICKS = 12
_Scale = Annotated[int, Meta(ge=1, le=4)]
_Length = Annotated[int, Meta(ge=8, le=40)]


class Setup(Struct, forbid_unknown_fields=True):
    columns: _Length
    rows: _Length
    target: Annotated[int, Meta(ge=1, le=500)]
    defender: str
    edge: Edge
    towns: Towns
    forces: dict[str, Force]
    scale: _Scale = 3


class Options(Struct, forbid_unknown_fields=True):
    scale: _Scale | None = None


def opening_position(scenario: Scenario) -> State:
    battle, edge = _battle(scenario)
    _check_names(battle)
    for side in battle.names:
        _check_designs(battle, side)
        _check_defaults(battle, side)
    return State(
        battle=battle,
        edge=edge,
        first=battle.attacker,
        active=battle.attacker,
        pieces=laid_out(battle, _default_towns(battle)),
        secrets={side: Secrets() for side in battle.names},
    )


def _battle(scenario: Scenario) -> tuple[Battle, Edge]:
    setup, names = scenario.read_setup(Setup), two_sides(scenario)
    for index, side in enumerate(scenario.sides):
        if side.seats:
            raise ScenarioError(f"`sides[{index}].seats` must be left out: an air war has one seat a side.")
    defender = referred(setup.defender, names, "setup.defender", "the id of one of the two sides")
    share = (scenario.read_options(Options).scale or setup.scale) / setup.scale
    forces = by_side(setup.forces, names, "setup.forces")
    battle = Battle(
        title=scenario.title,
        grid=HexGrid(setup.columns, setup.rows, pointy=True),
        turn_limit=scenario.turn_limit,
        target=max(1, round(setup.target * share)),
        attacker=next(side for side in names if side != defender),
        defender=defender,
        names=names,
        forces={side: _scaled(side, force, share) for side, force in forces.items()},
        towns=setup.towns,
    )
    return battle, setup.edge


def _scaled(side: str, force: Force, share: float) -> Force:
    picks = max(1, round(force.picks * share))
    if picks > MOST_PICKS:
        raise ScenarioError(f"That scale makes `setup.forces.{side}.picks` {picks}; the limit is {MOST_PICKS}.")
    aircraft = tuple(design.code for design in force.designs if design.kind is Kind.AIRCRAFT)
    return replace(
        force, picks=picks, reserves=round(force.reserves * share), default_reserves=force.default_reserves or aircraft
    )


def _default_towns(battle: Battle) -> tuple[Axial, ...]:
    towns, places = battle.towns, list[Axial]()
    for index, typed in enumerate(towns.hexes):
        with reading(f"setup.towns.hexes[{index}]"):
            check_inland(battle, at := read_hex(battle, typed))
        if at in places:
            raise ScenarioError(f"`setup.towns.hexes[{index}]`: {typed} is listed twice, and a hex holds one town.")
        places.append(at)
    if len(towns.names) < len(places):
        raise ScenarioError(f"`setup.towns.names` has {len(towns.names)}, and there are {len(places)} hexes to name.")
    if towns.fewest > len(places):
        raise ScenarioError(f"`setup.towns.fewest` is {towns.fewest}, and `hexes` lists only {len(places)}.")
    return tuple(places)


def _check_names(battle: Battle) -> None:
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


def _check_designs(battle: Battle, side: str) -> None:
    allowed = (Kind.AIRCRAFT, Kind.GUN) if side == battle.defender else (Kind.AIRCRAFT,)
    for index, design in enumerate(battle.forces[side].designs):
        place = f"setup.forces.{side}.designs[{index}]"
        if design.kind not in allowed:
            raise ScenarioError(
                f"`{place}.kind` cannot be `{design.kind.value}`. Both sides fly, and only the defender has guns."
            )
        if not can_be_typed(design.plural):
            raise ScenarioError(
                f"`{place}.name`: “{design.name}” cannot go in an order. "
                "Use up to five words, with no hyphen or other punctuation, and no order's word such as `escort`."
            )


def _check_defaults(battle: Battle, side: str) -> None:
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
