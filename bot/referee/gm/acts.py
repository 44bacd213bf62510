"""The GM's dice, rewind and choice of deadline."""

from msgspec import structs

from bot.referee.callers import Caller, RefusedError
from bot.referee.clock import clocks, settings
from bot.referee.clock.deadlines import parse_time_limit, time_limit_text
from bot.referee.gm.access import changing, on_record
from bot.referee.play import ending
from bot.referee.play.throws import Result, Throw, Thrower
from bot.referee.referee import Referee, expect
from bot.referee.views import match_of, turn_of
from bot.store.desk import signature
from bot.store.notices import Note, Notice
from bot.store.records import Status
from engine.core.dice import Dice, new_secret
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire


async def roll(referee: Referee, caller: Caller, throw: Throw, reason: str, *, secret: bool) -> Result:
    throw = structs.replace(throw, label="; ".join(filter(None, (throw.label, reason))))
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        if not game.is_refit:
            expect(game, Status.PLAYING)
        who = signature(game.umpire.number)
        # An open roll is numbered with the other open ones, so that no gap betrays a secret roll.
        game.serial += not secret
        number = game.desk.next_number() if secret else game.serial
        # A battle's own dice are fixed only as it starts.
        source = Dice(new_secret()) if game.is_refit else match_of(game).dice
        umpire = Umpire(source, turn_of(game), "secret roll" if secret else "free roll")
        result = Thrower(umpire, number).throw(throw)
        if secret:
            umpire.confide((), result.sentence(who, " in secret"))
        else:
            umpire.announce(result.sentence(who))
        dice = [f"The dice: {working}" for working in result.workings]
        text = f"🎲 {who} rolls {throw} for {', '.join(result.outcomes)}. {result.remark}"
        note = Note(text, quote="\n".join([throw.label, *dice]).strip())
        unchecked = f"rolled {throw} between battles, for {', '.join(result.outcomes)}."
        events = on_record(game, unchecked) if game.is_refit else umpire.close()
        await referee.commit(game, [] if secret else [Notice.of(game, note)], events)
        return result


async def rewind(referee: Referee, caller: Caller, phases: int | None = None) -> None:
    """Go back one phase unless told. With 0 it goes back to how this one began, which undoes its edits."""
    async with changing(referee, caller, command=f"rewind {phases}") as game:
        if phases is None and game.desk.review:
            raise RefusedError(
                "The phase that you are reviewing is not published yet. Send back asks for its orders again. "
                "`phases: 0` starts it afresh with new dice, and `phases: 1` the one before it."
            )
        phases = 1 if phases is None else phases
        act = f"rewound the game by {counted(phases, 'phase')}." if phases else "rewound to the start of the phase."
        await ending.rewind(referee, game, phases, on_record(game, act))


async def set_deadline(referee: Referee, caller: Caller, text: str) -> str:
    """It holds from now, for this phase too. Returns what the channel is told."""
    zone = (await settings.of(referee, caller.user_id)).zone
    async with changing(referee, caller, Status.LOBBY, Status.PLAYING) as game:
        game.clock.time_limit, game.clock.cadence_from = parse_time_limit(text, zone), None
        if game.is_timed and not game.desk.review:
            clocks.restart(game, referee.now())
        rule = time_limit_text(game.clock.time_limit)
        note = Note(f"The GM has changed the deadline. {rule}", shows_clock=True)
        await referee.commit(game, [Notice.of(game, note)], on_record(game, f"changed the deadline. {rule}"))
        return rule
