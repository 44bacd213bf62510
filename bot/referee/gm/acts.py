"""The GM's dice, and the GM's rewind."""

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.access import changing, on_record
from bot.referee.play import ending
from bot.referee.play.rolling import Throw
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.records import Note, Notice
from engine.core.reports.prose import counted
from engine.core.umpire import Umpire


async def roll(referee: Referee, caller: Caller, throw: Throw, reason: str, *, secret: bool) -> tuple[int, ...]:
    async with changing(referee, caller) as game:
        match = match_of(game)
        # An open roll is numbered with the other open ones, so that no gap betrays a secret roll.
        game.serial += not secret
        number = game.desk.next_number() if secret else game.serial
        umpire = Umpire(match.dice, match.turn, "secret roll" if secret else "free roll")
        faces = umpire.roll(str(throw), str(number), throw.dice, sides=throw.sides)
        text = f"The GM rolls {throw}{' in secret' * secret} for {sum(faces) + throw.modifier}."
        if secret:
            umpire.confide((), f"{text} {reason}".strip())
        else:
            umpire.announce(f"{text} {reason}".strip())
        note = Note(f"🎲 {text} The dice: {' '.join(map(str, faces))}.", quote=reason)
        await referee.commit(game, [Notice.of(game, note)] * (not secret), umpire.close())
        return faces


async def rewind(referee: Referee, caller: Caller, phases: int | None = None) -> None:
    """By one phase unless told. With 0 it goes back to how this one began, which undoes its edits."""
    async with changing(referee, caller, command=f"rewind {phases}") as game:
        if phases is None and game.desk.review:
            raise RefusedError(
                "The phase that you are reviewing is not published yet. Send back asks for its orders again. "
                "`phases: 0` starts it afresh with new dice, and `phases: 1` the one before it."
            )
        phases = 1 if phases is None else phases
        act = f"rewound the game by {counted(phases, 'phase')}." if phases else "rewound to the start of the phase."
        await ending.rewind(referee, game, phases, on_record(game, act))
