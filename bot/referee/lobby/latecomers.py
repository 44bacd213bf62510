"""The GM seats a late joiner in a chain of command, in one step."""

from bot.referee.callers import Caller, RefusedError
from bot.referee.gm import editing
from bot.referee.gm.access import changing, on_record
from bot.referee.lobby import seating
from bot.referee.referee import Referee
from engine.core.scenario.references import find_side


async def seat(referee: Referee, caller: Caller, user_id: int, name: str, details: str) -> list[str]:
    """Offer a command to a person. If it is new, it is raised by the edit `commander`, with these details."""
    async with changing(referee, caller) as game:
        if not game.scenario.armies:
            raise RefusedError("This game has no chain of command. `/game replace` offers a seat.")
        side, done = find_side(game.scenario.side_names, name), list[str]()
        seating.check_newcomer(game, user_id, side or "*new")
        if not side:
            if game.desk.review:
                raise RefusedError("Approve the turn first. A new commander can then join the next one.")
            known = len(game.scenario.sides)
            done = await editing.apply(referee, game, f'commander "{name}" {details}')
            if not (side := next((each.id for each in game.scenario.sides[known:]), None)):
                raise RefusedError("That made no new commander. Give a name that no other has.")
        if not (empty := next((each for each in game.seats_on(side) if each.user_id is None), None)):
            raise RefusedError("That command has a player. `/game replace` offers it to another.")
        offer, title = seating.offer_seat(game, empty, user_id), game.scenario.side(side).name
        await referee.commit(game, [offer], on_record(game, f"offered the command of {title} to a newcomer."))
    return [
        *done,
        f"They are offered the command of {title} in the channel, and have it once they press Take the seat.",
    ]
