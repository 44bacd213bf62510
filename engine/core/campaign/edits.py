"""What a GM may change between battles. Each edit returns what it did, for the record."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from engine.core.campaign import progress, roster_edits
from engine.core.campaign.plan import VERDICTS, Battle, unplanned
from engine.core.campaign.roster_edits import Done
from engine.core.campaign.state import Campaign, Ruling
from engine.core.campaign.validation import check_battle
from engine.core.commands.edits import split_edits, verb_of
from engine.core.commands.words import key_of
from engine.core.errors import OrderError, ScenarioError
from engine.core.file import File
from engine.core.forces.catalogue import Catalogues, no_catalogues
from engine.core.reports.prose import backticked, did_you_mean
from engine.core.scenario.catalogue import load_scenario

USAGES = {
    "pay": roster_edits.PAY_USAGE,
    "repair": "`repair WHO` mends, reloads and replaces for nothing",
    "add": "`add DESIGN` or `add DESIGN to FORCE` gives a force a new unit, where the game has designs",
    "remove": "`remove UNIT` strikes a unit off its roster",
    "next": "`next BATTLE` names the next battle: one of the campaign's, or a built-in scenario",
    "story": "`story TEXT` adds to the story so far",
    "result": "`result win`, `result loss` or `result draw` ends the campaign; after a `:`, say why",
}
LONGEST_STORY, MOST_RULINGS = 1500, 1000


def edit(campaign: Campaign, text: str, catalogues: Catalogues = no_catalogues) -> list[Ruling]:
    """Raises OrderError, after which the campaign must be thrown away. A `story` keeps its semicolons."""
    acts: dict[str, Callable[[Campaign, str], Done]] = {**_EDITS, "add": partial(roster_edits.add, catalogues)}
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
    return record(campaign, roster_edits.replace_roster(campaign, file))


def record(campaign: Campaign, done: Done) -> list[Ruling]:
    rulings = [Ruling(len(campaign.chapters), text, force) for text, force in done]
    if len(campaign.rulings) + len(rulings) > MOST_RULINGS:
        raise OrderError(f"A campaign may have {MOST_RULINGS} edits between its battles.")
    campaign.rulings += rulings
    return rulings


def _next(campaign: Campaign, text: str) -> Done:
    planned = (each for each in campaign.plan.battles if key_of(text) in (key_of(each.id), key_of(each.scenario.title)))
    return _set_battle(campaign, next((each for each in planned if each.id), None) or unplanned(load_scenario(text)))


def _set_battle(campaign: Campaign, battle: Battle) -> Done:
    """One from outside the plan leads, whatever its result, to the battle that it has put off."""
    check_battle(campaign.plan, battle.scenario, tuple(campaign.rosters))
    if not battle.id and (due := campaign.battle):
        put_off = {verdict: replace(branch, next=due.id) for verdict, branch in battle.branches.items()}
        battle = replace(battle, branches=put_off if due.id else due.branches)
    campaign.battle = battle
    return [(f"named {battle.scenario.title} as the next battle", "")]


def _story(campaign: Campaign, text: str) -> Done:
    chapter = campaign.chapters[-1]
    if not text or len(story := f"{chapter.story}\n{text}".strip()) > LONGEST_STORY:
        raise OrderError(f"{USAGES['story']}, up to {LONGEST_STORY} characters after each battle.")
    chapter.story = story
    return [("added to the story", "")]


def _result(campaign: Campaign, text: str) -> Done:
    typed, _, why = text.partition(":")
    word = key_of(typed)
    verdict = {"won": "win", "victory": "win", "lose": "loss", "lost": "loss", "defeat": "loss"}.get(word, word)
    if not (result := next((each for each in VERDICTS if each == verdict), None)):
        raise OrderError(f"{USAGES['result']}.")
    progress.end(campaign, result, why.strip()[:300])
    return [(f"ended the campaign as a {result}", "")]


_EDITS: dict[str, Callable[[Campaign, str], Done]] = {
    "pay": roster_edits.pay,
    "repair": roster_edits.repair,
    "remove": roster_edits.remove,
    "next": _next,
    "story": _story,
    "result": _result,
}
