"""The what-if questions that every game understands: from one place to another, and an attack from elsewhere."""

import re
from contextlib import suppress

from engine.core.commands.names import Names
from engine.core.commands.words import compass_initials
from engine.core.errors import OrderError
from engine.core.pointing.atlas import Atlas, Spot, Start
from engine.core.reports.prose import listed

_ASKS = re.compile(
    r"(?i)(range|distance|measure|how far( is( it)?)?|los|line of sight|sight|can)( |$)(from |between )?"
)
_JOINS = ("to", "and", "from", "see", "-", "->")
_FROM = re.compile(r"(?i)(.+?),? from (.+?)(?:,? (?:facing|heading|(?:on )?course) (.+))?")
_ATTACK = re.compile(r"(?i).+ (?:fires?|attacks?|shoots?|sees?)(?: at| on)? (.+)")
LONGEST = 200


def ends_in(text: str, atlas: Atlas, names: Names) -> tuple[Spot, Spot] | None:
    """The two ends of a measurement. `range A to B` may name units, but a bare `A to B` would then be an order."""
    text = _tidied(text)
    asks = _ASKS.match(text)
    words, fault = (text[asks.end() :] if asks else re.sub(r"(?i)^from ", "", text)).split(), None
    joined = [(at, at + 1) for at, word in enumerate(words) if word.lower() in _JOINS]
    for end, start in joined or ([(at, at) for at in range(1, len(words))] if asks else []):
        first, second = " ".join(words[:end]), " ".join(words[start:])
        try:
            ends = atlas.find(first, names), atlas.find(second, names)
        except OrderError as error:
            fault = error
            continue
        if asks or not ends[0].is_unit or first.isdigit():
            return ends
    if asks and asks[1].lower() != "can":
        raise fault or OrderError(f"Name two places or units, as in `range {atlas.grid.extent}`.")
    return None


def measured(atlas: Atlas, first: Spot, second: Spot) -> list[str]:
    if not (first.at and second.at):
        raise OrderError(f"{listed(each.name for each in (first, second) if not each.at)} is not on the map.")
    return [f"From {described(atlas, first)} to {described(atlas, second)}: {atlas.between(first.at, second.at)}"]


def described(atlas: Atlas, spot: Spot) -> str:
    """Such as `TH (0907, light woods)`."""
    notes = [atlas.grid.name_at(spot.at) if spot.is_unit else "", atlas.ground(spot.at)] if spot.at else []
    notes = [note for note in notes if note not in ("", spot.name)]
    return f"{spot.name} ({', '.join(notes)})" if notes else spot.name


def supposed(text: str, atlas: Atlas) -> tuple[str, Start] | None:
    """The attack and its start, in `TH fire CR from 0907 facing N`."""
    if not (found := _FROM.fullmatch(_tidied(text))):
        return None
    attack, place, facing = found.groups("")
    is_unit = place.upper() in atlas.units and not place.isdigit()
    if is_unit or not (spot := atlas.place(place)) or not spot.at:
        if place[0].isdigit() and (off := atlas.grid.parse(place)):
            raise OrderError(f"{off[0]} is off the map, which runs from {atlas.grid.extent}.")
        return None
    return attack, Start(spot.name, spot.at, compass_initials(re.sub(r"\W", "", facing.lower())))


def target_in(attack: str, atlas: Atlas, names: Names) -> Spot | None:
    with suppress(OrderError):
        return atlas.find(found[1], names) if (found := _ATTACK.fullmatch(attack)) else None
    return None


def _tidied(text: str) -> str:
    return " ".join(text.split()).rstrip("?.") if len(text) <= LONGEST else ""
