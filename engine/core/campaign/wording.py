"""Words a campaign, the same for every interface."""

from engine.core.campaign.plan import END, OPEN, Plan
from engine.core.campaign.state import Berth, Chapter
from engine.core.forces.contract import AnyForces
from engine.core.forces.fielding import is_fit
from engine.core.forces.wording import particulars
from engine.core.reports.prose import counted

VERDICTS = {"win": "won", "loss": "lost", "draw": "drawn", "abandoned": "called off"}
ENDINGS = {"win": "ends in victory", "loss": "ends in defeat", "draw": "ends in a draw", None: "was ended early"}


def facts_of(plan: Plan) -> str:
    """Such as "Campaign · 3 to 5 battles · 1 to 4 players"."""
    first = plan.first
    players = sum(max(1, len(side.seats)) for side in first.sides if side.id in (plan.forces or first.side_names))
    return f"Campaign · {length_of(plan)} · {'1 to ' if players > 1 else ''}{counted(players, 'player')}"


def length_of(plan: Plan) -> str:
    """It has no fixed length if a GM names battles, or if a branch can lead back."""
    reached, lengths = {plan.battles[0].id}, []
    for number in range(1, len(plan.battles) + 1):
        battles = [battle for battle in plan.battles if battle.id in reached]
        reached = {branch.next or OPEN for battle in battles for branch in battle.branches.values()}
        lengths += [number] if END in reached else []
        if OPEN in reached:
            break
    if reached - {END}:
        return "open-ended"
    return f"{f'{lengths[0]} to ' if lengths[1:] else ''}{counted(lengths[-1], 'battle')}"


def verdict_line(chapter: Chapter, force: str) -> str:
    """A verdict is that of the first force, which is named where there are several."""
    whose = f" by {force}" if force and chapter.verdict in ("win", "loss") else ""
    return f"{chapter.title}: {VERDICTS[chapter.verdict]}{whose}"


def state_of(forces: AnyForces, berth: Berth) -> str:
    member = berth.member
    experience = f"{member.pilot.experience} experience" if member.pilot and member.pilot.experience else ""
    absent = "" if is_fit(member) else "cannot fight"
    return " · ".join(filter(None, [particulars(forces, member), experience, absent]))
