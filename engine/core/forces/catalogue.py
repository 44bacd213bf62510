"""A host's collection of designs and maps, held in memory. Whoever reads it from disk is outside the engine."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath

from msgspec import Struct, structs

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.file import File
from engine.core.forces.contract import Catalogue, Listing
from engine.core.forces.fielding import forces_for

LONGEST_LISTING = 100


class Entry(Struct, frozen=True, array_like=True):
    listing: Listing
    file_name: str
    packed: bytes


class PackedCatalogue(Struct, frozen=True):
    """Each table is by `key_of` a name."""

    listings: dict[str, Listing] = {}
    files: dict[str, tuple[str, bytes]] = {}
    aliases: dict[str, str] = {}

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "PackedCatalogue":
        """Of two designs with one name, the first is kept. Maps are told apart by their folders."""
        catalogue = cls()
        for entry in entries:
            listing, path = entry.listing, PurePosixPath(entry.file_name)
            if listing.is_map and catalogue.files.get(key_of(listing.name), ("", entry.packed))[1] != entry.packed:
                listing = structs.replace(listing, name=f"{listing.name} ({path.parent.name})")
            if (key := key_of(listing.name)) and key not in catalogue.files and len(listing.name) <= LONGEST_LISTING:
                catalogue.listings[key], catalogue.files[key] = listing, (path.name, entry.packed)
                catalogue.aliases.update({key_of(alias): key for alias in listing.aliases})
        return catalogue

    def find(self, name: str) -> File | None:
        key = key_of(name[: 2 * LONGEST_LISTING])
        found = self.files.get(key) or self.files.get(self.aliases.get(key, ""))
        return File(found[0], zlib.decompress(found[1])) if found else None


EMPTY = PackedCatalogue()
Catalogues = Callable[[str], Catalogue]
"""Gives the catalogue of a game."""


def no_catalogues(game: str) -> Catalogue:
    return EMPTY


def entry_for(game: str, file: File) -> Entry | None:
    """None if the game cannot play what the file holds."""
    try:
        return Entry(forces_for(game).listing(file), file.name, zlib.compress(file.data, 1))
    except ScenarioError:
        return None


def search(listings: Mapping[str, Listing], words: tuple[str, ...]) -> list[Listing]:
    """Those whose names hold all the words: first any that begin with them, and then by name."""
    start, keys = "".join(words), list(listings)
    for word in words:
        keys = [key for key in keys if word in key]
    return [listings[key] for key in sorted(keys, key=lambda key: (not key.startswith(start), key))]
