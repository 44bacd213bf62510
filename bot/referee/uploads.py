"""Putting people's own units and maps into a lobby."""

import asyncio
from collections.abc import Sequence

from bot.referee.callers import Caller, Power, RefusedError, may, require
from bot.referee.referee import Referee
from bot.store.records import Game, Notice, Status, Topic
from engine.core.contract import File
from engine.core.files import check_type
from engine.core.registry import rules_for


async def upload(referee: Referee, caller: Caller, files: Sequence[File], side_name: str | None) -> list[str]:
    """Returns what changed. With no files, it undoes the side's uploads, and the organiser's map too."""
    async with referee.holding(caller, Status.LOBBY) as game:
        rules = rules_for(game.scenario.game)
        for file in files:
            check_type(rules, file.name)
        tables = [file for file in files if rules.is_table_file(file)]
        forces = [file for file in files if file not in tables]
        changes: list[tuple[str | None, list[File]]] = []
        if tables or (not files and not side_name and may(game, caller, Power.SET_UP)):
            require(game, caller, Power.SET_UP)
            changes.append((None, tables))
        if forces or not changes or (not files and game.seat_of(caller.user_id)):
            changes.append((_side_for(game, caller, side_name), forces))
        notes = []
        for side, added in changes:
            game.scenario, lines = await asyncio.to_thread(rules.with_files, game.scenario, side, added)
            notes += lines
        await asyncio.to_thread(rules.check, game.scenario)
        # Everyone must see what they are joining, so the lobby is posted again.
        await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)])
    return notes


def _side_for(game: Game, caller: Caller, side_name: str | None) -> str:
    """A player equips their own side. The organiser equips any that no other person holds."""
    seat = game.seat_of(caller.user_id)
    if side_name is None and seat is None:
        raise RefusedError("Say which side the units are for, or join one first.")
    side = game.scenario.side(side_name or (seat.side if seat else ""))
    held = any(each.side == side.id and each.user_id for each in game.seats)
    if not (seat and seat.side == side.id) and (held or not may(game, caller, Power.SET_UP)):
        raise RefusedError(
            f"Only its own player can change the units of {side.name}, or the organiser while it has none."
        )
    return side.id
