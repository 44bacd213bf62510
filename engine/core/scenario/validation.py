"""Turns a scenario file into a scenario that its game accepts, or into a list of mistakes with their lines."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, replace

from engine.core.errors import ScenarioError
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.forces.terms import check_force_keys
from engine.core.registry import GAMES, rules_for
from engine.core.reports.prose import did_you_mean
from engine.core.scenario.forms import FormError, read_form
from engine.core.scenario.mistakes import Mistake, Place, ShapeError, loosely, place_in, plain, spelling
from engine.core.scenario.normalising import Tidier
from engine.core.scenario.outline import Outline
from engine.core.scenario.schema import Scenario, Written
from engine.core.scenario.syntax import parse, text_of
from engine.core.scenario.wording import given, some

Examples = Callable[[str], Scenario | None]
"""Gives a sound scenario for a game."""


def playable(data: bytes, options: Mapping[str, Any], example_of: Examples, catalogues: Catalogues) -> Scenario:
    """Raises ShapeError."""
    table, outline = parse(text_of(data))
    try:
        return scenario_in(table, options, example_of, catalogues)
    except ShapeError as error:
        raise ShapeError(_by_line(error.mistakes, outline, options)) from None


def scenario_in(
    table: dict[str, Any], options: Mapping[str, Any], example_of: Examples, catalogues: Catalogues = no_catalogues
) -> Scenario:
    """Raises ShapeError, whose mistakes have no lines."""
    tidier = Tidier()
    try:
        table, options = tidier.table(table, ()), tidier.table(options, ("options",))
        mistakes = tidier.mistakes + _mend_top_level(table)
        if not mistakes:
            scenario = _scenario(read_form(table, Written)).with_options(options)
            scenario, mistakes = _checked(scenario, catalogues)
            if not mistakes:
                return scenario
        mistakes += _hidden_mistakes(table, example_of)
    except ShapeError as error:
        mistakes = error.mistakes
    raise ShapeError(mistakes)


def _mend_top_level(table: dict[str, Any]) -> list[Mistake]:
    mistakes = _refuse_picture(table)
    try:
        read_form(table, Written)
    except ShapeError as error:
        mistakes += error.mistakes
    return mistakes + _respell_game(table)


def _refuse_picture(table: dict[str, Any]) -> list[Mistake]:
    keys = [key for key in table if plain(key) == "picture"]
    for key in keys:
        del table[key]
    return [Mistake((key,), "`picture` cannot be set in a file. Upload the picture in the lobby.") for key in keys]


def _respell_game(table: dict[str, Any]) -> list[Mistake]:
    if not isinstance(typed := table.get("game"), str):
        return []
    table["game"] = spelling(typed, GAMES) or typed
    advice = did_you_mean(typed[:100], GAMES) or f" Try {some(list(GAMES), 'or')}."
    return [] if table["game"] in GAMES else [Mistake(("game",), f"There is no game called {given(typed)}.{advice}")]


def _scenario(written: Written) -> Scenario:
    """Unit ids are in capitals in every game, however a seat lists them."""
    sides = (replace(side, seats=tuple(tuple(map(str.upper, seat)) for seat in side.seats)) for side in written.sides)
    return Scenario(**asdict(replace(written, sides=tuple(sides))))


def _checked(scenario: Scenario, catalogues: Catalogues) -> tuple[Scenario, list[Mistake]]:
    """The scenario with copies of what it names from the catalogue, and its game's objections."""
    rules = rules_for(scenario.game)
    try:
        scenario = rules.forces.with_named(scenario, catalogues(scenario.game)) if rules.forces else scenario
        rules.check(scenario)
        check_force_keys(scenario)
    except ShapeError as error:
        return scenario, error.mistakes
    except ScenarioError as error:
        return scenario, [Mistake(place_in(str(error)), str(error))]
    return scenario, []


def _hidden_mistakes(table: dict[str, Any], example_of: Examples) -> list[Mistake]:
    """A game stops at the first table that it cannot read, so each is tried alone in a scenario that is sound."""
    game, mistakes = table.get("game"), []
    if isinstance(game, str) and game in GAMES and (example := example_of(game)):
        for key in ("setup", "options"):
            if isinstance(table.get(key), dict):
                with suppress(ScenarioError):  # The rest of the example is not expected to suit the table.
                    try:
                        rules_for(game).check(replace(example, **{key: table[key]}))
                    except FormError as error:
                        mistakes += error.mistakes
    return mistakes


def _by_line(mistakes: list[Mistake], outline: Outline, options: Mapping[str, Any]) -> list[Mistake]:
    """The first mistake at each place. An option given apart from the file has no line."""
    apart = {loosely(("options", key)) for key in options}
    placed: dict[Place, Mistake] = {}
    for mistake in mistakes:
        place = loosely(mistake.place)
        placed.setdefault(place, mistake._replace(line=0 if place[:2] in apart else outline.line_of(mistake.place)))
    return sorted(placed.values(), key=lambda mistake: mistake.line)
