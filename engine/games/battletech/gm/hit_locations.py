"""Reads what a `damage` or a `repair` is aimed at: a number, a location, a piece of equipment."""

from msgspec import Struct

from engine.core.commands.words import Words, is_number, key_of, singular_key
from engine.core.errors import OrderError
from engine.core.reports.prose import did_you_mean
from engine.games.battletech.model.designs import Item, Part
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.model.tables import LEGS, LOC_NAMES, QUAD_LEG_CODES, QUAD_LEG_NAMES, REAR, Loc

MOST_POINTS = 999
PILOT, HEAT = "pilot", "heat"
_LINKS = ("to", "by", "for", "on", "in", "of", "the", "its", ",")
_FILLERS = (*_LINKS, "damage", "points", "point", "hits", "hit", "armor", "armour", "actuator")
_LOCATIONS = (
    {key_of(text): (loc, False) for loc, name in LOC_NAMES.items() for text in (loc, name)}
    | {key_of(plate): (loc, True) for loc, plate in REAR.items()}
    | {key_of(text): (loc, False) for names in (QUAD_LEG_NAMES, QUAD_LEG_CODES) for loc, text in names.items()}
    | {key_of(f"{side} front leg"): (loc, False) for side, loc in (("left", Loc.LA), ("right", Loc.RA))}
    | {"centretorso": (Loc.CT, False)}
)
_SHORT_NAMES = {
    Part.ARTEMIS: ("Artemis",),
    Part.ARTEMIS_V: ("Artemis",),
    Part.BLADE: ("blade",),
    Part.CAPACITOR: ("capacitor",),
    Part.TARGETING_COMPUTER: ("computer", "TC"),
    Part.MG_ARRAY: ("array",),
    **dict.fromkeys((Part.C3_MASTER, Part.C3_SLAVE, Part.C3I), ("C3",)),
}


class Aim(Struct):
    points: int | None = None
    loc: Loc | None = None
    rear: bool = False
    flank: str = ""
    """Left or right, where no whole location is given."""
    system: str = ""

    @property
    def plate(self) -> str:
        loc = self.loc or Loc.CT
        return REAR[loc] if self.rear else loc.value


def take_aim(words: Words) -> Aim:
    """It takes all the words that are left."""
    aim = Aim()
    words.rest = [word for word in words.rest if word not in _FILLERS]
    if len(words.rest) == 2 and words.peek() in (PILOT, HEAT):
        words.rest.reverse()
    if is_number(words.peek()):
        aim.points = words.whole_number("the points")
        if not 1 <= aim.points <= MOST_POINTS:
            raise OrderError(f"Give from 1 to {MOST_POINTS} points, as in `5 left arm`.")
    rest = [word for word in words.rest if word != "rear"]
    aim.rear = rest != words.rest
    for part in (slice(-3, None), slice(-2, None), slice(-1, None), slice(3), slice(2), slice(1)):
        if found := _LOCATIONS.get("".join(rest[part])):
            aim.loc, aim.rear = found[0], aim.rear or found[1]
            del rest[part]
            break
    aim.flank = rest.pop(0) if len(rest) > 1 and rest[0] in ("left", "right") else ""
    aim.system, words.rest = " ".join(rest), []
    aim.rear &= aim.loc not in LEGS  # A quad has rear legs.
    if aim.rear and not aim.system and aim.loc not in (None, *REAR):
        raise OrderError("Only the torsos have rear armor, as in `5 rear left torso`.")
    return aim


def items_at(mech: Mech, aim: Aim) -> list[Item]:
    """The equipment that fits the words: at least one piece."""
    layout, typed = mech.design.layout, key_of(aim.system).removesuffix("s")
    if aim.points:
        raise OrderError(f"Points go with a location, `pilot` or `heat`; equipment is named alone. {_hint(mech, aim)}")
    labels = {gun.index: gun.label for gun in layout.guns}

    def spellings(item: Item) -> list[str]:
        texts = (
            item.name.removesuffix(" (R)"),
            item.name.removesuffix(" Rifle"),
            item.name,
            labels.get(item.index, item.name),
            item.part,
        )
        return [singular_key(text) for text in texts] + [singular_key(text) for text in _SHORT_NAMES.get(item.part, ())]

    found = [
        item
        for loc, item in dict.fromkeys(layout.slots)
        if typed in spellings(item) and aim.loc in (None, loc) and aim.flank in mech.design.loc_name(loc)
        if item.rear or not aim.rear
    ]
    if not found:
        raise OrderError(f"{mech.name} has no “{aim.system[:40]}”{' there' if aim.loc else ''}. {_hint(mech, aim)}")
    return list(dict.fromkeys(found))


def _hint(mech: Mech, aim: Aim) -> str:
    known = [PILOT, HEAT, *LOC_NAMES.values(), *(item.name for item in mech.design.layout.items)]
    return did_you_mean(aim.system, known).strip() or "Try `5 left arm`, `gyro`, `W1`, `1 pilot` or `5 heat`."
