"""What a GM may change between battles. Each edit returns what it did, for the record."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from engine.core.campaign import progress, refit
from engine.core.campaign.plan import MOST_MONEY, VERDICTS, Battle, unplanned
from engine.core.campaign.state import Berth, Campaign, Ruling
from engine.core.campaign.validation import check_battle
from engine.core.commands.edits import split_edits, verb_of
from engine.core.commands.words import key_of
from engine.core.errors import OrderError, ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.forces.fielding import keyed
from engine.core.forces.force_files import read_force
from engine.core.forces.members import MOST_MEMBERS
from engine.core.forces.picking import choose
from engine.core.reports.prose import backticked, did_you_mean
from engine.core.scenario.catalogue import load_scenario
from engine.core.scenario.mistakes import shown

USAGES = {
    "pay": "`pay 200 to WHO` gives money to a unit's player, a force or `all`, and `pay -200 to WHO` takes it",
    "repair": "`repair WHO` mends, reloads and replaces for nothing",
    "add": "`add DESIGN` or `add DESIGN to FORCE` gives a force a new unit, where the game has designs",
    "remove": "`remove UNIT` strikes a unit off its roster",
    "next": "`next BATTLE` names the next battle: one of the campaign's, or a built-in scenario",
    "story": "`story TEXT` adds to the story so far",
    "result": "`result win`, `result loss` or `result draw` ends the campaign; after a `:`, say why",
}
LONGEST_STORY, MOST_RULINGS = 1500, 1000
_Done = list[tuple[str, str]]
"""What was done, each with the force that alone may know of it."""


def edit(campaign: Campaign, text: str, catalogues: Catalogues = no_catalogues) -> list[Ruling]:
    """Raises OrderError, after which the campaign must be thrown away. A `story` keeps its semicolons."""
    acts: dict[str, Callable[[Campaign, str], _Done]] = {**_EDITS, "add": partial(_add, catalogues)}
    done, is_prose = [], verb_of(text)[0] == "story" and len(text.strip().splitlines()) == 1
    for line in [text] if is_prose else split_edits([text]):
        verb, rest = verb_of(line)
        try:
            if campaign.result or verb not in acts:
                raise OrderError(f"Between battles the edits are {backticked(USAGES)}.{did_you_mean(verb, USAGES)}")
            done += acts[verb](campaign, rest[: LONGEST_STORY + 1])
        except (OrderError, ScenarioError) as error:
            raise OrderError(str(error)).about(line) from None
    return record(campaign, done)


def name_battle(campaign: Campaign, named: Battle | str) -> list[Ruling]:
    return record(campaign, _next(campaign, named) if isinstance(named, str) else _set_battle(campaign, named))


def replace_roster(campaign: Campaign, file: File) -> list[Ruling]:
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
    return record(campaign, [(f"rewrote the roster, and changed {names}", side)])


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


def record(campaign: Campaign, done: _Done) -> list[Ruling]:
    rulings = [Ruling(len(campaign.chapters), text, force) for text, force in done]
    if len(campaign.rulings) + len(rulings) > MOST_RULINGS:
        raise OrderError(f"A campaign may have {MOST_RULINGS} edits between its battles.")
    campaign.rulings += rulings
    return rulings


def _who(campaign: Campaign, side: str, berths: list[Berth]) -> str:
    return berths[0].member.name if len(berths) == 1 else campaign.rosters[side].name


def _pay(campaign: Campaign, text: str) -> _Done:
    number = r"[-+−]?\d[\d,]{0,8}"
    words = re.fullmatch(rf"(?P<n>{number})(?:\s+(?:to\s+)?(?P<who>.+))?", text, re.IGNORECASE)
    if not (words := words or re.fullmatch(rf"(?P<who>.+)\s(?P<n>{number})", text)):
        raise OrderError(f"{USAGES['pay']}.")
    if abs(amount := int(words["n"].replace(",", "").replace("−", "-"))) > MOST_MONEY:
        raise OrderError(f"Pay {MOST_MONEY:,} at most.")
    done = []
    for side, berths in berths_named(campaign, words["who"] or "all").items():
        refit.pay(berths, paid := max(amount, -refit.funds(berths)))
        done.append((f"paid {_who(campaign, side, berths)} {paid:,} {campaign.forces.points}", side))
    return done


def _repair(campaign: Campaign, text: str) -> _Done:
    named = berths_named(campaign, text or "all")
    for berth in (berth for berths in named.values() for berth in berths):
        refit.make_good(campaign.forces, berth)
    return [(f"repaired {_who(campaign, side, berths)}", side) for side, berths in named.items()]


def _add(catalogues: Catalogues, campaign: Campaign, text: str) -> _Done:
    design, *whose = re.split(r"\sto\s", text, maxsplit=1, flags=re.IGNORECASE)
    side = next(iter(berths_named(campaign, "".join(whose) or "all")))
    roster, new = campaign.rosters[side], choose(campaign.plan.first, design, catalogues(campaign.plan.game))
    if len(roster.berths) >= MOST_MEMBERS:
        raise OrderError(f"A roster may have {MOST_MEMBERS} units.")
    roster.berths.append(Berth(keyed([*roster.members, replace(new, key="")])[-1]))
    return [(f"added {new.design} to the roster", side)]


def _remove(campaign: Campaign, text: str) -> _Done:
    (side, berths), *_ = berths_named(campaign, text).items()
    roster = campaign.rosters[side]
    if not (others := [berth for berth in roster.berths if berth not in berths]):
        raise OrderError("A force must keep one unit. `result loss` ends the campaign.")
    roster.berths = others
    refit.pay(others, refit.funds(berths))
    return [(f"struck {berths[0].member.name} off the roster", side)]


def _next(campaign: Campaign, text: str) -> _Done:
    planned = (each for each in campaign.plan.battles if key_of(text) in (key_of(each.id), key_of(each.scenario.title)))
    return _set_battle(campaign, next((each for each in planned if each.id), None) or unplanned(load_scenario(text)))


def _set_battle(campaign: Campaign, battle: Battle) -> _Done:
    """One from outside the plan leads, whatever its result, to the battle that it has put off."""
    check_battle(campaign.plan, battle.scenario, tuple(campaign.rosters))
    if not battle.id and (due := campaign.battle):
        put_off = {verdict: replace(branch, next=due.id) for verdict, branch in battle.branches.items()}
        battle = replace(battle, branches=put_off if due.id else due.branches)
    campaign.battle = battle
    return [(f"named {battle.scenario.title} as the next battle", "")]


def _story(campaign: Campaign, text: str) -> _Done:
    chapter = campaign.chapters[-1]
    if not text or len(story := f"{chapter.story}\n{text}".strip()) > LONGEST_STORY:
        raise OrderError(f"{USAGES['story']}, up to {LONGEST_STORY} characters after each battle.")
    chapter.story = story
    return [("added to the story", "")]


def _result(campaign: Campaign, text: str) -> _Done:
    typed, _, why = text.partition(":")
    word = key_of(typed)
    verdict = {"won": "win", "victory": "win", "lose": "loss", "lost": "loss", "defeat": "loss"}.get(word, word)
    if not (result := next((each for each in VERDICTS if each == verdict), None)):
        raise OrderError(f"{USAGES['result']}.")
    progress.end(campaign, result, why.strip()[:300])
    return [(f"ended the campaign as a {result}", "")]


_EDITS: dict[str, Callable[[Campaign, str], _Done]] = {
    "pay": _pay,
    "repair": _repair,
    "remove": _remove,
    "next": _next,
    "story": _story,
    "result": _result,
}
