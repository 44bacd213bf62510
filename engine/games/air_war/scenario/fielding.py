"""Fields the forces that sides have brought. The scenario's own cards and limits decide what is legal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.errors import ScenarioError
from engine.core.forces.members import Member
from engine.core.reports.prose import listed
from engine.core.scenario.forms import read_form
from engine.core.scenario.schema import Name
from engine.games.air_war.model.battle import Battle
from engine.games.air_war.model.designs import Design
from engine.games.air_war.model.forces import fault_in_numbers, new_units
from engine.games.air_war.model.state import State


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """A member's `data`, which only names one of a scenario's designs."""

    type: Name
    per_pick: Annotated[int, Meta(ge=1, le=3)] = 1
    """For its price between battles. A scenario puts its own in its place."""


def card_of(member: Member) -> Card:
    return read_form(deepcopy(member.data), Card, ("data",))


def design_of(member: Member, designs: Sequence[Design]) -> Design | None:
    wanted = key_of(card_of(member).type)
    return next((design for design in designs if wanted in map(key_of, design.spellings)), None)


def fault_in(battle: Battle, side: str, members: Sequence[Member]) -> str:
    """Why the side may not field these, or nothing. Picks may be left unspent, as they are after losses."""
    own = battle.forces[side].designs
    designs = [design_of(member, own) for member in members]
    if None in designs:
        stranger, types = card_of(members[designs.index(None)]).type, listed(design.name for design in own)
        return f"{battle.names[side]} has no type called “{stranger}”. It has {types}."
    if not any(design and design.flies for design in designs):
        return "A force needs at least one aircraft, so add that first."
    return fault_in_numbers(battle, side, Counter(design.code for design in designs if design))


def field(state: State, brought: Mapping[str, Sequence[Member]]) -> None:
    """Those sides are not asked to pick, and their units stay secret until any picks are shown."""
    for side, members in brought.items():
        if fault := fault_in(state.battle, side, members):
            raise ScenarioError(fault)
        force = state.battle.forces[side]
        state.battle = replace(state.battle, forces=state.battle.forces | {side: replace(force, fixed=True)})
        for design in force.designs:
            keys = [member.key for member in members if design_of(member, force.designs) is design]
            pieces = new_units(state, side, {design.code: len(keys)}).values()
            state.brought += [replace(piece, key=key) for piece, key in zip(pieces, keys, strict=True)]
