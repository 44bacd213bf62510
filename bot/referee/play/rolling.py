"""Dice that people throw for themselves."""

import re
from contextlib import suppress

from msgspec import Struct

from bot.referee.callers import Caller, RefusedError
from bot.referee.referee import Referee
from bot.referee.views import match_of
from bot.store.records import Status
from engine.core.commands.words import fold
from engine.core.dice import Dice, new_secret
from engine.core.umpire import Umpire

MOST_DICE, MOST_SIDES = 100, 1000


class Throw(Struct, frozen=True):
    dice: int
    sides: int
    modifier: int

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}" + (f"{self.modifier:+}" if self.modifier else "")


def parse_throw(text: str) -> Throw:
    found = re.fullmatch(r"\s*(\d{0,4})\s*d\s*(\d{1,4})\s*(?:([+-])\s*(\d{1,6}))?\s*", fold(text[:100]))
    if not found or not (1 <= int(found[1] or 1) <= MOST_DICE and 2 <= int(found[2]) <= MOST_SIDES):
        raise RefusedError(f"Write a roll like `2d6+1`, with up to {MOST_DICE} dice of 2 to {MOST_SIDES} sides.")
    return Throw(int(found[1] or 1), int(found[2]), int(found[3] + found[4]) if found[3] else 0)


async def roll(referee: Referee, caller: Caller, throw: Throw) -> tuple[tuple[int, ...], bool]:
    """The faces, and whether they went into a game's log. They do in the channel of a game under way."""
    with suppress(RefusedError):
        async with referee.holding(caller, Status.PLAYING) as game:
            if game.channel_id == caller.channel_id:
                match, seat = match_of(game), game.seat_of(caller.user_id)
                game.serial += 1
                umpire = Umpire(match.dice, match.turn, "free roll")
                faces = umpire.roll(str(throw), str(game.serial), throw.dice, sides=throw.sides)
                who = game.scenario.side(seat.side).name if seat else "An onlooker"
                umpire.announce(f"{who} rolls {throw} for {sum(faces) + throw.modifier}.")
                await referee.commit(game, events=umpire.close())
                return faces, True
    return Umpire(Dice(new_secret()), 0, "").roll("", "", throw.dice, sides=throw.sides), False
