"""One 'Mech's attacks for a turn, and the choice of shots that its ammo and its heat allow."""

from collections.abc import Iterable

from msgspec import Struct

from engine.games.battletech.model.combat.equipment_state import CAPACITOR_HEAT
from engine.games.battletech.model.combat.gunnery import Shot
from engine.games.battletech.model.combat.loads import Magazine, is_set_to
from engine.games.battletech.model.combat.melee import Swing
from engine.games.battletech.model.designs import Gun
from engine.games.battletech.model.mech import Twist
from engine.games.battletech.model.plan import Setting
from engine.games.battletech.model.tables import Loc


class Volley(Struct):
    twist: Twist = Twist.NONE
    shots: list[Shot] = []
    swings: list[Swing] = []
    """Those that were ordered."""
    faults: list[str] = []
    """What was ordered and cannot be done."""
    charging: list[Gun] = []
    unjams: bool = False

    @property
    def heat(self) -> int:
        """If every Streak fires."""
        return sum([shot.salvo.heat for shot in self.shots]) + CAPACITOR_HEAT * len(self.charging)

    @property
    def expected(self) -> float:
        """The damage."""
        return sum(shot.expected for shot in self.shots) + sum(swing.expected for swing in self.swings)

    @property
    def worth(self) -> float:
        """The damage, with the target's heat and any pods counted as so much more."""
        return sum([shot.worth for shot in self.shots]) + sum([swing.expected for swing in self.swings])

    @property
    def fired_from(self) -> tuple[Loc, ...]:
        return tuple(shot.gun.loc for shot in self.shots)


def loaded(magazine: Magazine, shot: Shot, demand: Setting) -> Shot | None:
    """The gun's best shot for which there is still ammo. Its rounds are set aside."""
    if magazine.take(shot.salvo.load):
        return shot
    allowed = (each for each in shot.fallbacks if is_set_to(each.salvo.load, demand))
    return next((each for each in allowed if magazine.take(each.salvo.load)), None)


def within(shots: list[Shot], room: int) -> list[Shot]:
    """The set that does most for this much heat. A gun may fire more slowly to fit."""
    if sum([shot.salvo.heat for shot in shots]) <= room:
        return shots
    best: dict[int, tuple[float, list[Shot]]] = {0: (0, [])}
    for shot in shots:
        before = list(best.items())
        for option in _rates_of(shot):
            cost, gain = option.salvo.heat, option.worth
            for heat, (value, chosen) in before:
                if heat + cost <= room and value + gain > best.get(heat + cost, (-1,))[0]:
                    best[heat + cost] = value + gain, [*chosen, option]
    return max(best.values(), key=lambda each: each[0])[1]


def _rates_of(shot: Shot) -> Iterable[Shot]:
    ammo, heat = shot.salvo.load.ammo, shot.salvo.heat
    return shot, *[each for each in shot.fallbacks if each.salvo.load.ammo == ammo and each.salvo.heat < heat]
