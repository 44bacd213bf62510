"""Changes to a lobby's forces, their terms and its map."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Concatenate, ParamSpec

from msgspec import structs

from bot.catalogue import hosted, is_pending
from bot.referee.authority import Power, using
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import access
from bot.referee.forces.views import ForceView, force_view
from bot.referee.referee import Referee
from bot.store.notices import Notice, Topic
from bot.store.records import Game, Status
from bot.workers import pool
from engine import Scenario, ScenarioError
from engine.core.forces import bringing
from engine.core.forces.bringing import Bringer, Changed
from engine.core.forces.members import ForceTerms
from engine.core.forces.picking import choose_map
from engine.core.forces.terms import with_terms
from engine.core.scenario.files import with_maps

P = ParamSpec("P")


async def change(
    referee: Referee,
    caller: Caller,
    side_name: str | None,
    how: Callable[Concatenate[Scenario, Bringer, P], Changed],
    *args: P.args,
    **named: P.kwargs,
) -> ForceView:
    """Change a side's force with one of the functions in `bringing`. Returns it as it now is."""
    async with referee.holding(caller, Status.LOBBY) as game:
        who, before = await access.bringer(referee, game, caller, side_name), game.scenario
        game.scenario, _ = await pool.run(how, game.scenario, who, *args, **named)
        is_news = access.is_public_change(before, game.scenario)
        await referee.commit(game, [Notice(topic=Topic.FORCES, destination=game.channel_id)] if is_news else [])
        return force_view(game, caller, who.side)


def pick(scenario: Scenario, who: Bringer, designs: Sequence[str], pilot: str = "", skills: str = "") -> Changed:
    """The worker opens the catalogue for itself, since that is too large to send with each job."""
    with _once_indexed():
        return bringing.pick(scenario, who, hosted(scenario.game), designs, pilot, skills)


def draw(scenario: Scenario, who: Bringer, seed: int, budget: int = 0, era: int = 0, size: int = 0) -> Changed:
    with _once_indexed():
        return bringing.draw(scenario, who, hosted(scenario.game), seed, budget, era, size)


def to_be_trimmed(scenario: Scenario, who: Bringer, add: Callable[[Scenario], Changed]) -> Changed:
    """Several units may come in over the budget or the era, so that some can be taken out. The start waits for that."""
    terms = scenario.force_terms
    try:
        return add(scenario)
    except ScenarioError:
        if not (terms.budget or terms.era):
            raise
        loose, notes = add(structs.replace(scenario, force_terms=structs.replace(terms, budget=0, era=0)))
        if len(loose.forces.get(who.side, ())) <= len(scenario.forces.get(who.side, ())) + 1:
            raise
    roll_call, scenario = bringing.fielded(loose, who.side), structs.replace(loose, force_terms=terms)
    return scenario, [bringing.fielded(scenario, who.side) if note == roll_call else note for note in notes]


async def set_terms(referee: Referee, caller: Caller, changes: Mapping[str, int | bool]) -> None:
    """`changes` has some of the fields of the terms."""
    async with using(referee, caller, Power.SET_UP) as game:
        old = game.scenario.force_terms
        if (new := structs.replace(old, **changes)) != old:
            _check_secrecy(game, caller, old, new)
            game.scenario = await pool.run(with_terms, game.scenario, new)
            await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)])


async def set_map(referee: Referee, caller: Caller, names: Sequence[str]) -> list[str]:
    """Play on maps from the catalogue, joined if there are several. With none, the scenario has its own again."""
    async with using(referee, caller, Power.SET_UP) as game:
        game.scenario, notes = await pool.run(with_named_maps, game.scenario, names)
        await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)])
    return notes


def with_named_maps(scenario: Scenario, names: Sequence[str]) -> Changed:
    with _once_indexed():
        return with_maps(scenario, [choose_map(name, hosted(scenario.game)) for name in names])


@contextmanager
def _once_indexed() -> Iterator[None]:
    try:
        yield
    except ScenarioError as error:
        if is_pending():
            raise ScenarioError(f"{error} The host's catalogue is not ready yet.") from None
        raise


def _check_secrecy(game: Game, caller: Caller, old: ForceTerms, new: ForceTerms) -> None:
    """Tighter terms would let the organiser measure a secret force, by whether the game then starts."""
    if not old.secret or caller.user_id in game.umpires:
        return
    is_hidden = not all(access.may_see(game, caller, side) for side in game.scenario.forces)
    players = {seat.user_id for side in game.scenario.forces for seat in game.seats_on(side)}
    if not new.secret and (is_hidden or players - {None, caller.user_id}):
        raise RefusedError("Someone else has brought a force in secret, so forces stay secret until the start.")
    if is_hidden and any(now and not 0 < was <= now for was, now in ((old.budget, new.budget), (old.era, new.era))):
        raise RefusedError("Another side has brought a force in secret, so the budget and era can only be loosened.")
