"""Lays out a scenario's table and throws its secrets."""

from msgspec.structs import replace

from engine.core.scenario.schema import Scenario
from engine.core.umpire import Umpire
from engine.games.hidden_enemy.model.board import Losses
from engine.games.hidden_enemy.model.enemy_deck import DESIGNS, new_group, number_of
from engine.games.hidden_enemy.model.state import Secrets, State
from engine.games.hidden_enemy.model.tasks import Command, Intent
from engine.games.hidden_enemy.model.units import Fugitive, Kind, Section
from engine.games.hidden_enemy.rules.enemy.concealment import lying_in_wait, station
from engine.games.hidden_enemy.scenario.schema import GroupSpec, Options, Setup
from engine.games.hidden_enemy.scenario.terrain import generate
from engine.games.hidden_enemy.scenario.validation import checked


def public_part(scenario: Scenario) -> Scenario:
    """Without its ambushes, the orders of its other groups, or the number of men under smoke."""
    enemy = dict(scenario.setup["enemy"])
    groups = enemy.pop("groups", ())
    if seen := [_as_seen(group) for group in groups if not group.get("hidden")]:
        enemy["groups"] = seen
    return replace(scenario, setup={**scenario.setup, "enemy": enemy})


def _as_seen(group: dict[str, object]) -> dict[str, object]:
    secret = ("order", "men") if group["kind"] == Kind.SMOKE.value else ("order",)
    return {key: value for key, value in group.items() if key not in secret}


def set_up(scenario: Scenario, umpire: Umpire) -> State:
    setup, number = checked(scenario), scenario.read_options(Options).table
    if number is None:
        high, low = umpire.roll("table", "", 2, sides=1000)
        number = (high - 1) * 1000 + low - 1
    umpire.announce(f"This is table {number}. The option `table={number}` lays it out again.")
    sections = {
        spec.id: Section(id=spec.id, at=spec.at, men=spec.men, spec=spec, leaders=list(spec.leaders))
        for spec in setup.sections
    }
    sections[setup.commandant.section].leaders.insert(0, setup.commandant.leader)
    chief = setup.enemy.chief
    state = State(
        title=scenario.title,
        side=scenario.sides[0].id,
        side_name=scenario.sides[0].name,
        turn_limit=scenario.turn_limit,
        setup=replace(setup, enemy=replace(setup.enemy, groups=())),  # Every view holds it.
        ground=generate(setup, number),
        sections=sections,
        fugitives={chief.id: Fugitive(id=chief.id, name=chief.name, at=setup.compound.centre)},
        losses=Losses(),
        secrets=_throw_secrets(setup, umpire),
    )
    for spec in setup.enemy.groups:
        _post(state, spec)
    men, country = sum(spec.men for spec in setup.sections), "scrub" if setup.ground == "sand" else "field"
    umpire.announce(
        f"🌅 Dawn. {setup.commandant.leader} leads {men} men into the {country}. "
        f"{chief.name}'s compound lies ahead, and nothing moves. Every step nearer makes an ambush likelier.",
        headline=True,
    )
    return state


def _post(state: State, spec: GroupSpec) -> None:
    kind, at = Kind(spec.kind), state.ground.spot(spec.at)
    assert at, "The square was checked."
    group = new_group(kind, spec.men or DESIGNS[kind].usual, at, spec.name or "")
    station(state, group, hidden=spec.hidden)
    state.secrets.appeared += group.men
    if spec.order != "auto":
        state.secrets.commands[group.id] = Command(Intent.HOLD) if spec.order == "hold" else lying_in_wait(group)


def _throw_secrets(setup: Setup, umpire: Umpire) -> Secrets:
    chief, accomplice, comes_on = setup.enemy.chief, setup.enemy.accomplice, setup.enemy.accomplice_on
    guard = sum(umpire.roll("bodyguard", chief.id, setup.enemy.guard_dice))
    (nerve,) = umpire.roll("nerve", chief.id, sides=3)
    umpire.confide((), f"{chief.name} has a bodyguard of {guard} and a nerve of {nerve}.")
    other_nerve = None
    if accomplice:
        if umpire.roll("presence", accomplice.id, needs=f"{comes_on}+")[0] >= comes_on:
            (other_nerve,) = umpire.roll("nerve", accomplice.id, sides=3)
        umpire.confide((), f"{accomplice.name} is {'in the compound' if other_nerve else 'not there'}.")
    hearts = sorted(map(number_of, setup.enemy.hearts))
    return Secrets(hearts=hearts, guard=guard, nerve=nerve, accomplice_nerve=other_nerve, appeared=guard)
