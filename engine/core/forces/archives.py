"""Unpacks the zips in an upload, within limits."""

import zlib
from collections.abc import Callable, Iterable, Iterator
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.reports.prose import counted, listed
from engine.core.scenario.mistakes import shown

MOST_FILES, MOST_UNPACKED_BYTES, MOST_LEVELS = 200, 8 * 1024 * 1024, 2
"""In one upload. A zip may hold zips, which may not."""
ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError, OverflowError)
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def contents(archive: ZipFile) -> list[tuple[PurePosixPath, ZipInfo]]:
    """Its files in order of name, without what macOS and Windows add."""
    paths = ((PurePosixPath(info.filename.replace("\\", "/")), info) for info in archive.infolist())
    files = [(path, info) for path, info in paths if not info.filename.endswith(("/", "\\")) and not is_clutter(path)]
    return sorted(files, key=lambda pair: pair[0])


def is_clutter(path: PurePosixPath) -> bool:
    return path.name.startswith(".") or any(part.lower() in _CLUTTER for part in path.parts)


def unpacked(files: Iterable[File], wanted: Callable[[str], bool]) -> tuple[list[File], list[str]]:
    """The files, with each zip replaced by the wanted ones in it, and a note of those that were left out."""
    unpacker, found = _Unpacker(wanted), []
    for file in files:
        inside = list(unpacker.files_in(file, 1)) if is_zip(file.name) else [file]
        if not inside:
            raise ScenarioError(f"{shown(file.name, 60)} holds no file that can be used here.")
        found += inside
    skipped = [shown(name) for name in unpacker.skipped]
    names = listed([*skipped[:3], *([counted(len(skipped) - 3, "more file")] if skipped[3:] else [])])
    return found, [f"Left out, as neither units nor maps: {names}."] if skipped else []


class _Unpacker:
    def __init__(self, wanted: Callable[[str], bool]) -> None:
        self._wanted, self._count, self._size = wanted, 0, 0
        self.skipped: list[str] = []

    def files_in(self, file: File, level: int) -> Iterator[File]:
        if level > MOST_LEVELS:
            raise ScenarioError(f"{shown(file.name, 60)} is a zip in a zip in a zip. Unpack it first.")
        for inner in self._opened(file):
            yield from self.files_in(inner, level + 1) if is_zip(inner.name) else [inner]

    def _opened(self, file: File) -> list[File]:
        name = shown(file.name, 60)
        try:
            with ZipFile(BytesIO(file.data)) as archive:
                return [File(inner, _read(archive, info, name)) for inner, info in self._chosen(archive, name)]
        except ScenarioError:
            raise
        except ZIP_FAULTS:
            raise ScenarioError(f"{name} is damaged, or is not a zip.") from None

    def _chosen(self, archive: ZipFile, name: str) -> list[tuple[str, ZipInfo]]:
        """The limits are checked before anything is unpacked."""
        inside = [(path.name, info) for path, info in contents(archive)]
        chosen = {info: inner for inner, info in inside if is_zip(inner) or self._wanted(inner)}
        self.skipped += [inner for inner, info in inside if info not in chosen]
        self._count += len(inside)
        self._size += sum(info.file_size for info in chosen)
        if self._count > MOST_FILES:
            raise ScenarioError(f"{name} takes the upload over the limit of {MOST_FILES} files.")
        if self._size > MOST_UNPACKED_BYTES:
            raise ScenarioError(f"{name} takes the upload over the limit of {MOST_UNPACKED_BYTES >> 20} MB unpacked.")
        return [(inner, info) for info, inner in chosen.items()]


def _read(archive: ZipFile, info: ZipInfo, name: str) -> bytes:
    """Only these two methods stop at the size that the zip declares."""
    if info.flag_bits & 1:
        raise ScenarioError(f"{name} has a password. Zip the files again without one.")
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise ScenarioError(f"{name} is compressed in an unusual way. Zip the files again with the standard method.")
    with archive.open(info) as inner:
        return inner.read(info.file_size)
