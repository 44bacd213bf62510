"""The GM changes the set-up or the position."""

from collections.abc import Collection, Sequence

from msgspec import structs

from bot.catalogue import hosted
from bot.referee.callers import Caller, RefusedError
from bot.referee.campaign import umpiring
from bot.referee.gm import rechecking, review
from bot.referee.gm.access import changing, on_record
from bot.referee.lobby import vacancies
from bot.referee.play.publishing import publish
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import Amendment, Change
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Status
from bot.workers import pool
from engine import EngineError, Event, Match, OrderError, Scenario
from engine.core.registry import rules_for
from engine.core.reports.changes import Ruling
from engine.core.reports.prose import listed

_WHICH_POSITION = {
    Change.POSITION: "That edits the position that the phase starts from. `after: True` edits the result.",
    Change.RESULT: "That edits the result. `after: False` edits the position that the phase starts from.",
}


async def edit(referee: Referee, caller: Caller, text: str, *, after: bool | None = None) -> list[str]:
    """Returns what was done. With a resolution held, `after` edits its result rather than what it starts from.

    That is the default where the GM does all the judging.
    """
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING, command=f"edit {text}") as game:
        if after is None:
            after = game.desk.review is not None and rules_for(game.scenario.game).needs_gm
        if after and not game.desk.review:
            raise RefusedError("`after` edits the result of a resolution that waits for your review, and none does.")
        game.umpire.unsaved = ""
        if game.is_refit:
            return await umpiring.edit(referee, game, text)
        if game.status is Status.LOBBY:
            return await _prepare(referee, game, text)
        return await apply(referee, game, text, Change.RESULT if after else Change.POSITION)


async def paste(referee: Referee, caller: Caller, text: str, *, after: bool = False) -> list[str]:
    """Edits from the form. A form closes even if it is refused, so the text is then kept for the next one."""
    try:
        return await edit(referee, caller, text, after=after)
    except (RefusedError, EngineError) as error:
        async with changing(referee, structs.replace(caller, step=None), Status.LOBBY, Status.PLAYING) as game:
            game.umpire.unsaved = text
            await referee.commit(game)
        raise RefusedError(f"{error}\nYour text is kept: open the form again to mend it.") from None


async def _prepare(referee: Referee, game: Game, text: str) -> list[str]:
    game.scenario, done, is_public = await pool.run(_prepared, game.scenario, text)
    sides = {side.id for side in game.scenario.sides}
    unseated = tuple(seat.user_id for seat in game.seats if seat.side not in sides and seat.user_id)
    game.seats = [seat for seat in game.seats if seat.side in sides]
    game.votes = [vote for vote in game.votes if vote.terms.side in (*sides, "")]
    for assistant in game.desk.assistants:
        assistant.sides = [side for side in assistant.sides if side in sides]
    strays = [message for message in game.desk.later if message.side not in (*sides, "")]
    game.desk.later = [message for message in game.desk.later if message not in strays]
    done = [*(f"A message is cancelled, since its side has gone: {message.text}" for message in strays), *done]
    notices = (
        [Notice.of(game, Note("The sides have changed, so take a seat again.", pings=unseated))] if unseated else []
    )
    if is_public:
        notices.append(Notice(topic=Topic.LOBBY, destination=game.channel_id))
    await referee.commit(game, notices, on_record(game, *(f"set up: {line}" for line in done)))
    return done


def _prepared(before: Scenario, text: str) -> tuple[Scenario, list[str], bool]:
    """The new scenario, what was done, and whether the public can see a change."""
    rules = rules_for(before.game)
    scenario, done = rules.prepare(before, [text])
    rules.check(scenario)
    return scenario, done, rules.public_part(before) != rules.public_part(scenario)


def _edited(game: Game, text: str) -> tuple[bytes, Ruling, list[str]]:
    """The new position, what the edit came to, and the sides whose views it changed."""
    match, before = match_of(game), match_of(game)
    ruling = match.edit([text], catalogue=hosted(game.scenario.game))
    before.admit(match.scenario)
    seen_by = [side for side in match.sides if match.viewpoint(side).view != before.viewpoint(side).view]
    return match.save(), ruling, seen_by


async def apply(referee: Referee, game: Game, text: str, change: Change = Change.POSITION) -> list[str]:
    """Edit a game under way. Call it with the game's lock held."""
    if held := game.desk.review:
        return await _amend(referee, game, Amendment(change, text), len(held.done.get(change, ())))
    snapshot, ruling, seen_by = await pool.run(_edited, game, text)
    match = Match.load(snapshot)
    asked = match_of(game).admit(match.scenario).phase.asked
    events = [*on_record(game, *(f"edited: {line}" for line in ruling.done)), *ruling.events]
    if match.outcome or match.phase.asked != asked:
        result = match.outcome.text if match.outcome else None
        await publish(referee, game, match, events, result, same_phase=result is None)
    else:
        game.snapshot = snapshot
        vacancies.follow(game, match)
        rechecking.after_edit(game, ruling, seen_by, referee.now())
        await referee.commit(game, notices_of(game, ruling.events, seen_by), events)
    spoiled = [game.scenario.side(side).name for side in sorted(ruling.spoiled)]
    lines = [*ruling.done, *(f"That spoiled orders of {name}, whose draft has gone back to it." for name in spoiled)]
    if names := listed(side.name for side in game.scenario.sides if any(s.side == side.id for s in game.rechecking)):
        lines.append(f"The phase now waits for {names} to get ready again. Nobody else is told that.")
    return lines


async def _amend(referee: Referee, game: Game, edit: Amendment, done_before: int) -> list[str]:
    try:
        held = await review.amend(
            referee, game, edit, f"amended the {edit.change.value}: {'; '.join(edit.text.strip().splitlines())}"
        )
    except OrderError as error:
        raise OrderError(f"{error}\n{_WHICH_POSITION[edit.change]}") from None
    again = ["The phase is played again from there, with the same dice."] if edit.change is Change.POSITION else []
    return [*held.done[edit.change][done_before:], *again]


def notices_of(game: Game, events: Sequence[Event], seen_by: Collection[str] = ()) -> list[Notice]:
    """One message for the channel, and one for each player who can see more than it does or must look again."""

    def news(side: str | None) -> str:
        return "\n".join(event.text for event in events if event.headline and event.audience == (side and (side,)))

    players = {seat.user_id: seat for seat in game.seats if seat.user_id and seat.is_present}
    public = Notice(
        topic=Topic.RULING, destination=game.channel_id, note=Note("", pings=tuple(players), quote=news(None))
    )
    private = [
        Notice(topic=Topic.RULING, destination=user_id, side=seat.side, note=Note("", quote=news(seat.side)))
        for user_id, seat in players.items()
        if news(seat.side) or (seat.rechecking and seat.side in seen_by)
    ]
    return [public, *private] if news(None) else private
