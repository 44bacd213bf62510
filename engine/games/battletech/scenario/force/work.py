"""Repairs, reloads, replacements and training between battles. The prices are Maproom's house rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from engine.core.forces.contract import Work
from engine.core.forces.members import Member, Pilot
from engine.core.reports.prose import counted
from engine.games.battletech.model.battle_value import design_value, machine_value
from engine.games.battletech.model.mech import Mech
from engine.games.battletech.scenario.force.condition import Condition, condition_of, worn
from engine.games.battletech.scenario.force.members import amended, mech_of, priced

BIN_COST, WOUND_COST, CRITICAL_COST, RECRUIT_COST = 5, 10, 10, 100
BATTLE_EXPERIENCE, KILL_EXPERIENCE = 2, 2
TRAINING = {"gunnery": 8, "piloting": 7}
"""A skill takes this much experience, less the level that it reaches."""


def work_for(member: Member) -> list[Work]:
    mech, pilot = mech_of(member), member.pilot or Pilot()
    if member.lost:
        after = replace(amended(member, damage=Condition(), mul="", mul_version=""), lost=False)
        after, and_pilot = (_with_recruit(after), " and pilot") if pilot.dead else (after, "")
        cost = design_value(mech.design) + RECRUIT_COST * pilot.dead
        return [Work("replace", "replace", f"A new {mech.design.name}{and_pilot}", cost, priced(after))]
    if pilot.dead:
        recruit = Work("recruit", "replace", "A new pilot", RECRUIT_COST, priced(_with_recruit(member)))
        return [recruit, *_repairs(member, mech)]
    return [*_repairs(member, mech), *_care(member, mech, pilot)]


def _with_recruit(member: Member) -> Member:
    """MekHQ does not know this one, so the link to its list ends."""
    return replace(amended(member, mul="", mul_version=""), pilot=Pilot())


def _repairs(member: Member, mech: Mech) -> Iterator[Work]:
    """A repair costs half the Battle Value that it restores, and more for each critical hit."""
    now = condition_of(mech)

    def offer(name: str, label: str, after: Condition, least: int) -> Work:
        restored = 0 if name == "reload" else machine_value(worn(mech.design, after)) - machine_value(mech)
        done = priced(amended(member, damage=after))
        return Work(name, "reload" if name == "reload" else "repair", label, max(1, least + restored // 2), done)

    if now.structure or now.criticals or now.flooded:
        fee = CRITICAL_COST * sum(map(len, now.criticals.values()))
        yield offer("rebuild", "Rebuild structure and equipment", Condition(now.armor, ammo=now.ammo), fee)
    if now.armor:
        yield offer("armor", "Replace armor", replace(now, armor={}), 0)
    if now.ammo:
        yield offer(
            "reload", f"Reload {counted(len(now.ammo), 'bin')}", replace(now, ammo={}), BIN_COST * len(now.ammo)
        )


def _care(member: Member, mech: Mech, pilot: Pilot) -> Iterator[Work]:
    """Training costs the Battle Value that it adds to an undamaged 'Mech."""
    if pilot.wounds:
        healed = priced(replace(member, pilot=replace(pilot, wounds=0)))
        yield Work("heal", "repair", f"Treat {counted(pilot.wounds, 'wound')}", WOUND_COST * pilot.wounds, healed)
    for skill, level in (("gunnery", mech.gunnery - 1), ("piloting", mech.piloting - 1)):
        if level >= 0 and pilot.experience >= (needed := max(1, TRAINING[skill] - level)):
            trained = replace(pilot, skills=pilot.skills | {skill: level}, experience=pilot.experience - needed)
            after = priced(replace(member, pilot=trained))
            cost = _price_as_new(after) - _price_as_new(member)
            yield Work(skill, "skill", f"{skill.capitalize()} {level}, for {needed} experience", cost, after)


def _price_as_new(member: Member) -> int:
    return priced(amended(member, damage=Condition())).price
