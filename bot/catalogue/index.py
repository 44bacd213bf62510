"""Reads the collection once into an index file, which every process then opens for itself."""

import asyncio
import hashlib
import logging
import os
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path, PurePosixPath
from zipfile import is_zipfile

import msgspec
from msgspec import Struct, structs
from platformdirs import user_cache_path

import engine
from bot.catalogue.sources import files_in, fingerprint, paths_under
from engine import EngineError, File
from engine.core.forces.archives import is_zip
from engine.core.forces.catalogue import EMPTY, Entry, PackedCatalogue, entry_for
from engine.core.registry import GAMES, rules_for

log = logging.getLogger(__name__)

BATCH = 250
"""Files to a job, so that no worker is kept for long."""
Found = list[tuple[str, Entry]]
"""Entries, each with its game."""


class CatalogueError(EngineError):
    """MAPROOM_UNITS names nothing that can be read, or its index cannot be saved."""


class _Index(Struct, frozen=True):
    fingerprint: str = ""
    games: dict[str, PackedCatalogue] = {}


def hosted(game: str) -> PackedCatalogue:
    """It is empty until `refresh` has first finished."""
    return _index().games.get(game, EMPTY)


def is_pending() -> bool:
    return _source() is not None and not _index().fingerprint


async def refresh(run: Callable[[partial[Found]], Awaitable[Found]] = asyncio.to_thread) -> None:
    """Index the collection, unless it and the rules are as they were last time. `run` does a job off the event loop."""
    if not (source := checked_source()):
        return
    types = tuple(ending for endings in _types().values() for ending in endings)
    paths = await asyncio.to_thread(paths_under, source, types)
    stamp = await asyncio.to_thread(lambda: fingerprint([*paths, *_rule_files()]))
    if stamp == (await asyncio.to_thread(_index)).fingerprint:
        return
    files, found, count = files_in(paths, types), Found(), 0
    while batch := await asyncio.to_thread(list[File], islice(files, BATCH)):
        found += await run(partial(_entries, batch))
        count += len(batch)
    await asyncio.to_thread(_save, _place(source), stamp, found)
    log.info("Maproom can play %d of the %d designs and maps in %s", len(found), count, source)


def checked_source() -> Path | None:
    if (source := _source()) and not (source.is_dir() or (is_zip(source.name) and is_zipfile(source))):
        raise CatalogueError(f"MAPROOM_UNITS must be a folder or a zip, and {source} is neither.")
    return source


def _source() -> Path | None:
    named = os.environ.get("MAPROOM_UNITS", "").strip()
    return Path(named).expanduser().absolute() if named else None


def _place(source: Path) -> Path:
    """Beside a database that the host has placed, since that folder is known to last and to be writable."""
    database = os.environ.get("MAPROOM_DB")
    folder = Path(database).expanduser().parent if database else user_cache_path("maproom")
    return folder / f"units-{hashlib.sha256(bytes(source)).hexdigest()[:12]}.index"


def _index() -> _Index:
    if not (source := _source()):
        return _Index()
    try:
        return _loaded(place := _place(source), place.stat().st_mtime_ns)
    except OSError:
        return _Index()


@lru_cache(maxsize=1)
def _loaded(place: Path, _saved_at: int) -> _Index:
    try:
        return msgspec.msgpack.decode(place.read_bytes(), type=_Index)
    except msgspec.DecodeError:
        return _Index()


def _save(place: Path, stamp: str, found: Found) -> None:
    games = {game: PackedCatalogue.of(entry for each, entry in found if each == game) for game in _types()}
    draft = place.with_suffix(f".{os.getpid()}.part")
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(msgspec.msgpack.encode(_Index(stamp, games)))
        draft.replace(place)
    except OSError as error:
        raise CatalogueError(f"The index of MAPROOM_UNITS cannot be saved at {place}: {error.strerror}.") from error
    _index()


def _types() -> dict[str, tuple[str, ...]]:
    bindings = {game: rules_for(game).forces for game in GAMES}
    return {game: forces.catalogue_types for game, forces in bindings.items() if forces and forces.catalogue_types}


def _rule_files() -> list[Path]:
    """A change to the rules may change what can be played, and its price."""
    paths = Path(engine.__file__).parent.rglob("*.*")
    return sorted(path for path in paths if "__pycache__" not in path.parts)


def _entries(files: list[File]) -> Found:
    found = Found()
    for game, types in _types().items():
        for file in (file for file in files if file.name.lower().endswith(types)):
            if entry := _entry(game, file):
                found.append((game, structs.replace(entry, file_name=file.name)))
    return found


def _entry(game: str, file: File) -> Entry | None:
    """A fault in reading one odd file must not cost the host the whole catalogue."""
    try:
        return entry_for(game, File(PurePosixPath(file.name).name, file.data))
    except Exception:
        log.exception("The catalogue leaves out %s", file.name)
        return None
