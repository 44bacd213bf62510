"""Checks a scenario, lays out its table and throws its secrets."""

from engine.core.errors import ScenarioError
from engine.core.scenario import Scenario
from engine.core.umpire import Umpire
from engine.games.hidden_enemy.forces import Options, Setup
from engine.games.hidden_enemy.ground import generate
from engine.games.hidden_enemy.hearts import HEARTS
from engine.games.hidden_enemy.orders.reader import ORDER_WORDS
from engine.games.hidden_enemy.state import GUARD, RIFLEMEN, Losses, Quarry, Secrets, Section, State
from engine.geometry.table import Box

ACCOMPLICE_COMES_ON = 5


def checked(scenario: Scenario) -> Setup:
    setup = scenario.read_setup(Setup)
    scenario.read_options(Options)
    if len(scenario.sides) != 1:
        raise ScenarioError("This game has one side, since the referee plays the enemy.")
    _check_places(setup)
    _check_ids(setup, scenario)
    return setup


def _check_places(setup: Setup) -> None:
    box = setup.compound
    if not (2 <= box.left <= box.right - 4 <= setup.width - 6 and 12 <= box.bottom <= box.top - 4 <= setup.length - 6):
        raise ScenarioError("The compound must be 4″ or more each way, 12″ from the baseline and 2″ from other edges.")
    for muster in setup.sections:
        if not Box(0, 0, setup.width, box.bottom - 2).holds(muster.at):
            raise ScenarioError(f"{muster.name} must start on the table, and 2″ or more short of the compound.")


def _check_ids(setup: Setup, scenario: Scenario) -> None:
    sections = [muster.id for muster in setup.sections]
    own = [*sections, setup.commandant.id]
    ids = [*own, GUARD, RIFLEMEN, *(each.id for each in (setup.enemy.chief, setup.enemy.accomplice) if each)]
    leaders = [str(setup.commandant.leader), *(str(each) for muster in setup.sections for each in muster.leaders)]
    seated = [unit for seat in scenario.sides[0].seats for unit in seat]
    for names in (ids, leaders, seated):
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ScenarioError(f"“{twice}” is used twice.")
    if word := next((unit for unit in ids if unit.lower() in ORDER_WORDS), None):
        raise ScenarioError(f"{word} cannot be an id, since orders use it as a word.")
    if setup.commandant.section not in sections:
        raise ScenarioError(f"The commandant is with {setup.commandant.section}, but there is no such section.")
    if stranger := next((unit for unit in seated if unit not in own), None):
        raise ScenarioError(f"A seat lists “{stranger[:20]}”, which is neither a section nor the commandant.")


def set_up(scenario: Scenario, umpire: Umpire) -> State:
    setup, number = checked(scenario), scenario.read_options(Options).table
    if number is None:
        high, low = umpire.roll("table", "", 2, sides=1000)
        number = (high - 1) * 1000 + low - 1
    umpire.announce(f"This is table {number}. The option `table={number}` lays it out again.")
    sections = {
        muster.id: Section(id=muster.id, at=muster.at, men=muster.men, muster=muster, leaders=list(muster.leaders))
        for muster in setup.sections
    }
    sections[setup.commandant.section].leaders.insert(0, setup.commandant.leader)
    chief = setup.enemy.chief
    state = State(
        title=scenario.title,
        side=scenario.sides[0].id,
        side_name=scenario.sides[0].name,
        turn_limit=scenario.turn_limit,
        setup=setup,
        ground=generate(setup, number),
        sections=sections,
        quarries={chief.id: Quarry(id=chief.id, name=chief.name, at=setup.compound.centre)},
        losses=Losses(),
        secrets=_throw_secrets(setup, umpire),
    )
    umpire.announce(
        f"🌅 Dawn. {setup.commandant.leader} leads {sum(muster.men for muster in setup.sections)} men into the scrub. "
        f"{chief.name}'s compound lies ahead, and nothing moves. Every step nearer makes an ambush likelier.",
        headline=True,
    )
    return state


def _throw_secrets(setup: Setup, umpire: Umpire) -> Secrets:
    chief, accomplice = setup.enemy.chief, setup.enemy.accomplice
    guard = sum(umpire.roll("bodyguard", chief.id, 2))
    (nerve,) = umpire.roll("nerve", chief.id, sides=3)
    umpire.confide((), f"{chief.name} has a bodyguard of {guard} and a nerve of {nerve}.")
    other_nerve = None
    if accomplice:
        if umpire.roll("presence", accomplice.id, needs=f"{ACCOMPLICE_COMES_ON}+")[0] >= ACCOMPLICE_COMES_ON:
            (other_nerve,) = umpire.roll("nerve", accomplice.id, sides=3)
        umpire.confide((), f"{accomplice.name} is {'in the compound' if other_nerve else 'not there'}.")
    return Secrets(hearts=list(HEARTS), guard=guard, nerve=nerve, accomplice_nerve=other_nerve, appeared=guard)
