"""The edit `damage`."""

from engine.core.commands.edits import expect_end
from engine.core.commands.words import Words, key_of
from engine.core.errors import OrderError
from engine.core.reports.prose import listed
from engine.games.hidden_enemy.display.sheets import strength
from engine.games.hidden_enemy.gm.slots import find, take_any_amount, take_id
from engine.games.hidden_enemy.model.combat import is_broken
from engine.games.hidden_enemy.model.state import State
from engine.games.hidden_enemy.model.units import Fate, Fugitive, Group, Section, Wounded
from engine.games.hidden_enemy.rules.damage import Wound, rout, strike_down
from engine.games.hidden_enemy.scenario.schema import Commandant, Leader

_WOUNDS = {"dead": Wound.DEAD, "killed": Wound.DEAD, "wounded": Wound.BAD, "walking": Wound.LIGHT}
_FRIGHTS = {Fate.HOLED_UP: Fate.RATTLED, Fate.RATTLED: Fate.SADDLING}


def damage(state: State, words: Words) -> str:
    unit = find(state, take_id(state, words))
    amount = take_any_amount(words, "the damage")
    if isinstance(unit, Commandant):
        text = _harm_commandant(state, words)
    elif isinstance(unit, Fugitive):
        text = _harm_fugitive(state, unit, words)
    elif isinstance(unit, Wounded):
        text = _harm_wounded(state, unit, amount or unit.men)
    else:
        text = _harm_body(state, unit, amount, words)
    expect_end(words)
    return text


def _take_wound(words: Words) -> Wound:
    return _WOUNDS.get(words.accept(*_WOUNDS), Wound.DEAD)


def take_leader(words: Words, leaders: list[Leader]) -> Leader | None:
    """By his name, his rank or both. `leader` is the senior."""
    spellings = ((text, each) for each in reversed(leaders) for text in (each.name, each.rank, str(each), "leader"))
    return words.take_known({key_of(text): leader for text, leader in spellings})


def _harm_body(state: State, body: Section | Group, amount: int | None, words: Words) -> str:
    leaders, fallen = body.leaders if isinstance(body, Section) else [], ""
    if words.accept("shock"):
        body.shock += amount or take_any_amount(words, "the shock") or 1
    elif amount:
        words.accept("men", "man")
        _kill(state, body, min(amount, body.men), _take_wound(words))
    elif isinstance(body, Section) and (leader := take_leader(words, leaders)):
        strike_down(state, body, leader, _take_wound(words))
        fallen = f", and has lost {leader}"
    elif isinstance(body, Group) and body.rating and words.accept("leader"):
        body.rating, body.lost_leader, fallen = 0, True, ", and has lost its leader"
    else:
        parts = ["2", "3 shock", *(each.name for each in leaders)]
        if body.rating and not leaders:
            parts.append("leader")
        raise OrderError(f"Give men, shock or a leader: {listed((f'`damage {body.id} {x}`' for x in parts), 'or')}.")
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


def _harm_commandant(state: State, words: Words) -> str:
    leader, wound = state.setup.commandant.leader, _take_wound(words)
    if not (escort := state.escort):
        raise OrderError(f"{leader} is out of the fight already.")
    strike_down(state, escort, leader, wound)
    return f"{leader} is {wound.value}."


def _harm_fugitive(state: State, fugitive: Fugitive, words: Words) -> str:
    if words.accept("nerve"):
        if fugitive is not state.chief or fugitive.fate not in _FRIGHTS:
            raise OrderError(
                f"{fugitive.name} has no warning left to give. Try `order {fugitive.id} run for the border`."
            )
        fugitive.fate = _FRIGHTS[fugitive.fate]
    elif fugitive.is_at_large:
        fugitive.fate = Fate.KILLED
    else:
        raise OrderError(f"{fugitive.name} is already {fugitive.fate.value}.")
    ends = fugitive is state.chief and not fugitive.is_at_large
    return f"{fugitive.name} is {fugitive.fate.value}." + (" The game will end with this turn." if ends else "")


def _harm_wounded(state: State, wounded: Wounded, amount: int) -> str:
    men = min(amount, wounded.men)
    wounded.men -= men
    state.losses.dead += men
    state.losses.wounded = max(0, state.losses.wounded - men)
    if not wounded.men:
        del state.wounded[wounded.id]
    return f"{men} of {wounded.name} died."
