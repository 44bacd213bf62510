"""Putting people's own units and maps into a lobby."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import PurePath

from msgspec import structs

import render
from bot.referee.authority import Power, may, require
from bot.referee.callers import Caller, RefusedError
from bot.referee.gm.access import on_record
from bot.referee.referee import Referee
from bot.store.records import Game, Notice, Status, Topic
from bot.workers import Size, pool
from engine import Scenario, load_scenario, read_scenario
from engine.core.contract import File
from engine.core.registry import rules_for
from engine.core.scenario.files import check_size, check_type
from engine.core.scenario.schema import Picture


async def upload(referee: Referee, caller: Caller, files: Sequence[File], side_name: str | None) -> list[str]:
    """Returns what changed. With no files, it undoes the side's uploads, and the organiser's map too."""
    async with referee.holding(caller, Status.LOBBY) as game:
        rules = rules_for(game.scenario.game)
        if rules.takes_picture:
            return await _set_picture(referee, game, caller, files)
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
        game.scenario, notes = await pool.run(_with_files, game.scenario, changes)
        # Everyone must see what they are joining, so the lobby is posted again.
        await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)])
    return notes


def _with_files(scenario: Scenario, changes: list[tuple[str | None, list[File]]]) -> tuple[Scenario, list[str]]:
    rules, notes = rules_for(scenario.game), []
    for side, added in changes:
        scenario, lines = rules.with_files(scenario, side, added)
        notes += lines
    rules.check(scenario)
    return scenario, notes


def scenario_asked_for(
    name: str | None, options: Mapping[str, str], file: File | None
) -> tuple[Scenario, bytes | None]:
    """A built-in scenario, perhaps on an uploaded picture, or else one from a file."""
    if file and not is_picture(file.name):
        if name:
            raise RefusedError("Give a built-in `scenario` or a scenario `file`, not both. `/game upload` adds units.")
        return read_scenario(file, options), None
    if not name:
        raise RefusedError("Say which `scenario` to play" + (" on that picture." if file else ", or give a `file`."))
    scenario = load_scenario(name, options)
    return with_picture(scenario, file) if file else (scenario, None)


def check_upload(name: str, size: int) -> None:
    """Refuse a file that is too large, before it is fetched."""
    if not is_picture(name):
        check_size(name, size)
    elif size > render.MAX_PICTURE_BYTES:
        raise RefusedError(f"{name} is over the limit of {render.MAX_PICTURE_BYTES >> 20} MB for a picture.")


def is_picture(name: str) -> bool:
    """Those that cannot be read count too, so that their refusal says what to do."""
    return PurePath(name).suffix.lower() in (*render.PICTURE_TYPES, ".heic", ".heif", ".pdf")


def with_picture(scenario: Scenario, file: File | None) -> tuple[Scenario, bytes | None]:
    """The scenario on this picture or on none, and the picture as it is to be kept."""
    rules = rules_for(scenario.game)
    if not rules.takes_picture:
        raise RefusedError(f"{scenario.title} cannot be played on a picture. A scenario file ends in .toml.")
    try:
        backdrop = render.intake(file.data) if file else None
    except render.PictureError as error:
        raise RefusedError(str(error)) from error
    picture = Picture(backdrop.digest, backdrop.width, backdrop.height) if backdrop else None
    rules.check(scenario := structs.replace(scenario, picture=picture))
    return scenario, backdrop.data if backdrop else None


async def _set_picture(referee: Referee, game: Game, caller: Caller, files: Sequence[File]) -> list[str]:
    require(game, caller, Power.SEE_ALL if game.gm_id else Power.SET_UP)
    if len(files) > 1:
        raise RefusedError("A game has one map, so give one picture.")
    game.scenario, game.picture = await pool.run_as(
        Size.SLOW, partial(with_picture, game.scenario, next(iter(files), None))
    )
    acts = on_record(game, "put in a picture as the map." if files else "took the picture off the map.")
    await referee.commit(game, [Notice(topic=Topic.LOBBY, destination=game.channel_id)], acts if game.gm_id else [])
    return ["The map is now that picture." if files else "The map has no picture."]


def _side_for(game: Game, caller: Caller, side_name: str | None) -> str:
    """A player equips their own side. The organiser equips any that no other person holds."""
    seat = game.seat_of(caller.user_id)
    if side_name is None and seat is None:
        raise RefusedError("Say which side the units are for, or join one first.")
    side = game.scenario.side(side_name or (seat.side if seat else ""))
    held = any(each.side == side.id and each.user_id for each in game.seats)
    is_own = seat is not None and seat.side == side.id and may(game, caller, Power.EQUIP)
    if not is_own and (held or not may(game, caller, Power.SET_UP)):
        raise RefusedError(
            f"Only its own player can change the units of {side.name}, or the organiser while it has none."
        )
    return side.id
