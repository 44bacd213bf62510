"""The edit `damage`."""

from collections.abc import Sequence

from engine.core.commands.words import key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import backticked
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.gm.slots import find
from engine.games.hidden_enemy.model.combat import is_broken
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fate, Fugitive, Group, Section, Wounded
from engine.games.hidden_enemy.orders.combat import at_large
from engine.games.hidden_enemy.rules.damage import Wound, rout, strike_down
from engine.games.hidden_enemy.scenario.schema import Commandant, Leader

_FRIGHTS = {Fate.HOLED_UP: Fate.RATTLED, Fate.RATTLED: Fate.SADDLING}


def damage(state: State, unit: str, n: int = 0, wound: Wound = Wound.DEAD) -> str:
    found = find(state, unit)
    if isinstance(found, Commandant):
        return _harm_commandant(state, wound)
    if wound is not Wound.DEAD and isinstance(found, Fugitive | Wounded):
        raise OrderError(f"{unit} cannot be wounded, only killed: `damage {unit}`.")
    if isinstance(found, Fugitive):
        return _kill_fugitive(state, found)
    if isinstance(found, Wounded):
        return _harm_wounded(state, found, n or found.men)
    if not n:
        raise _what_to_damage(found)
    _kill(state, found, min(n, found.men), wound)
    return _outcome(state, found)


def shock(state: State, unit: str, n: int = 1) -> str:
    body = _body(state, unit)
    body.shock += n
    return _outcome(state, body)


def fell_leader(state: State, unit: str, leader: str, wound: Wound = Wound.DEAD) -> str:
    body = _body(state, unit)
    if isinstance(body, Section) and (named := leader_called(leader, body.leaders)):
        strike_down(state, body, named, wound)
        return _outcome(state, body, f", and has lost {named}")
    if isinstance(body, Group) and body.rating and leader == "leader":
        body.rating, body.lost_leader = 0, True
        return _outcome(state, body, ", and has lost its leader")
    raise _what_to_damage(body)


def frighten(state: State, unit: str, n: int = 1) -> str:
    chief = state.chief
    if unit != chief.id or chief.fate not in _FRIGHTS:
        raise OrderError(f"{unit} has no warning left to give. Try `order {unit} run for the border`.")
    chief.fate = _FRIGHTS[chief.fate] if n == 1 else Fate.SADDLING
    return f"{chief.name} is {chief.fate.value}."


def leader_called(text: str, leaders: Sequence[Leader]) -> Leader | None:
    """By his name, his rank or both. `leader` is the senior."""
    called = (each for each in leaders if key_of(text) in map(key_of, (each.name, each.rank, str(each), "leader")))
    return next(called, None)


def _body(state: State, unit: str) -> Section | Group:
    if not isinstance(found := find(state, unit), Section | Group):
        raise OrderError(f"Only a section or a group has shock or leaders. `damage {unit}` kills.")
    return found


def _what_to_damage(body: Section | Group) -> OrderError:
    leaders = [each.name for each in body.leaders] if isinstance(body, Section) else ["leader"] if body.rating else []
    options = backticked((f"damage {body.id} {part}" for part in ("2", "3 shock", *leaders)), "or")
    return OrderError(f"Give men, shock or a leader: {options}.")


def _outcome(state: State, body: Section | Group, fallen: str = "") -> str:
    if is_broken(body):
        rout(state, body)
        return f"{body.id} is broken, and leaves the table."
    return f"{body.id} has {strength(body)}{fallen}."


def _kill(state: State, body: Section | Group, men: int, wound: Wound) -> None:
    if isinstance(body, Group):
        body.men -= men
        body.lost += men
    else:
        for _ in range(men):
            strike_down(state, body, None, wound)


def _harm_commandant(state: State, wound: Wound) -> str:
    leader = state.setup.commandant.leader
    if not (escort := state.escort):
        raise OrderError(f"{leader} is out of the fight already.")
    strike_down(state, escort, leader, wound)
    return f"{leader} is {wound.value}."


def _kill_fugitive(state: State, fugitive: Fugitive) -> str:
    at_large(fugitive).fate = Fate.KILLED
    ending = " The game will end with this turn." if fugitive is state.chief else ""
    return f"{fugitive.name} is {fugitive.fate.value}.{ending}"


def _harm_wounded(state: State, wounded: Wounded, amount: int) -> str:
    men = min(amount, wounded.men)
    wounded.men -= men
    state.losses.dead += men
    state.losses.wounded = max(0, state.losses.wounded - men)
    if not wounded.men:
        del state.wounded[wounded.id]
    return f"{men} of {wounded.name} died."
