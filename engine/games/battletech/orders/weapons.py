"""Reads weapons by label, such as `W1`, or by kind, such as `two medium lasers`, and finds them on a 'Mech."""

import re
from collections.abc import Callable, Container, Iterator, Sequence
from typing import TypeVar

from msgspec import Struct

from engine.core.commands.patterns import Reading, Slot
from engine.core.commands.reader import Reader
from engine.core.commands.slots.mixtures import Many, OneOf, Phrase
from engine.core.commands.slots.values import Keyword
from engine.core.errors import OrderError
from engine.core.reports.prose import counted, listed
from engine.games.battletech.model.combat.loads import TOP_RATE, fires_with
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Setting
from engine.games.battletech.model.tables import ARMS, CT, HD, LA, LEGS, LL, LT, RA, RL, RT
from engine.games.battletech.orders.weapon_words import (
    FAMILIES,
    KINDS,
    LOOSE_SETTINGS,
    OTHERWISE,
    SETTINGS,
    TRAITS,
    sized_kinds,
)

Value = TypeVar("Value")
Chosen = tuple[list[Gun], Setting]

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
    """A label, or the words of a kind. With none, any weapon in the mounts."""
    mounts: tuple[str, ...] = ()
    count: int | None = None
    traits: tuple[str, ...] = ()
    setting: Setting = ""


Weapons = tuple[WeaponChoice, ...]


def chosen_guns(mech: Mech, choices: Sequence[WeaponChoice], busy: Container[int] = ()) -> list[Gun]:
    """Where only some of a kind are wanted, those that are `busy` are taken last."""
    return [gun for guns, _ in _chosen(mech, choices, busy) for gun in guns]


def chosen_settings(mech: Mech, choices: Sequence[WeaponChoice], busy: Container[int] = ()) -> list[Chosen]:
    """The guns for which the choices give ammo or a rate of fire."""
    if not any(choice.setting or choice.count or choice.kind in OTHERWISE for choice in choices):
        return []
    return [(guns, setting) for guns, setting in _chosen(mech, choices, busy) if setting]


def _chosen(mech: Mech, choices: Sequence[WeaponChoice], busy: Container[int]) -> Iterator[Chosen]:
    taken: list[Gun] = []
    for choice in choices:
        found, setting = _fitting(mech, choice)
        count = 1 if choice.count is None and choices.count(choice) > 1 else choice.count  # As in `ML, ML`.
        if count and len(found) == 1 < count and found[0].weapon.rule in TOP_RATE:  # As in `rotary x6`.
            setting = count
        elif count is not None and count != len(found):
            _check_count(mech, found, count)
            found = sorted(found, key=lambda gun: gun.index in busy or gun in taken)[:count]
        taken += found
        yield list(dict.fromkeys(fires_with(mech, gun)[0] for gun in found)), setting


def _fitting(mech: Mech, choice: WeaponChoice) -> Chosen:
    """Those that face forward, if any do."""
    if labelled := [gun for gun in mech.design.layout.guns if gun.label == choice.kind]:
        return labelled, choice.setting
    mounted = [gun for gun in mech.guns() if all(_is_in(mech, gun, mount) for mount in choice.mounts)]
    name = " ".join((*choice.traits, choice.kind))
    found, setting = _named(mounted, choice.kind, choice.traits), choice.setting
    if not found and name in OTHERWISE:
        found, setting = _named(mounted, OTHERWISE[name][0]), setting or OTHERWISE[name][1]
    if found:
        return [gun for gun in found if not gun.rear] or found, setting
    working = ", ".join(f"{gun} in {mech.design.loc_code(gun.loc)}" for gun in mech.guns()) or "none"
    name = " ".join((*choice.mounts, *(each.partition("|")[0] for each in (*choice.traits, choice.kind)))).strip()
    raise OrderError(f"{mech.name} has no working weapon that fits “{name}”. It has {working}.")


def _named(guns: list[Gun], kind: str, traits: tuple[str, ...] = ()) -> list[Gun]:
    """Those of just that name, or else those whose names hold its words together, or else apart."""

    def holding(*parts: str) -> list[Gun]:
        return [
            gun for gun in guns if all(re.search(rf"\b({part})\b", gun.weapon.name.replace("/", " ")) for part in parts)
        ]

    exact = [gun for gun in guns if " " in kind and not traits and gun.weapon.name.replace("/", " ") == kind]
    return exact or holding(kind, *traits) or holding(kind.replace(" ", " .* "), *traits)


def _is_in(mech: Mech, gun: Gun, mount: str) -> bool:
    return gun.loc in mech.design.legs if mount == "leg" else _MOUNTS[mount](gun)


def _check_count(mech: Mech, found: list[Gun], count: int) -> None:
    if not 0 < count < len(found):
        raise OrderError(f"{mech.name} has {counted(len(found), 'such weapon')}: {listed(map(str, found))}.")
    if len({gun.weapon for gun in found}) > 1:
        raise OrderError(f"{mech.name} has {listed(map(str, found))}. Say which, by kind or by label.")


class _Numbered(Slot[object, Value]):
    """A number of up to 99 with one of these prefixes, as one word."""

    what = "a weapon"

    def __init__(self, value: Callable[[int], Value], *prefixes: str) -> None:
        self._values = {f"{prefix}{number}": value(number) for prefix in prefixes for number in range(100)}
        self.first = frozenset(self._values)

    def readings(self, reader: Reader, at: int) -> list[Reading]:
        return [(at + 1, 0, self._values[reader.words[at]])]


_KINDS = sized_kinds() | {words: family for family, words in FAMILIES.items()} | KINDS
_WHAT = "a kind of ammo or a rate of fire"
SETTING, LOOSE_SETTING = Keyword(_WHAT, SETTINGS), Keyword(_WHAT, LOOSE_SETTINGS)
_NAME = "[{traits}] {kind}"
WEAPONS = Many(
    Phrase(
        "a weapon",
        "[all [of]] [{count} [x|of]|(both [of]|twin|dual|pair of|couple [of]) {count=2}|(triple|trio of)"
        " {count=3}|single {count=1}|a {count=1}]"
        f" ([{{mounts}} [mounted]] ({_NAME}) [launcher|rack]|{_NAME} [in|on] {{mounts}} [mount]|{{mounts}} weapon)"
        " [{count:times}|x {count}] [[with|using|at|on|in|as] {setting}]"
        "|{kind:multiple} [with|using|as] {setting:loose}",
        WeaponChoice,
        kind=OneOf("a weapon", Keyword("a weapon", _KINDS), _Numbered("W{}".format, "w")),
        multiple=Keyword("a weapon", {words: kind for words, kind in _KINDS.items() if kind[:3] in ("ATM", "MML")}),
        traits=Many(Keyword("a weapon", TRAITS), "[range]", 3),
        mounts=Many(Keyword("a weapon", {mount: mount for mount in _MOUNTS}), "[,]", 3),
        count=_Numbered(int, "", "+"),
        times=_Numbered(int, "x"),
        setting=SETTING,
        loose=LOOSE_SETTING,
    ),
    "[,] [and|plus]",
    most=60,
)
