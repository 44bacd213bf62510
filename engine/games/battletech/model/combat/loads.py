"""The ways in which a gun can fire: its kinds of ammo and its rates of fire."""

from functools import lru_cache

from engine.games.battletech.model.combat.salvo import Load
from engine.games.battletech.model.designs import Ammo, Guidance, Gun, Item, Part, Rule, Weapon
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.plan import Setting

USUAL_RATE = {Rule.ULTRA: 2, Rule.ROTARY: 4}
TOP_RATE = {Rule.ULTRA: 2, Rule.ROTARY: 6}
_PLAINEST_FIRST = ("", "SRM", "LRM", "cluster", "HE", "ER")

Rounds = tuple[str, str, Guidance]
"""What bins of any size and make must share for their ammo to be the same."""


def loads_of(mech: Mech, gun: Gun, setting: Setting = "") -> tuple[Load, ...] | str:
    """With each kind of ammo that it has left, at its rate of fire and at each lower one. Or why it cannot fire."""
    weapon, gear = gun.weapon, gear_of(mech, gun)
    if gun.index in mech.out or gun.index in mech.jammed:
        return "it is destroyed" if gun.index in mech.out else "it is jammed"
    if weapon.one_shot and not mech.ammo[gun.index]:
        return "it has fired its one salvo"
    kinds = tuple([item.ammo for item in mech.bins(weapon)]) if weapon.shots else (None,)
    if not kinds:
        return "it has no ammo"
    rate = setting if isinstance(setting, int) else USUAL_RATE.get(weapon.rule, 1)
    if gear is Part.MG_ARRAY:
        first, *others = fires_with(mech, gun)
        if gun != first:
            return f"it fires with {first.label}, in an array"
        rate += len(others)
    has_computer = bool(mech.design.layout.by_part[Part.TARGETING_COMPUTER] and mech.working(Part.TARGETING_COMPUTER))
    return _loads(weapon, kinds, min(rate, mech.shots_left(weapon)) if rate > 1 else 1, gear, has_computer)


def gear_of(mech: Mech, gun: Gun) -> Part | None:
    """What serves it, if that works. A capacitor must be charged."""
    if not gun.linked or gun.linked.index in mech.out:
        return None
    return gun.linked.part if gun.linked.part is not Part.CAPACITOR or gun.index in mech.charged else None


def fires_with(mech: Mech, gun: Gun) -> list[Gun]:
    """The working guns of its array, or else itself. The first stands for them all."""
    is_linked = gear_of(mech, gun) is Part.MG_ARRAY and gun.index not in mech.out
    return [each for each in mech.guns() if each.linked == gun.linked] if is_linked else [gun]


def reach_of(mech: Mech) -> int:
    """The longest range of any weapon that it can still fire."""
    loads = (loads_of(mech, gun) for gun in mech.guns())
    return max((load.weapon.ranges[-1] for each in loads if not isinstance(each, str) for load in each), default=0)


def bins_of(mech: Mech, ammo: Ammo) -> list[Item]:
    """Those that still hold rounds of this kind."""
    return [item for item in mech.bins() if item.ammo and _rounds(item.ammo) == _rounds(ammo)]


def ammo_name(weapon: Weapon, ammo: Ammo) -> str:
    """As orders give it. Each of its words names it too."""
    words = (ammo.guidance.removesuffix(" V"), ammo.kind)
    return " ".join(filter(None, words)) or ("slug" if weapon.rule is Rule.LBX else "standard")


def is_set_to(load: Load, setting: Setting) -> bool:
    """Whether it fires the ammo that the setting asks for, if that asks for any."""
    if isinstance(setting, int) or not setting or not load.ammo:
        return True
    return setting in (name := ammo_name(load.weapon, load.ammo), *name.split())


def settings_of(mech: Mech, gun: Gun) -> list[Setting]:
    """Its rates of fire, or else the kinds of ammo that it has left."""
    if top := TOP_RATE.get(gun.weapon.rule):
        return list(range(1, top + 1))
    bins = mech.bins(gun.weapon) if gun.weapon.shots else ()
    return list(dict.fromkeys(ammo_name(gun.weapon, item.ammo) for item in bins if item.ammo))


def _has_other_ammo(mech: Mech, ammo: Ammo) -> bool:
    """Whether it was built with another kind for the same guns."""
    kinds = (item.ammo for item in mech.design.layout.by_part[Part.AMMO] if item.ammo and item.ammo is not ammo)
    return any(each.family == ammo.family and _rounds(each) != _rounds(ammo) for each in kinds)


def load_note(mech: Mech, gun: Gun, load: Load) -> str:
    """To follow the weapon's name, if it could have fired in another way."""
    if load.gear is Part.CAPACITOR:
        return " (charged)"
    if load.gear is Part.MG_ARRAY:
        return f" (array of {load.rate})"
    if gun.weapon.rule in TOP_RATE:
        return f" (rate {load.rate})"
    return (
        f" ({ammo_name(gun.weapon, load.ammo)})"
        if load.ammo and (load.ammo.kind or _has_other_ammo(mech, load.ammo))
        else ""
    )


class Magazine:
    """Counts the rounds that one volley takes."""

    def __init__(self, mech: Mech) -> None:
        self._mech = mech
        self._taken: dict[Rounds, int] = {}

    def take(self, load: Load) -> bool:
        """False if too few are left."""
        if not (ammo := load.ammo):
            return True
        wanted = self._taken.get(_rounds(ammo), 0) + load.rate
        if wanted > 1 and wanted > sum(self._mech.ammo[item.index] for item in bins_of(self._mech, ammo)):
            return False
        self._taken[_rounds(ammo)] = wanted
        return True


@lru_cache(maxsize=512)
def _loads(
    weapon: Weapon, kinds: tuple[Ammo | None, ...], most: int, gear: Part | None, has_computer: bool
) -> tuple[Load, ...]:
    return tuple(
        Load(weapon.loaded(ammo), ammo, rate, gear, has_computer)
        for ammo in sorted({each and _rounds(each): each for each in kinds}.values(), key=_plainness)
        for rate in range(most, 0, -1)
    )


def _rounds(ammo: Ammo) -> Rounds:
    return ammo.family, ammo.kind, ammo.guidance


def _plainness(ammo: Ammo | None) -> tuple[int, bool]:
    """Of two kinds that would do as well, the plainer is fired."""
    return (_PLAINEST_FIRST.index(ammo.kind), ammo.guidance is not Guidance.NONE) if ammo else (0, False)
