"""Exact odds, for plain numbers or for a side's own stands against one of its contacts."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from engine.core.commands.slots.units import Pool, select
from engine.core.commands.words import Words, is_number
from engine.core.contract import Findings
from engine.core.errors import OrderError, ScenarioError
from engine.core.pointing.atlas import Start
from engine.core.reports.prose import listed
from engine.games.brigade.model.names import is_contact
from engine.games.brigade.model.odds import DISPERSED, RESULTS, System, chances
from engine.games.brigade.model.pieces import Contact, Stand, Works, middle
from engine.games.brigade.model.plan import Plan, as_ordered
from engine.games.brigade.model.view import View
from engine.games.brigade.orders.verbs import LANGUAGE
from engine.games.brigade.rules.modifiers import attack_value, bar_to_fire, defence_value, is_flanked
from engine.games.brigade.rules.targeting import MOST_DICE
from engine.geometry.table import Point

_FILLERS = (
    "on",
    "at",
    "v",
    "vs",
    "versus",
    "against",
    "fire",
    "fires",
    "target",
    "attack",
    "defence",
    "defense",
    "dice",
    "to",
    ",",
)
_SYSTEMS = {system.value: system for system in System}


def odds_table(terms: Mapping[str, str]) -> Findings:
    if strange := sorted(terms.keys() - {"attack", "defence", "dice"}):
        raise ScenarioError(f"“{strange[0][:40]}” is not a term. Give --attack, --defence and, if you like, --dice.")
    if (system := _SYSTEMS.get(terms.get("dice", "pool").strip().casefold())) is None:
        raise ScenarioError("--dice is pool or d10.")
    values = [_value(terms.get(term, "")) for term in ("attack", "defence")]
    if values[0] is None or values[1] is None:
        raise ScenarioError(f"Give --attack and --defence, each a whole number from 0 to {MOST_DICE}.")
    attack, defence = max(values[0], 1), values[1]
    return Findings([_line(system, attack, defence)], dict(zip(RESULTS, chances(system, attack, defence), strict=True)))


def odds(view: View, plan: Plan, words: Words, start: Start | None = None) -> list[str] | None:
    terms = [word for word in words.rest if word not in _FILLERS]
    numbers = [word for word in terms if word not in _SYSTEMS]
    if numbers and all(map(is_number, numbers)):
        if words.peek() in ("defence", "defense"):
            numbers.reverse()
        return _from_numbers(numbers, [_SYSTEMS[word] for word in terms if word in _SYSTEMS], view.battle.options.dice)
    *subject, last = [word for word in words.rest if word == "," or word not in _FILLERS] or [""]
    ids = {*view.names.index.words, ",", "and", "except"}
    if subject and is_contact(last) and not any(word in LANGUAGE.grammar.index and word not in ids for word in subject):
        return _from_stands(view, plan, subject, last, start)
    if any(word in LANGUAGE.grammar.index for word in words.rest):
        return None
    raise OrderError("Ask for numbers, as in `4 on 2`, or name stands of yours and then a contact, such as `X1`.")


def _value(text: str) -> int | None:
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) < 9 and int(text) <= MOST_DICE else None


def _line(system: System, attack: int, defence: int, damage: int = 0) -> str:
    """For a stand that is already damaged, the chances are of where it ends up."""
    ends = [0.0] * len(RESULTS)
    for levels, chance in enumerate(chances(system, attack, defence)):
        ends[min(damage + levels, DISPERSED) if levels else 0] += chance
    shares = (f"{result} {ends[level]:.1%}" for level, result in enumerate(RESULTS) if not 0 < level <= damage)
    return f"Attack {attack} on defence {defence}, {system.value} dice: {', '.join(shares)}."


def _from_numbers(numbers: list[str], asked: list[System], in_play: System) -> list[str]:
    values = [value for value in map(_value, numbers) if value is not None]
    if len(numbers) != 2 or len(values) != 2:
        raise OrderError(f"Give the attack and then the defence, each from 0 to {MOST_DICE}, as in `4 on 2`.")
    systems = asked or sorted(System, key=lambda system: system is not in_play)
    return [_line(system, max(values[0], 1), values[1]) for system in systems]


def _from_stands(view: View, plan: Plan, subject: list[str], name: str, start: Start | None) -> list[str]:
    force, system = as_ordered(view, plan), view.battle.options.dice
    target = view.contacts.get(name.upper())
    ours = Pool(
        view.names, force.stands.keys() | force.companies.keys(), "{} is not a stand or a company of yours.".format
    )
    units = select(ours, " ".join(subject))
    stands = list({stand.id: stand for unit in units for stand in force.members(unit) if not stand.aboard}.values())
    if target is None or target.is_dispersed:
        raise OrderError(f"{name.upper()} is {'already dispersed' if target else 'not one of your contacts'}.")
    if not stands:
        raise OrderError("Begin with stands of yours that are on the table.")
    if start:
        stands = _halted_at(view, stands, start.at)
    lines = [f"{target.id}, {target.sighting}, {target.condition}{'' if target.spotted else ', as last seen'}:"]
    volleys: dict[int | str, list[Stand]] = {}
    for stand in sorted(stands, key=lambda stand: -stand.platoon.initiative):
        blocked = "" if view.battle.ground.is_clear(stand.at, target.at) else "it has no line of sight"
        if bar := bar_to_fire(stand, target, moved=_will_move(stand)) or blocked:
            lines.append(f"{stand.id} cannot fire from {math.dist(stand.at, target.at):.1f} cm: {bar}.")
        else:
            volleys.setdefault(stand.platoon.initiative if system.pools else stand.id, []).append(stand)
    for firers in volleys.values():
        lines += _volley(system, firers, target)
    where = (
        f"once they have halted at {start.name}, in their present formation" if start else "from where they stand now"
    )
    return [*lines, f"That is {where}, without mortars on either side."]


def _halted_at(view: View, stands: list[Stand], place: Point) -> list[Stand]:
    x, y = middle(stands)
    ends = (view.battle.table.nearest((each.at[0] + place[0] - x, each.at[1] + place[1] - y)) for each in stands)
    return [
        replace(stand, at=at, route=(), works=Works.NONE, in_cover=view.battle.ground.is_cover(at))
        for stand, at in zip(stands, ends, strict=True)
    ]


def _will_move(stand: Stand) -> bool:
    return bool(stand.route) and not stand.halted


def _volley(system: System, firers: list[Stand], target: Contact) -> list[str]:
    attacks = [(stand, attack_value(stand, target, moved=_will_move(stand))) for stand in firers]
    defence = defence_value(target, flanked=is_flanked(target, [(stand.at, value.total) for stand, value in attacks]))
    working = listed(f"{stand.id} {value}" for stand, value in attacks)
    total = sum(value.total for _, value in attacks)
    return [f"{working} against {defence}.", _line(system, min(total, MOST_DICE), defence.total, target.damage)]
