"""Reads weapons by label, such as `W1`, or by kind, such as `two medium lasers`, and finds them on a 'Mech."""

import re
from collections.abc import Callable, Container, Sequence
from typing import TypeVar

from msgspec import Struct

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Keyword
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.battletech.model import designs
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import ARMS, CT, HD, LA, LEGS, LL, LT, RA, RL, RT

Value = TypeVar("Value")

_FAMILIES = {
    "LRM": "lrm|xlrm|long range missile",
    "SRM": "srm|xsrm|short range missile",
    "AC": "ac|acs|autocannon|auto cannon|cannon",
}
_KINDS = {
    "small [laser]|sl|sls|slas|xsl": "Small Laser",
    "(medium|med) [laser|las]|ml|mls|mlas|xml": "Medium Laser",
    "(large|big) [laser]|ll|lls|llas|xll": "Large Laser",
    "laser": "Laser",
    "ppc|xppc|particle [projector|projection] cannon": "PPC",
    "flamer|flamethrower": "Flamer",
    "machine [gun]|machinegun|mg|mgs|xmg": "Machine Gun",
    "missile|rocket|launcher": "LRM|SRM",
    "energy [weapon]": "Laser|PPC|Flamer",
    "ballistic [weapon]": "AC|Machine Gun",
}
"""Each with the text, or one of the texts, that a weapon's name must hold. `xml` is what `2xML` leaves."""
_MOUNTS: dict[str, Callable[[Gun], bool]] = {
    "left": lambda gun: gun.loc in (LA, LT, LL),
    "right": lambda gun: gun.loc in (RA, RT, RL),
    "arm": lambda gun: gun.loc in ARMS,
    "leg": lambda gun: gun.loc in LEGS,
    "torso": lambda gun: gun.loc in (LT, CT, RT),
    "head": lambda gun: gun.loc is HD,
    "rear": lambda gun: gun.rear,
    "front": lambda gun: not gun.rear,
}


class WeaponChoice(Struct, frozen=True):
    kind: str = ""
    """A label, or a value of `_KINDS`. With none, any weapon in the mounts."""
    mounts: tuple[str, ...] = ()
    count: int | None = None


def chosen_guns(mech: Mech, choices: Sequence[WeaponChoice], busy: Container[int] = ()) -> list[Gun]:
    """Where only some of a kind are wanted, those that are `busy` are taken last."""
    guns: list[Gun] = []
    for choice in choices:
        found = _fitting(mech, choice)
        count = 1 if choice.count is None and choices.count(choice) > 1 else choice.count  # As in `ML, ML`.
        if count is not None and count != len(found):
            _check_count(mech, found, count)
            found = sorted(found, key=lambda gun: gun.index in busy or gun in guns)[:count]
        guns += found
    return guns


def _fitting(mech: Mech, choice: WeaponChoice) -> list[Gun]:
    """Those that face forward, if any do."""
    if labelled := [gun for gun in mech.design.layout.guns if gun.label == choice.kind]:
        return labelled
    mounted = (gun for gun in mech.guns() if all(_MOUNTS[mount](gun) for mount in choice.mounts))
    if found := [gun for gun in mounted if re.search(rf"({choice.kind})\b", gun.weapon.name)]:
        return [gun for gun in found if not gun.rear] or found
    working = ", ".join(f"{gun} in {gun.loc}" for gun in mech.guns()) or "none"
    name = " ".join((*choice.mounts, choice.kind.replace("|", " or "))).strip()
    raise OrderError(f"{mech.name} has no working weapon that fits “{name}”. It has {working}.")


def _check_count(mech: Mech, found: list[Gun], count: int) -> None:
    if not 0 < count < len(found):
        raise OrderError(f"{mech.name} has {counted(len(found), 'such weapon')}: {listed(map(str, found))}.")
    if len({gun.weapon for gun in found}) > 1:
        raise OrderError(f"{mech.name} has {listed(map(str, found))}. Say which, by kind or by label.")


def _sized_kinds() -> dict[str, str]:
    """`LRM 15`, `LRM-15` and `LRM15`, for each launcher and autocannon."""
    sized = (found for name in designs.WEAPONS if (found := re.fullmatch(r"(\w+)[ /](\d+)", name)))
    return {
        f"(({_FAMILIES[each[1]]}) ({each[2]}|-{each[2]})|{each[1]}{each[2]}) [s]": each[0]
        for each in sized
        if each[1] in _FAMILIES
    }


class _Numbered(Slot[object, Value]):
    """A number of up to 99 with one of these prefixes, as one word."""

    what = "a weapon"

    def __init__(self, value: Callable[[int], Value], *prefixes: str) -> None:
        self._values = {f"{prefix}{number}": value(number) for prefix in prefixes for number in range(100)}
        self.first = frozenset(self._values)

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return [(at + 1, 0, self._values[reader.words[at]])]


_KIND = Keyword("a weapon", _sized_kinds() | {words: family for family, words in _FAMILIES.items()} | _KINDS)
WEAPONS = Many(
    Phrase(
        "a weapon",
        "[all [of]] [{count} [x|of]|(both [of]|twin|dual|pair of|couple [of]) {count=2}|(triple|trio of)"
        " {count=3}|single {count=1}|a {count=1}]"
        " ([{mounts} [mounted]] {kind} [launcher|rack]|{kind} [in|on] {mounts} [mount]|{mounts} weapon)"
        " [{count:times}|x {count}]",
        WeaponChoice,
        kind=OneOf("a weapon", _KIND, _Numbered("W{}".format, "w")),
        mounts=Many(Keyword("a weapon", {mount: mount for mount in _MOUNTS}), "[,]", 3),
        count=_Numbered(int, "", "+"),
        times=_Numbered(int, "x"),
    ),
    "[,] [and|plus]",
    most=60,
)
