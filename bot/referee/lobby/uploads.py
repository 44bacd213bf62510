"""Putting people's own units and maps into a lobby."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import PurePath

from msgspec import structs

import render
from bot.catalogue import hosted
from bot.referee.authority import Power, may, require
from bot.referee.callers import Caller, RefusedError
from bot.referee.forces import access
from bot.referee.forces.changes import to_be_trimmed
from bot.referee.gm.access import on_record
from bot.referee.referee import Referee
from bot.store.notices import Notice, Topic
from bot.store.records import Game, Status
from bot.workers import Size, pool
from engine import Scenario, load_scenario, read_scenario
from engine.core.contract import File
from engine.core.forces.bringing import Bringer, Changed
from engine.core.forces.force_files import FORCE_TYPE
from engine.core.registry import rules_for
from engine.core.scenario.files import SortedFiles, check_size, map_types, sort_files, with_upload
from engine.core.scenario.schema import Picture


async def upload(
    referee: Referee, caller: Caller, files: Sequence[File], side_name: str | None, *, in_panel: bool = False
) -> list[str]:
    """Returns what changed. With no files, it takes out the caller's own units, and the organiser's map too.

    `in_panel` is for a force that is still being built: it may need trimming, and the channel gets only its list.
    """
    async with referee.holding(caller, Status.LOBBY) as game:
        is_force = any(file.name.lower().endswith((FORCE_TYPE, ".zip")) for file in files)
        if (rules := rules_for(game.scenario.game)).takes_picture and not is_force:
            return await _set_picture(referee, game, caller, files)
        given, before = await pool.run(sort_files, game.scenario.game, files), game.scenario
        undoes_map = not (files or side_name) and may(game, caller, Power.SET_UP)
        maps = bool(given.maps) or (undoes_map and bool(map_types(rules) or not rules.forces))
        if maps:
            require(game, caller, Power.SET_UP)
        is_for_side = given.units or not maps or (not files and game.seat_of(caller.user_id))
        who = await access.bringer(referee, game, caller, side_name) if is_for_side else None
        game.scenario, notes = await pool.run(_with_upload, game.scenario, given, who, maps, in_panel)
        # Everyone must see what they are joining, so the lobby is posted again.
        is_news = maps or access.is_public_change(before, game.scenario)
        topic = Topic.FORCES if in_panel and not maps else Topic.LOBBY
        await referee.commit(game, [Notice(topic=topic, destination=game.channel_id)] if is_news else [])
    return notes


def _with_upload(scenario: Scenario, given: SortedFiles, who: Bringer | None, maps: bool, in_panel: bool) -> Changed:
    add = partial(with_upload, upload=given, who=who, catalogue=hosted(scenario.game), maps=maps)
    return to_be_trimmed(scenario, who, add) if who and in_panel else add(scenario)


def scenario_asked_for(
    name: str | None, options: Mapping[str, str], file: File | None
) -> tuple[Scenario, bytes | None]:
    """A built-in scenario, perhaps on an uploaded picture, or else one from a file."""
    if file and not is_picture(file.name):
        if name:
            raise RefusedError("Give a built-in `scenario` or a scenario `file`, not both. `/game upload` adds units.")
        return read_scenario(file, options, hosted), None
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
