"""Words between the GM and the players. Each is in the log too, so a DM is only a copy."""

import secrets
from collections.abc import Collection
from functools import partial

from msgspec import Struct

import render
from bot.referee.authority import Power, seat_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import review
from bot.referee.gm.access import changing, on_record
from bot.referee.gm.scripts import LONGEST_MESSAGE, hearers
from bot.referee.play.publishing import said
from bot.referee.referee import Referee
from bot.referee.views import match_of, turn_of
from bot.store.desk import GM, Amendment, Change, Message, Question
from bot.store.notices import Note, Notice, Topic
from bot.store.records import Game, Status
from bot.workers import Size, pool
from engine import Event, Match, Scenario
from engine.core.reports.prose import listed

MOST_LATER, MOST_PICTURES = 100, 40
MOST_QUESTIONS = 10
"""How many unanswered questions one seat may have."""


class Address(Struct, frozen=True):
    """Whom a message is for: a player, whoever a script's heading would mean, or with neither everyone."""

    side: str | None = None
    user_id: int | None = None


async def say(
    referee: Referee,
    caller: Caller,
    text: str,
    to: Address,
    turn: int | None = None,
    *,
    now: bool = False,
    picture: bytes | None = None,
) -> str:
    """With a resolution held, it goes out with that report unless it is for `now`. Returns what will happen."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        if now and turn:
            raise RefusedError("Give `now` or a `turn`, not both.")
        text, name = checked(text), await _illustrate(referee, game, picture) if picture else ""
        is_held = bool(game.desk.review and not now and turn in (None, match_of(game).turn))
        sides, mailbox, readers = await _readers(game, to, is_held=is_held)
        copies = [Message(game.desk.next_number(), text, side, mailbox, turn or 0, name) for side in sides]
        if (turn or sides != [""]) if game.status is Status.LOBBY else turn not in (None, match_of(game).turn):
            return await _keep(referee, game, copies, readers)
        if is_held:
            side, heading = (sides[0], "") if mailbox else ("", to.side or "")
            narration = Amendment(
                Change.NARRATION, text, side, mailbox, to=heading.strip().removeprefix("@"), picture=name
            )
            await review.amend(referee, game, narration, f"wrote narration for {readers}: {text}")
            return f"That is in the report for {readers}, which goes out when you approve it."
        await send(referee, game, copies, f"spoke to {readers}.")
        return f"Sent to {readers}."


async def cancel(referee: Referee, caller: Caller, number: int) -> None:
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        if not (message := next((each for each in game.desk.later if each.id == number), None)):
            raise RefusedError("That message has already been sent or cancelled.")
        game.desk.later.remove(message)
        await referee.commit(game, events=on_record(game, f"cancelled a message for later: {message.text}"))


async def ask(referee: Referee, caller: Caller, text: str) -> None:
    async with referee.holding(caller, Status.PLAYING, or_refit=True) as game:
        seat, text, desk = seat_for(game, caller, Power.ASK_GM), checked(text), game.desk
        if game.gm_id is None:
            raise RefusedError("This game has no GM. `/rules` may have the answer.")
        if sum(each.mailbox == seat.mailbox for each in desk.questions) >= MOST_QUESTIONS:
            raise RefusedError(f"The GM has {MOST_QUESTIONS} of your questions to answer. Wait for those first.")
        desk.questions.append(question := Question(desk.next_number(), text, seat.side, seat.open_mailbox()))
        name = game.scenario.side(seat.side).name
        note = Note(f"{{0}} ({name}) asks:", (caller.user_id,), quote=text, question=question.id)
        await referee.commit(
            game,
            [Notice(topic=Topic.NOTE, destination=user, side=GM, note=note) for user in game.umpires_of(seat.side)],
            [Event(turn_of(game), "a question", f"❓ {name} asked the GM: {text}", (seat.mailbox,))],
        )


async def answer(referee: Referee, caller: Caller, number: int, text: str) -> str:
    """With no text, the question is only marked as dealt with."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        question = question_of(game, number)
        game.desk.questions.remove(question)
        if not text.strip():
            await referee.commit(game, events=on_record(game, f"closed a question with no answer: {question.text}"))
            return "The question is closed, and nothing was sent."
        if all(seat.mailbox != question.mailbox or not seat.user_id for seat in game.seats):
            raise RefusedError("Whoever asked has left. An empty answer closes it, and `/gm say` reaches the side.")
        asked = question.text if len(question.text) <= 100 else f"{question.text[:99]}…"
        message = Message(number, f"{checked(text)}\n(You asked: {asked})", question.side, question.mailbox)
        await send(referee, game, [message], f"answered a player of {game.scenario.side(question.side).name}.")
        return "Your answer has been sent."


def question_of(game: Game, number: int) -> Question:
    for question in game.desk.questions:
        if question.id == number:
            return question
    raise RefusedError("That question has already been dealt with.")


def checked(text: str) -> str:
    if not 0 < len(text := text.strip()) <= LONGEST_MESSAGE:
        raise RefusedError(f"A message has from 1 to {LONGEST_MESSAGE} characters; this one has {len(text)}.")
    return text


def whom(scenario: Scenario, sides: Collection[str]) -> str:
    """An army that is there whole is named in place of its commanders."""
    whole = {army: members for army, members in scenario.armies.items() if set(members) <= set(sides)}
    rest = set(sides).difference(*whole.values())
    return listed(
        [*(["everyone"] if "" in sides else ()), *whole, *(each.name for each in scenario.sides if each.id in rest)]
    )


async def _readers(game: Game, to: Address, *, is_held: bool) -> tuple[list[str], str, str]:
    """Their sides, with "" for everyone; the mailbox, if it is one player; and what to call them."""
    if to.user_id and to.side:
        raise RefusedError("Name a side or a player, not both.")
    if to.side:
        sides, readers = await pool.run(_hearers, game, to.side, is_held=is_held)
        if not sides:
            raise RefusedError("Nobody saw that, so nothing was sent.")
        return sides, "", readers
    if not to.user_id:
        return [""], "", "everyone"
    if not (seat := game.seat_of(to.user_id)):
        raise RefusedError("That person has no seat in this game.")
    if game.status is Status.LOBBY:
        raise RefusedError("Players can change seats until the game starts, so name the `side`.")
    return [seat.side], seat.open_mailbox(), f"one player of {game.scenario.side(seat.side).name}"


def _hearers(game: Game, heading: str, *, is_held: bool) -> tuple[list[str], str]:
    snapshot = game.desk.review.result if game.desk.review and is_held else game.snapshot
    match = Match.load(snapshot) if snapshot else Match.start(game.scenario, seed=0)
    sides = hearers(match, heading.strip().removeprefix("@"))
    return sides, whom(match.scenario, sides)


async def _illustrate(referee: Referee, game: Game, data: bytes) -> str:
    """Returns the name under which the game's next commit keeps the picture."""
    if referee.store.illustrations.count(game.id) >= MOST_PICTURES:
        raise RefusedError(f"A game keeps {MOST_PICTURES} pictures from its GM, and this one has them all.")
    try:
        kept = (await pool.run_as(Size.SLOW, partial(render.intake, data))).data
    except render.PictureError as error:
        raise RefusedError(str(error)) from error
    name = secrets.token_hex(16) + (".png" if kept.startswith(b"\x89PNG") else ".jpg")
    game.new_illustration = name, kept
    return name


async def _keep(referee: Referee, game: Game, copies: list[Message], readers: str) -> str:
    turn, first = max(1, copies[0].turn), match_of(game).turn if game.snapshot else 1
    if not first <= turn <= game.scenario.turn_limit:
        raise RefusedError(f"Give a turn from {first} to {game.scenario.turn_limit}.")
    if len(game.desk.later) + len(copies) > MOST_LATER:
        raise RefusedError(f"Only {MOST_LATER} messages can wait for their turns, and {len(game.desk.later)} do.")
    game.desk.later += copies
    act = f"left a message for {readers} on turn {turn}: {copies[0].text}"
    await referee.commit(game, events=on_record(game, act))
    return f"That goes to {readers} with the first report of turn {turn}. `/gm view` can cancel it."


async def send(referee: Referee, game: Game, messages: list[Message], act: str) -> None:
    """Call it with the game's lock held."""
    events, notices = on_record(game, act), []
    for message in messages:
        events.append(said(game.scenario, events[0].turn, message))
        heading, _, text = events[-1].text.partition(": ")
        note = Note(f"{heading}:", quote=text, picture=message.picture)
        seats = [seat for seat in game.seats_on(message.side) if message.mailbox in ("", seat.mailbox)]
        copies = [
            Notice(topic=Topic.NOTE, destination=seat.user_id, side=seat.side, note=note)
            for seat in seats
            if seat.user_id
        ]
        notices += copies if message.side else [Notice.of(game, note)]
    await referee.commit(game, notices, events)
