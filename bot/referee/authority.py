"""The rules of authority: who may do what, in which state of a game, and with whose consent.

Nobody can end, expose or take over what is another person's without that person's or the GM's consent.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from enum import Enum, Flag, auto

from msgspec import Struct

from bot.referee.callers import Caller, RefusedError, Role, roles
from bot.referee.referee import Referee, expect
from bot.store.records import Game, Seat, Status


class Stage(Flag):
    LOBBY = auto()
    ORDERS = auto()
    REVIEW = auto()
    """A resolution is held for the GM."""
    OVER = auto()
    CLOSED = auto()
    """The lobby was closed, so the game never started."""
    REFIT = auto()
    """A campaign is between battles."""
    SEALED = auto()
    """The game is over, but its campaign is not."""
    PLAY = ORDERS | REVIEW
    UNDER_WAY = PLAY | REFIT
    OPEN = LOBBY | UNDER_WAY


class Consent(Enum):
    """Whose agreement a request needs. A team's present players speak for its absent ones."""

    EVERYONE = "Every player must agree."
    PRESENT = "Every player who is not absent must agree."
    SIDES = "One player of each side must agree."
    TEAM = "Every player of that side must agree."
    TEAMMATES = "The others on that side must agree."
    TEAM_AND_SIDES = "Every player of that side must agree, and one of each other side."
    LOSERS = "Whoever would lose a unit must agree."


class Power(Enum):
    """Each value completes "Only the GM can ...". Anyone may open a game and see the public view."""

    JOIN = "take a free or offered seat"
    JOIN_TEAM = "ask to join a team"
    SET_UP = "set up and start the game"
    ROLL_FOR_SIDES = "start the game with a roll for sides"
    EQUIP = "change their own side's units"
    ORDER = "give orders"
    ASK_GM = "ask the GM a question"
    TALK = "write to their team"
    ASSIGN = "divide a side's units"
    LEAVE = "give up a seat"
    FILL_SEAT = "offer an abandoned seat"
    REPLACE = "offer a seat that is in use"
    HOLD_CLOCK = "ask to pause or extend"
    RESUME = "resume the game"
    REWIND = "ask for a rewind"
    RATE = "ask to rate the game"
    DRAW = "ask for a draw"
    CONCEDE = "concede"
    END = "end the game"
    APPOINT = "ask someone to be the GM"
    DISMISS = "ask to go on without the GM"
    ENLIST = "choose the assistants and their sides"
    STEP_DOWN = "give up an assistant's post"
    RELEASE = "release a held phase"
    SEE_ALL = "use the GM's desk"
    CHANGE_ALL = "change the game from the GM's desk"
    READ_RECORD = "read the whole record"


class Rule(Struct, frozen=True):
    power: Power
    stages: Stage
    alone: tuple[Role, ...] = ()
    """Those who need nobody's consent."""
    asks: tuple[Role, ...] = ()
    needs: Consent = Consent.EVERYONE
    gm_decides: bool = True
    """Whether the GM's answer settles a request."""


ANYONE, PLAYER, ORGANISER, GM, ASSISTANT, MODERATOR = Role
UMPIRES = (GM, ASSISTANT)
TABLE = (
    Rule(Power.JOIN, Stage.OPEN, alone=(ANYONE,)),
    Rule(Power.JOIN_TEAM, Stage.OPEN, asks=(ANYONE,), needs=Consent.TEAM),
    Rule(Power.SET_UP, Stage.LOBBY, alone=(ORGANISER, *UMPIRES)),
    Rule(Power.ROLL_FOR_SIDES, Stage.LOBBY, alone=UMPIRES, asks=(ORGANISER,)),
    Rule(Power.EQUIP, Stage.LOBBY, alone=(PLAYER,)),
    Rule(Power.ORDER, Stage.ORDERS, alone=(PLAYER,)),
    Rule(Power.ASK_GM, Stage.UNDER_WAY, alone=(PLAYER,)),
    Rule(Power.TALK, Stage.UNDER_WAY, alone=(PLAYER,)),
    Rule(Power.ASSIGN, Stage.PLAY, alone=UMPIRES, asks=(PLAYER,), needs=Consent.LOSERS),
    Rule(Power.LEAVE, Stage.OPEN, alone=(PLAYER,)),
    Rule(Power.FILL_SEAT, Stage.UNDER_WAY, alone=UMPIRES, asks=(PLAYER, ORGANISER), needs=Consent.TEAMMATES),
    Rule(Power.REPLACE, Stage.UNDER_WAY, alone=UMPIRES, asks=(PLAYER,), needs=Consent.TEAM_AND_SIDES),
    Rule(Power.HOLD_CLOCK, Stage.UNDER_WAY, alone=UMPIRES, asks=(PLAYER,), needs=Consent.SIDES),
    Rule(Power.RESUME, Stage.UNDER_WAY, alone=(PLAYER, *UMPIRES)),
    Rule(Power.REWIND, Stage.PLAY, alone=UMPIRES, asks=(PLAYER,)),
    Rule(Power.DRAW, Stage.PLAY, alone=UMPIRES, asks=(PLAYER,)),
    Rule(Power.RATE, Stage.OPEN, asks=(PLAYER,), gm_decides=False),
    Rule(Power.CONCEDE, Stage.PLAY, asks=(PLAYER,), needs=Consent.TEAM),
    Rule(Power.END, Stage.LOBBY, alone=(ORGANISER, *UMPIRES, MODERATOR)),
    Rule(Power.END, Stage.UNDER_WAY, alone=(*UMPIRES, MODERATOR), asks=(PLAYER,)),
    Rule(Power.APPOINT, Stage.LOBBY, asks=(PLAYER, ORGANISER, GM), gm_decides=False),
    Rule(Power.APPOINT, Stage.UNDER_WAY, asks=(PLAYER, GM), gm_decides=False),
    Rule(Power.DISMISS, Stage.LOBBY, alone=(GM,), asks=(PLAYER, ORGANISER), gm_decides=False),
    Rule(Power.DISMISS, Stage.UNDER_WAY, alone=(GM,), asks=(PLAYER,), gm_decides=False),
    Rule(Power.ENLIST, Stage.OPEN, alone=(GM,)),
    Rule(Power.STEP_DOWN, Stage.OPEN, alone=(ASSISTANT,)),
    Rule(Power.RELEASE, Stage.REVIEW, alone=UMPIRES, asks=(PLAYER,), needs=Consent.PRESENT),
    Rule(Power.SEE_ALL, Stage.OPEN | Stage.OVER | Stage.CLOSED | Stage.SEALED, alone=UMPIRES),
    Rule(Power.CHANGE_ALL, Stage.OPEN, alone=UMPIRES),
    Rule(Power.READ_RECORD, Stage.OVER, alone=(ANYONE,)),
)
_STAGES = {Status.LOBBY: Stage.LOBBY, Status.PLAYING: Stage.PLAY, Status.OVER: Stage.OVER | Stage.CLOSED}
_NOT_NOW = {
    Stage.ORDERS: "No phase is waiting for the GM.",
    Stage.REVIEW: "Orders are closed: the phase is with the GM for review. `/ask` reaches the GM.",
    Stage.REFIT: "That cannot be done between a campaign's battles. `/campaign` shows what can.",
    Stage.SEALED: "That battle's secrets are kept until its campaign ends.",
    Stage.CLOSED: "That game never started, so it has no record.",
}


def stage_of(game: Game) -> Stage:
    if game.status is Status.PLAYING:
        return Stage.REVIEW if game.desk.review else Stage.ORDERS
    if game.status is Status.LOBBY:
        return Stage.REFIT if game.is_refit else Stage.LOBBY
    return Stage.SEALED if game.is_sealed else Stage.OVER if game.snapshot else Stage.CLOSED


def statuses_for(power: Power) -> list[Status]:
    rules = [rule for rule in TABLE if rule.power is power]
    return [status for status, stages in _STAGES.items() if any(rule.stages & stages for rule in rules)]


def rule_for(game: Game, power: Power) -> Rule | None:
    """None if nobody has this power as the game stands."""
    return next((rule for rule in TABLE if rule.power is power and stage_of(game) in rule.stages), None)


def may(game: Game, caller: Caller, power: Power) -> bool:
    """Whether the caller may do it now, with nobody's consent."""
    rule = rule_for(game, power)
    return rule is not None and not roles(game, caller).isdisjoint(rule.alone)


def require(game: Game, caller: Caller, power: Power) -> Rule:
    """Refuse a caller who may neither do it now nor ask for it."""
    if not (rule := rule_for(game, power)):
        expect(game, *statuses_for(power))
        raise RefusedError(_NOT_NOW[stage_of(game)])
    if roles(game, caller).isdisjoint(allowed := rule.alone + rule.asks):
        vacant = UMPIRES[len(game.umpires) :]
        who = [role for role in Role if role in allowed and role not in vacant] or allowed[:1]
        raise RefusedError(f"Only {' or '.join(role.value for role in who)} can {power.value}.")
    return rule


def seat_for(game: Game, caller: Caller, power: Power) -> Seat:
    """The caller's seat, for a power that only players have."""
    require(game, caller, power)
    return next(seat for seat in game.seats if seat.user_id == caller.user_id)


@asynccontextmanager
async def using(referee: Referee, caller: Caller, power: Power) -> AsyncIterator[Game]:
    """The caller's game, locked, if the caller may use this power in it or ask to."""
    async with referee.holding(caller, *statuses_for(power), or_refit=True) as game:
        require(game, caller, power)
        yield game
