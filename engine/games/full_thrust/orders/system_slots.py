"""The slots that name a ship's weapons and other systems, in orders and in a GM's edits."""

import re
from collections.abc import Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.core.commands.patterns import Reading
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Custom, Keyword, Number
from engine.games.full_thrust.model.designs import Kind, System
from engine.games.full_thrust.model.fittings import BEAMS

_MOUNT = "(battery|batt|bat|beam [battery|weapon]|gun|laser|turret|cannon|mount)"


class Picked(Struct, frozen=True):
    """Some of a ship's systems: by a label such as A1, by a kind, or with "beam" all its batteries."""

    name: str
    count: int | None = None
    is_plural: bool = False

    def among(self, systems: Iterable[System]) -> list[System]:
        kinds = (*_CLASSES.values(), *BEAMS.values()) if self.name == "beam" else (self.name,)
        return [system for system in systems if system.label == self.name or system.kind in kinds]


class _InFleetBook(OneOf[Any]):
    """Words that mean these systems only in that edition. The context is an order, or for a GM's edit the state."""

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        board = getattr(reader.context, "view", reader.context)
        return super().readings(reader, at) if board.battle.is_fleet_book else []


def _labels(kinds: str) -> Custom[Any, Picked]:
    pattern = re.compile(rf"({kinds})\d+")
    return Custom(
        "a system", lambda _, words: Picked(words.take().upper()) if pattern.fullmatch(words.peek()) else None
    )


def _kinds(singulars: dict[str, str]) -> Keyword[Picked]:
    """The last word of each way to say a kind may have an s, which makes it plural."""
    meanings = {pattern: Picked(name) for pattern, name in singulars.items()}
    plurals = {
        re.sub(r"(?<=\w)(?=\||$)", "s", pattern): Picked(name, None, True) for pattern, name in singulars.items()
    }
    return Keyword("a system", meanings | plurals)


_CLASSES = {"a": Kind.A_BATTERY, "b": Kind.B_BATTERY, "c": Kind.C_BATTERY}
_WEAPON_KINDS = OneOf[Any](
    "a weapon",
    _kinds(
        {
            **_CLASSES,
            "beam": "beam",
            "sub|pack|submunition|sub pack|submunition pack|sub munition|munition|smp": Kind.PACK,
        }
    ),
    Keyword(
        "a weapon",
        {
            f"[class|type] {letter} {_MOUNT}|(class|type|{_MOUNT}) {letter}": Picked(kind)
            for letter, kind in _CLASSES.items()
        },
    ),
    Keyword("a weapon", {"battery|gun|laser|beam (battery|weapon)": Picked("beam")}),
    _InFleetBook(
        "a weapon",
        _kinds(
            {
                "pt|torpedo|torpedoe|torp|pulse torpedo|pulse torpedoe|pulse torp|ptl|ptorp|p torp": Kind.TORPEDO,
                "n|needle|needle beam": Kind.NEEDLE,
            }
        ),
        Keyword(
            "a weapon",
            {
                f"class ({n}|-{n}) [{_MOUNT}]|class {n}s|b{n}s|beam ({n}|-{n})": Picked(kind)
                for n, kind in BEAMS.items()
            },
        ),
    ),
)
_SALVO_MOUNTS: dict[str, str] = {"sml|launcher|salvo launcher": Kind.LAUNCHER, "smr|rack|salvo rack": Kind.RACK}
MOUNTS = Many[Any, Picked](
    Phrase(
        "a launcher or a rack",
        "[{count} [x]|both|all] {kind}",
        lambda kind, count=None: replace(kind, count=count),
        count=Number("how many", 1, 60),
        kind=OneOf[Any]("a launcher or a rack", _labels("sml|smr"), _kinds(_SALVO_MOUNTS)),
    )
)
_FLEET_BOOK_SYSTEMS = _InFleetBook(
    "a system",
    _labels("sml|smr|mag|pds|adfc|hangar|hold|ort"),
    _kinds(
        {
            "power|core|power core|reactor": Kind.POWER_CORE,
            "life|life support": Kind.LIFE_SUPPORT,
            "bridge": Kind.BRIDGE,
            **_SALVO_MOUNTS,
            "mag|magazine": Kind.MAGAZINE,
            "pds|point defence|point defense": Kind.PDS,
            "adfc|area defence|area defense": Kind.ADFC,
            "hangar|fighter bay": Kind.HANGAR,
            "ftl|ftl drive|jump drive": Kind.FTL,
            "cargo hold": Kind.HOLD,
            "ort|ortillery": Kind.ORTILLERY,
        }
    ),
)
_OTHER_KINDS = _kinds(
    {
        "drive|engine|thrust|thruster|main drive": Kind.DRIVE,
        "fc|firecon|fire control": Kind.FIRE_CONTROL,
        "screen|shield|deflector|screen generator|shield generator": Kind.SCREEN,
        "missile": Kind.MISSILE,
        "pdaf|point defence|point defense": Kind.PDAF,
        "adaf|area defence|area defense": Kind.ADAF,
        "ecm|jammer": Kind.ECM,
        "sensor": Kind.SENSORS,
        "dcp": Kind.REPAIR_PARTY,
    }
)
_ONE = Keyword(
    "a weapon",
    {"a (pack|submunition|sub pack)": Picked(Kind.PACK, 1)}
    | {f"(a|an) {letter} {_MOUNT}": Picked(kind, 1) for letter, kind in _CLASSES.items()},
)
_WEAPON = OneOf[Any](
    "a weapon",
    Phrase("a weapon", f"[[main|big] {_MOUNT}] {{label}} [{_MOUNT}]", lambda label: label, label=_labels("[abc]")),
    Phrase("a weapon", "[pack|submunition] {label} [pack]", lambda label: label, label=_labels("sub")),
    Phrase(
        "a weapon",
        "[([all] {count} [x]|both|all|every) [of]] {kind}",
        lambda kind, count=None: replace(kind, count=count),
        count=Number("how many", 1, 60),
        kind=_WEAPON_KINDS,
    ),
    _ONE,
    _InFleetBook("a weapon", _labels("pt|n")),
    spell=lambda picked: f"{picked.count or ''} {picked.name}".strip(),
)
WEAPONS = Many[Any, Picked](_WEAPON)
SYSTEM = OneOf[Any](
    "a system",
    _labels("[abc]|sub|fc|screen|missile|pdaf|adaf|dcp"),
    _WEAPON,
    Phrase(
        "a system",
        "[all|both|damaged|broken] {kind}",
        lambda kind: kind,
        kind=OneOf[Any]("a system", _FLEET_BOOK_SYSTEMS, _OTHER_KINDS),
    ),
)
SYSTEMS = Many[Any, Picked](SYSTEM, "[,] [and] [then]")
