"""Finds the files in a folder or a zip, and in the zips inside those."""

import hashlib
import logging
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZipFile

from engine import File
from engine.core.forces.archives import ZIP_FAULTS, contents, is_clutter, is_zip
from engine.core.scenario.files import MAX_FILE_BYTES

log = logging.getLogger(__name__)

MOST_LEVELS, LARGEST_INNER_ZIP = 3, 200 * 1024 * 1024


def paths_under(source: Path, types: tuple[str, ...]) -> list[Path]:
    """The files on disk that have one of these endings or are zips, in a fixed order."""
    if not source.is_dir():
        return [source]
    paths = (path for path in source.rglob("*") if path.name.lower().endswith((*types, ".zip")))
    return sorted(path for path in paths if path.is_file() and not is_clutter(PurePosixPath(path.as_posix())))


def fingerprint(paths: list[Path]) -> str:
    """It changes when a file is added, removed or saved again."""
    stats = ((str(path), (stat := path.stat()).st_size, stat.st_mtime_ns) for path in paths)
    return hashlib.sha256(repr(list(stats)).encode()).hexdigest()


def files_in(paths: list[Path], types: tuple[str, ...]) -> Iterator[File]:
    """One that cannot be read is logged and left out."""
    for path in paths:
        try:
            with path.open("rb") as opened:
                if is_zip(path.name):
                    yield from _unzipped(opened, path.name, types, 1)
                elif len(data := opened.read(MAX_FILE_BYTES + 1)) <= MAX_FILE_BYTES:
                    yield File(f"{path.parent.name}/{path.name}", data)
        except OSError as error:
            log.warning("The catalogue leaves out %s: %s", path, error.strerror)


def _unzipped(opened: IO[bytes], name: str, types: tuple[str, ...], level: int) -> Iterator[File]:
    try:
        with ZipFile(opened) as archive:
            for path, info in contents(archive):
                if is_zip(path.name) and level < MOST_LEVELS and info.file_size <= LARGEST_INNER_ZIP:
                    yield from _unzipped(BytesIO(archive.read(info)), path.name, types, level + 1)
                elif path.name.lower().endswith(types) and info.file_size <= MAX_FILE_BYTES:
                    yield File(f"{path.parent.name or name[:-4]}/{path.name}", archive.read(info))
    except (*ZIP_FAULTS, RuntimeError) as error:
        log.warning("The catalogue leaves out the rest of %s: %s", name, error)
