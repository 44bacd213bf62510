"""Reads and checks a scenario's set-up."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.core.errors import OrderError, ScenarioError
from engine.core.scenario import Scenario
from engine.core.words import name_words
from engine.games.air_war.designs import Kind
from engine.games.air_war.flight import Edge
from engine.games.air_war.forces import check_picks
from engine.games.air_war.ground import check_towns, laid_out
from engine.games.air_war.orders.vocabulary import can_be_typed
from engine.games.air_war.state import Battle, Force, Secrets, State, Towns
from engine.geometry.hexes import Axial, HexGrid

MOST_PICKS = 12
_Scale = Annotated[int, Meta(ge=1, le=4)]
_Length = Annotated[int, Meta(ge=8, le=40)]


class Setup(Struct, forbid_unknown_fields=True):
    columns: _Length
    rows: _Length
    scale: _Scale
    target: Annotated[int, Meta(ge=1, le=500)]
    defender: str
    edge: Edge
    towns: Towns
    forces: dict[str, Force]


class Options(Struct, forbid_unknown_fields=True):
    scale: _Scale | None = None


def opening_position(scenario: Scenario) -> State:
    setup = scenario.read_setup(Setup)
    names = {side.id: side.name for side in scenario.sides}
    if len(names) != 2 or names.keys() != setup.forces.keys() or setup.defender not in names:
        raise ScenarioError("An air war has two sides. Give each a force under its id, and make one the `defender`.")
    if any(side.seats for side in scenario.sides):
        raise ScenarioError("An air war has one seat a side, because its units are not known until they are picked.")
    share = (scenario.read_options(Options).scale or setup.scale) / setup.scale
    battle = Battle(
        title=scenario.title,
        grid=HexGrid(setup.columns, setup.rows, pointy=True),
        turn_limit=scenario.turn_limit,
        target=max(1, round(setup.target * share)),
        attacker=next(side for side in names if side != setup.defender),
        defender=setup.defender,
        names=names,
        forces={side: _scaled(setup.forces[side], share) for side in names},
        towns=setup.towns,
    )
    _check_names(battle)
    try:
        for side in names:
            _check_force(battle, side)
        towns = _default_towns(battle)
    except OrderError as error:
        raise ScenarioError(f"The scenario's defaults break its own rules. {error}") from error
    return State(
        battle=battle,
        edge=setup.edge,
        first=battle.attacker,
        active=battle.attacker,
        pieces=laid_out(battle, towns),
        secrets={side: Secrets() for side in names},
    )


def _scaled(force: Force, share: float) -> Force:
    picks = max(1, round(force.picks * share))
    if picks > MOST_PICKS:
        raise ScenarioError(f"That scale gives a side {picks} picks; the limit is {MOST_PICKS}.")
    return replace(force, picks=picks, reserves=round(force.reserves * share))


def _default_towns(battle: Battle) -> tuple[Axial, ...]:
    places = [battle.grid.parse(word) for word in battle.towns.hexes]
    if None in places:
        raise ScenarioError("Write each town's hex as four digits, its column and then its row, as in 0704.")
    towns = tuple(battle.grid.axial(place) for place in places if place)
    check_towns(battle, towns)
    return towns


def _check_names(battle: Battle) -> None:
    names = ["fighters", "bombers", "towns", "all", *battle.towns.names]
    for force in battle.forces.values():
        names += [force.headquarters.id, *(text for design in force.designs for text in set(design.spellings))]
    keys = ["".join(name_words(name)).removesuffix("s") for name in names]
    for name, key in zip(names, keys, strict=True):
        if not key or keys.count(key) > 1:
            raise ScenarioError(f"Orders could not tell what “{name}” means. Give each town and design its own name.")


def _check_force(battle: Battle, side: str) -> None:
    force, name = battle.forces[side], battle.names[side]
    kinds = {design.code: design.kind for design in force.designs}
    allowed = (Kind.AIRCRAFT, Kind.GUN) if side == battle.defender else (Kind.AIRCRAFT,)
    if not all(kind in allowed for kind in kinds.values()):
        raise ScenarioError(
            f"{name} has a design that it cannot field. Both sides fly, and only the defender has guns."
        )
    if awkward := [design.name for design in force.designs if not can_be_typed(design.plural)]:
        raise ScenarioError(f"“{awkward[0]}” cannot go in an order. Use a few plain words, none of them an order's.")
    if not set(force.default_picks) <= kinds.keys():
        raise ScenarioError(f"The `default_picks` of {name} must be codes of its own designs.")
    if any(kinds.get(code) is not Kind.AIRCRAFT for code in force.default_reserves):
        raise ScenarioError(f"The `default_reserves` of {name} must be codes of its own aircraft.")
    check_picks(battle, side, {})
