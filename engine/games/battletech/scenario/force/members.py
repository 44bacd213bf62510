"""A 'Mech as a member of a force, and the member as a 'Mech again."""

from copy import deepcopy
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from engine.core.commands.words import key_of
from engine.core.forces.members import Member, Pilot
from engine.core.scenario.forms import read_form
from engine.games.battletech.model.battle_value import battle_value
from engine.games.battletech.model.designs import Design
from engine.games.battletech.model.mech import FATAL_PILOT_HITS, Mech
from engine.games.battletech.scenario.design_sheet import DesignSheet, Label
from engine.games.battletech.scenario.force.condition import Condition, condition_of, in_words, is_wreck, worn
from engine.games.battletech.scenario.stock import design_called, stock_designs

LONGEST_XML = 20_000


class MechData(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A member's `data`."""

    design: Annotated[str, Meta(max_length=100)] | DesignSheet = ""
    """The name of a built-in one, or the whole of any other."""
    damage: Condition = field(default_factory=Condition)
    network: Label = ""
    auto_eject: bool = False
    mul: Annotated[str, Meta(max_length=LONGEST_XML)] = ""
    """Its entry in the force list that it came from, which MekHQ needs back."""
    mul_version: Label = ""


def data_of(member: Member) -> MechData:
    return read_form(deepcopy(member.data), MechData, ("data",))


def amended(member: Member, **changes: Any) -> Member:
    """With these fields of its data changed."""
    return replace(member, data=msgspec.json.decode(msgspec.json.encode(replace(data_of(member), **changes))))


def mech_of(member: Member) -> Mech:
    """Ready for a battle, but for its id, side and place."""
    data, pilot = data_of(member), member.pilot or Pilot()
    design = (
        data.design.built() if isinstance(data.design, DesignSheet) else design_called(data.design or member.design)
    )
    mech = worn(design, data.damage)
    mech.name = member.name if key_of(member.name) else mech.name
    mech.gunnery, mech.piloting = pilot.skills.get("gunnery", mech.gunnery), pilot.skills.get("piloting", mech.piloting)
    mech.pilot, mech.pilot_hits = pilot.name, FATAL_PILOT_HITS if pilot.dead else min(FATAL_PILOT_HITS, pilot.wounds)
    mech.network, mech.auto_eject = data.network, data.auto_eject
    return mech


def member_of(mech: Mech, **data: Any) -> Member:
    """Priced. Its key is the 'Mech's id."""
    pilot = Pilot(mech.pilot, {"gunnery": mech.gunnery, "piloting": mech.piloting}, mech.pilot_hits)
    data |= {"design": _written(mech.design), "damage": condition_of(mech), "auto_eject": mech.auto_eject}
    return _described(amended(Member(key=mech.id, name=mech.name, pilot=pilot), network=mech.network, **data), mech)


def priced(member: Member) -> Member:
    return _described(member, mech_of(member))


def _described(member: Member, mech: Mech) -> Member:
    design, lost, pilot = mech.design, member.lost or is_wreck(mech), member.pilot
    return replace(
        member,
        name=member.name or mech.name,
        design=design.name[:100],
        year=design.year,
        price=battle_value(mech),
        condition="destroyed" if lost else in_words(mech),
        lost=lost,
        pilot=pilot and replace(pilot, dead=mech.pilot_hits == FATAL_PILOT_HITS),
        data=member.data if "design" in member.data else member.data | {"design": design.name},
    )


def _written(design: Design) -> str | DesignSheet:
    return design.name if design in stock_designs() else DesignSheet.of(design)
