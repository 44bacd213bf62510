"""A GM's changes to the rosters: money, repairs and who is on them."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from engine.core.campaign import refit
from engine.core.campaign.plan import MOST_MONEY
from engine.core.campaign.state import Berth, Campaign
from engine.core.commands.words import key_of
from engine.core.errors import OrderError, ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import Catalogues
from engine.core.forces.fielding import keyed
from engine.core.forces.force_files import read_force
from engine.core.forces.members import MOST_MEMBERS
from engine.core.forces.picking import choose
from engine.core.reports.prose import backticked
from engine.core.scenario.mistakes import shown

Done = list[tuple[str, str]]
"""What was done, each with the force that alone may know of it."""
PAY_USAGE = "`pay 200 to WHO` gives money to a unit's player, a force or `all`, and `pay -200 to WHO` takes it"


def replace_roster(campaign: Campaign, file: File) -> Done:
    """The file's `name` says whose it is. A member that keeps its key keeps its money and its player."""
    force = read_force(file)
    named = [side for side, roster in campaign.rosters.items() if key_of(roster.name) == key_of(force.name)]
    if force.game != campaign.plan.game or not force.units:
        raise ScenarioError(f"A roster in this campaign needs at least one unit of {campaign.plan.game}.")
    if not named and len(campaign.rosters) > 1:
        raise ScenarioError(
            f"Give the file's `name` as {backticked((r.name for r in campaign.rosters.values()), 'or')}."
        )
    roster = campaign.rosters[side := next(iter(named or campaign.rosters))]
    old = {berth.member.key: berth for berth in roster.berths}
    members = [replace(member, owner="") for member in keyed(force.units)]
    changed = [each.name for each in members if each.key not in old or old[each.key].member != each]
    roster.berths = [replace(old.pop(each.key, Berth(each)), member=each) for each in members]
    for berth in (berth for berth in roster.berths if berth.member.name in changed):
        berth.settle()
    refit.pay(roster.berths, refit.funds(list(old.values())))
    names = shown(", ".join([*changed, *(berth.member.name for berth in old.values())]), 300) or "nothing"
    return [(f"rewrote the roster, and changed {names}", side)]


def berths_named(campaign: Campaign, typed: str, forces: Sequence[str] = ()) -> dict[str, list[Berth]]:
    """By force: all its berths, or that of a member by its key, name or pilot. Only the `forces` are searched."""
    rosters = {side: roster for side, roster in campaign.rosters.items() if side in (forces or campaign.rosters)}
    wanted = key_of(typed[:100])
    whole = {side: each.berths for side, each in rosters.items() if wanted in ("all", key_of(side), key_of(each.name))}
    found = [(side, berth) for side, each in rosters.items() for berth in each.berths if wanted in _names(side, berth)]
    if not whole and len(found) != 1:
        keys = [f"{side} {b.member.key}" for side, b in found] or [
            b.member.key for r in rosters.values() for b in r.berths
        ]
        cause = "names several units" if found else "names no unit or force"
        raise OrderError(f"“{shown(typed)}” {cause}. Try {backticked(keys[:24], 'or')}.")
    return whole or {side: [berth] for side, berth in found}


def _names(side: str, berth: Berth) -> set[str]:
    member = berth.member
    pilot = member.pilot.name if member.pilot else ""
    return set(map(key_of, (member.key, side + member.key, member.name, pilot, *pilot.split()[-1:]))) - {""}


def _who(campaign: Campaign, side: str, berths: list[Berth]) -> str:
    return berths[0].member.name if len(berths) == 1 else campaign.rosters[side].name


def pay(campaign: Campaign, text: str) -> Done:
    number = r"[-+−]?\d[\d,]{0,8}"
    words = re.fullmatch(rf"(?P<n>{number})(?:\s+(?:to\s+)?(?P<who>.+))?", text, re.IGNORECASE)
    if not (words := words or re.fullmatch(rf"(?P<who>.+)\s(?P<n>{number})", text)):
        raise OrderError(f"{PAY_USAGE}.")
    if abs(amount := int(words["n"].replace(",", "").replace("−", "-"))) > MOST_MONEY:
        raise OrderError(f"Pay {MOST_MONEY:,} at most.")
    done = []
    for side, berths in berths_named(campaign, words["who"] or "all").items():
        refit.pay(berths, paid := max(amount, -refit.funds(berths)))
        done.append((f"paid {_who(campaign, side, berths)} {paid:,} {campaign.forces.points}", side))
    return done


def repair(campaign: Campaign, text: str) -> Done:
    named = berths_named(campaign, text or "all")
    for berth in (berth for berths in named.values() for berth in berths):
        refit.make_good(campaign.forces, berth)
    return [(f"repaired {_who(campaign, side, berths)}", side) for side, berths in named.items()]


def add(catalogues: Catalogues, campaign: Campaign, text: str) -> Done:
    design, *whose = re.split(r"\sto\s", text, maxsplit=1, flags=re.IGNORECASE)
    side = next(iter(berths_named(campaign, "".join(whose) or "all")))
    roster, new = campaign.rosters[side], choose(campaign.plan.first, design, catalogues(campaign.plan.game), side)
    if len(roster.berths) >= MOST_MEMBERS:
        raise OrderError(f"A roster may have {MOST_MEMBERS} units.")
    roster.berths.append(Berth(keyed([*roster.members, replace(new, key="")])[-1]))
    return [(f"added {new.design} to the roster", side)]


def remove(campaign: Campaign, text: str) -> Done:
    (side, berths), *_ = berths_named(campaign, text).items()
    roster = campaign.rosters[side]
    if not (others := [berth for berth in roster.berths if berth not in berths]):
        raise OrderError("A force must keep one unit. `result loss` ends the campaign.")
    roster.berths = others
    refit.pay(others, refit.funds(berths))
    return [(f"struck {berths[0].member.name} off the roster", side)]
