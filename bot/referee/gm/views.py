"""What the GM may know of a game: everything but the dice secret."""

from collections.abc import Collection
from copy import deepcopy
from functools import cached_property

from msgspec import structs

from bot.referee.callers import Caller
from bot.referee.gm.access import game_of_gm
from bot.referee.gm.review import outcome_of, own_amendments, own_script
from bot.referee.gm.scripts import EVERYONE, narration_in
from bot.referee.play.computing import call_of, complete_drafts
from bot.referee.play.lookups import events_of_turn
from bot.referee.play.publishing import advance, idle_players
from bot.referee.play.staleness import token_of
from bot.referee.referee import Referee
from bot.referee.views import PlayerView, is_reviewed, match_of, view_of
from bot.store.records import Game, Seat, Status
from bot.workers import pool
from engine import Event, Match, Scenario
from engine.core.contract import Entry
from engine.core.matters import Kind, Matter
from engine.core.overview import Overview
from engine.core.registry import rules_for

MOST_HEADINGS = 12
"""With more sides than this, the form for narration lists only those that have a matter."""


class GmView:
    """What the GM sees. It is opened when first used, and travels to a worker unopened."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self.view = view_of(game, None)
        """What the public sees, as the game stands."""
        self.desk, self.reviewing = game.desk, is_reviewed(game)
        self.umpire = game.umpire
        """Whoever is looking."""

    def __reduce__(self) -> tuple[object, ...]:
        return GmView, (self._game,)

    @cached_property
    def _shown(self) -> tuple[Match, list[Event]]:
        if self.desk.review:
            return outcome_of(self.desk.review)
        return match_of(self._game) if self._game.snapshot else Match.start(self._game.scenario, seed=0), []

    @cached_property
    def overview(self) -> Overview:
        """The true position, or with a resolution held its result."""
        return self._shown[0].overview()

    @property
    def events(self) -> list[Event]:
        """The events of a held resolution."""
        return self._shown[1]

    @property
    def verdict(self) -> str | None:
        """The game's result, if a held resolution would end it."""
        outcome = self._shown[0].outcome if self.desk.review else None
        return outcome.text if outcome else None

    @cached_property
    def orders(self) -> dict[str, list[Entry]]:
        if self.desk.review:
            return self.desk.review.orders
        is_open = self._game.status is Status.PLAYING
        return complete_drafts(match_of(self._game), call_of(self._game)) if is_open else {}

    @property
    def scenario(self) -> Scenario:
        """With any side that a held result adds."""
        return self._shown[0].scenario

    @cached_property
    def matters(self) -> list[Matter]:
        """What a held resolution leaves to be judged. Those of the viewer's own sides come first."""
        matters = self.overview.matters() if self.desk.review else []
        return sorted(matters, key=lambda matter: bool(self.looked_after_by(matter.sides)))

    def looked_after_by(self, sides: Collection[str]) -> list[int]:
        """The numbers of the umpires of these sides, unless the viewer is one of them."""
        numbers = {each.user_id: each.number for each in self._game.assistants}
        umpires = {numbers.get(user_id, 0) for side in sides for user_id in self._game.umpires_of(side)}
        return [] if self.umpire.number in umpires else sorted(umpires)

    @property
    def narrated(self) -> list[str]:
        """The sides that a held resolution has narration for, with "" for everyone."""
        amendments = self.desk.review.amendments if self.desk.review else []
        return [message.side for message in narration_in(self._shown[0], amendments)]

    def script(self) -> tuple[str, str]:
        """What the form for narration opens with, and a token of the script that it would replace."""
        own = script.text if (script := own_script(self._game)) else ""
        mine = [matter for matter in self.matters if not self.looked_after_by(matter.sides)]
        sides = [side for side in self.scenario.sides if not self.looked_after_by([side.id])]
        if len(sides) > MOST_HEADINGS:
            sides = [side for side in sides if any(side.id in matter.sides for matter in mine)]
        places = (f"at {matter.place}" for matter in mine if matter.place and matter.kind is Kind.ENCOUNTER)
        headings = dict.fromkeys([*places, *(side.name for side in sides), *self.scenario.armies, EVERYONE])
        blank = "".join(f"@{heading}: \n" for heading in headings)
        return self.umpire.unsaved_script or own or blank, token_of(own)

    def lines_of(self, side: str) -> str:
        return "\n".join(entry.line for entry in self.orders.get(side, ()))

    @property
    def can_skip_review(self) -> bool:
        return not rules_for(self.view.scenario.game).needs_gm

    @property
    def can_undo(self) -> bool:
        return bool(self.desk.review and own_amendments(self._game))


async def look(referee: Referee, caller: Caller) -> GmView:
    return GmView(await game_of_gm(referee, caller))


async def look_as(referee: Referee, caller: Caller, side_name: str | None) -> tuple[GmView, PlayerView]:
    """Exactly what a side sees, or with None the channel. With a resolution held, what it would get."""
    game = await game_of_gm(referee, caller)
    events = await referee.store.history.events_of_steps(game.id, game.step, game.step)
    side = game.scenario.side(side_name).id if side_name else None
    return GmView(game), await pool.run(view_as, game, side, events, referee.now())


def view_as(game: Game, side: str | None, events: list[Event], now: float) -> PlayerView:
    game = deepcopy(game)
    if review := game.desk.review:
        (match, events), game.desk.kept = outcome_of(review), review.kept
        events += advance(game, match, match.outcome.text if match.outcome else None, now, idle_players(game, match))
    else:
        match = match_of(game) if game.snapshot else Match.start(game.scenario, seed=0)
        game.snapshot = match.save()
    seat = Seat(side=side, user_id=None, join_id="", asked=side in match.phase.asked) if side else None
    if seat and (seats := game.seats_on(seat.side)):
        seat.first_asked = seats[0].first_asked
    view = view_of(game, seat, events)
    return structs.replace(view, secret=view.secret and "(shown when you approve)") if review else view


async def log(referee: Referee, caller: Caller, turn: int | None) -> tuple[int, PlayerView]:
    """A turn's events with nothing left out, those of a held resolution included."""
    game = await game_of_gm(referee, caller)
    view = view_of(game, None)
    latest = view.phase.turn if game.snapshot else 1
    number, held = turn or latest, outcome_of(game.desk.review)[1] if game.desk.review else []
    events = await events_of_turn(referee, game, number)
    return number, structs.replace(view, events=events + held if number == latest else events)
