"""Words between the GM and the players. Each is in the log too, so a DM is only a copy."""

from msgspec import Struct

from bot.referee.authority import Power, seat_for
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import review
from bot.referee.gm.access import changing, on_record
from bot.referee.play.publishing import said
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.desk import GM, Amendment, Change, Message, Question
from bot.store.records import Game, Note, Notice, Status, Topic
from engine import Event

LONGEST_MESSAGE = 1800
MOST_LATER = 100
MOST_QUESTIONS = 10
"""How many unanswered questions one seat may have."""


class Address(Struct, frozen=True):
    """Whom a message is for: a side, a player, or with neither everyone."""

    side: str | None = None
    user_id: int | None = None


async def say(
    referee: Referee, caller: Caller, text: str, to: Address, turn: int | None = None, *, now: bool = False
) -> str:
    """With a resolution held, it goes out with that report unless it is for `now`. Returns what will happen."""
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        message, whom = _addressed(game, checked(text), to, turn or 0)
        if now and turn:
            raise RefusedError("Give `now` or a `turn`, not both.")
        if game.status is Status.LOBBY and (turn or message.side):
            return await _keep(referee, game, message, whom)
        if turn and turn != match_of(game).turn:
            return await _keep(referee, game, message, whom)
        if game.desk.review and not now:
            narration = Amendment(Change.NARRATION, message.text, message.side, message.mailbox)
            await review.amend(referee, game, narration, f"wrote narration for {whom}: {message.text}")
            return f"That is in the report for {whom}, which goes out when you approve it."
        await _send(referee, game, message, f"spoke to {whom}.")
        return f"Sent to {whom}."


async def cancel(referee: Referee, caller: Caller, number: int) -> None:
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        if not (message := next((each for each in game.desk.later if each.id == number), None)):
            raise RefusedError("That message has already been sent or cancelled.")
        game.desk.later.remove(message)
        await referee.commit(game, events=on_record(game, f"cancelled a message for later: {message.text}"))


async def ask(referee: Referee, caller: Caller, text: str) -> None:
    async with referee.holding(caller, Status.PLAYING) as game:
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
            [Event(match_of(game).turn, "a question", f"❓ {name} asked the GM: {text}", (seat.mailbox,))],
        )


async def answer(referee: Referee, caller: Caller, number: int, text: str) -> str:
    """With no text, the question is only marked as dealt with."""
    async with changing(referee, caller) as game:
        question = question_of(game, number)
        game.desk.questions.remove(question)
        if not text.strip():
            await referee.commit(game, events=on_record(game, f"closed a question with no answer: {question.text}"))
            return "The question is closed, and nothing was sent."
        if all(seat.mailbox != question.mailbox or not seat.user_id for seat in game.seats):
            raise RefusedError("Whoever asked has left. An empty answer closes it, and `/gm say` reaches the side.")
        asked = question.text if len(question.text) <= 100 else f"{question.text[:99]}…"
        message = Message(number, f"{checked(text)}\n(You asked: {asked})", question.side, question.mailbox)
        await _send(referee, game, message, f"answered a player of {game.scenario.side(question.side).name}.")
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


def _addressed(game: Game, text: str, to: Address, turn: int) -> tuple[Message, str]:
    number = game.desk.next_number()
    if to.user_id and to.side:
        raise RefusedError("Name a side or a player, not both.")
    if to.side:
        side = game.scenario.side(to.side)
        return Message(number, text, side.id, turn=turn), side.name
    if not to.user_id:
        return Message(number, text, turn=turn), "everyone"
    if not (seat := game.seat_of(to.user_id)):
        raise RefusedError("That person has no seat in this game.")
    if game.status is Status.LOBBY:
        raise RefusedError("Players can change seats until the game starts, so name the `side`.")
    whom = f"one player of {game.scenario.side(seat.side).name}"
    return Message(number, text, seat.side, seat.open_mailbox(), turn), whom


async def _keep(referee: Referee, game: Game, message: Message, whom: str) -> str:
    turn, first = max(1, message.turn), match_of(game).turn if game.snapshot else 1
    if not first <= turn <= game.scenario.turn_limit:
        raise RefusedError(f"Give a turn from {first} to {game.scenario.turn_limit}.")
    if len(game.desk.later) >= MOST_LATER:
        raise RefusedError(f"{MOST_LATER} messages are already waiting for their turns.")
    game.desk.later.append(message)
    await referee.commit(game, events=on_record(game, f"left a message for {whom} on turn {turn}: {message.text}"))
    return f"That goes to {whom} with the first report of turn {turn}. `/gm view` can cancel it."


async def _send(referee: Referee, game: Game, message: Message, act: str) -> None:
    record = on_record(game, act)
    event = said(record[0].turn, message)
    heading, _, text = event.text.partition(": ")
    note = Note(f"{heading}:", quote=text)
    seats = [seat for seat in game.seats_on(message.side) if message.mailbox in ("", seat.mailbox)]
    copies = [
        Notice(topic=Topic.NOTE, destination=seat.user_id, side=seat.side, note=note) for seat in seats if seat.user_id
    ]
    await referee.commit(game, copies if message.side else [Notice.of(game, note)], [*record, event])
