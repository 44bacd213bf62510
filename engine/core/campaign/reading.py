"""Reads a campaign file, and says where each mistake is."""

import tomllib
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from engine.core.campaign.plan import END, MOST_PLANNED, OPEN, Battle, Branch, Heading, Plan, Verdict
from engine.core.campaign.validation import note_mistakes
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.scenario.catalogue import MAX_SCENARIO_BYTES, built_in
from engine.core.scenario.forms import read_form
from engine.core.scenario.mistakes import Mistake, Place, Proofreader, ShapeError, plain, shown
from engine.core.scenario.normalising import Tidier
from engine.core.scenario.schema import Scenario, SideId
from engine.core.scenario.syntax import parse, text_of
from engine.core.scenario.validation import scenario_in

Table = dict[str, Any]
Reader = Callable[[Table], Scenario]


class _Written(Heading, frozen=True, kw_only=True):
    battles: Annotated[list[Table], Meta(min_length=1, max_length=MOST_PLANNED)]
    shared: Table = field(default_factory=dict)
    """Scenario keys for every battle that is written out in the file."""


class _Links(Struct, frozen=True):
    """The keys of a battle that are not its scenario's."""

    id: SideId
    scenario: str = ""
    win: Branch = Branch()
    loss: Branch = Branch()
    draw: Branch | None = None


def is_campaign(file: File) -> bool:
    """A file that cannot be read is taken for a scenario, whose reader says why."""
    try:
        return len(file.data) <= MAX_SCENARIO_BYTES and "battles" in map(plain, parse(text_of(file.data))[0])
    except ScenarioError:
        return False


def read_campaign(file: File, options: Mapping[str, Any] | None = None, catalogues: Catalogues = no_catalogues) -> Plan:
    """The options are laid over those of every battle. Raises ScenarioError."""
    name = shown(file.name, 200)
    if len(file.data) > MAX_SCENARIO_BYTES:
        raise ScenarioError(f"{name} is over the limit of {MAX_SCENARIO_BYTES // 1024} KB for a campaign.")
    table, outline = parse(text_of(file.data))
    try:
        return _plan(table, lambda each: scenario_in(each, options or {}, lambda _: None, catalogues))
    except ShapeError as error:
        placed = {each.text: each._replace(line=outline.line_of(each.place)) for each in error.mistakes}
        mistakes = ShapeError(sorted(placed.values(), key=lambda mistake: mistake.line))
        raise ScenarioError(f"{name} is not a campaign that can be played yet.\n{mistakes}") from error


def _plan(table: Table, read: Reader) -> Plan:
    reader = Tidier()
    table = reader.table(table, ())
    reader.finish()
    written = read_form(table, _Written)
    links = [_links(each, n) for n, each in enumerate(written.battles)]
    scenarios = [_scenario(reader, written, n, each.scenario, read) for n, each in enumerate(links)]
    reader.finish()
    following = [*(each.id for each in links[1:]), OPEN if written.open else END]
    parts = zip(links, filter(None, scenarios), following, strict=True)
    battles = tuple(Battle(each.id, scenario, _branches(each, after)) for each, scenario, after in parts)
    first = battles[0].scenario
    heading = {key: value for key, value in asdict(written).items() if key in Heading.__struct_fields__}
    plan = replace(Plan(**heading, battles=battles), game=first.game, forces=written.forces or (first.sides[0].id,))
    note_mistakes(reader, plan)
    reader.finish()
    return plan


def _links(battle: Table, n: int) -> _Links:
    own = {plain(key): value for key, value in battle.items() if plain(key) in _Links.__struct_fields__}
    return read_form(own, _Links, ("battles", n))


def _branches(links: _Links, following: str) -> dict[Verdict, Branch]:
    """A draw counts as a loss, unless it has a branch of its own."""
    written: dict[Verdict, Branch] = {"win": links.win, "loss": links.loss, "draw": links.draw or links.loss}
    return {verdict: replace(branch, next=branch.next or following) for verdict, branch in written.items()}


def _scenario(reader: Proofreader, written: _Written, n: int, base: str, read: Reader) -> Scenario | None:
    own = {key: value for key, value in written.battles[n].items() if plain(key) not in _Links.__struct_fields__}
    try:
        under = tomllib.loads(built_in(base).data.decode()) if base else written.shared
        table = _merged(_merged({"game": written.game, "credit": written.credit}, under), own)
        return read(deepcopy(table))
    except ShapeError as error:
        for place, text, _ in error.mistakes:
            is_shared = not base and _depth(written.shared, place) > _depth(own, place)
            where, label = (("shared",), "`shared`") if is_shared else (("battles", n), f"battle {n + 1}")
            reader.mistakes.append(Mistake((*where, *place), f"In {label}: {text}"))
    except ScenarioError as error:
        reader.mistakes.append(Mistake(("battles", n, "scenario"), str(error)))
    return None


def _merged(under: Any, over: Any, key: str = "") -> Any:
    """Tables are merged key by key, and `sides` by their ids. Any other value replaces what is under it."""
    if key == "sides" and (old := _by_id(under)) and (new := _by_id(over)):
        return list(_merged(old, new).values())
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    spelled = {plain(each): each for each in under}
    over = {spelled.get(plain(each), each): value for each, value in over.items()}
    return under | {each: _merged(under.get(each), value, plain(each)) for each, value in over.items()}


def _by_id(sides: Any) -> Table:
    if not (isinstance(sides, list) and all(isinstance(side, dict) for side in sides)):
        return {}
    return {str({plain(key): value for key, value in side.items()}.get("id")): side for side in sides}


def _depth(value: Any, place: Place) -> int:
    """How many steps of the way to a place are in this table."""
    try:
        return 1 + _depth(value[place[0]], place[1:])
    except (LookupError, TypeError):
        return 0
