"""What may be typed for fighters, salvoes and policies, and what the ships' own words mean to a fighter group."""

import dataclasses
from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from engine.core.commands.slots.mixtures import Phrase
from engine.core.commands.slots.units import Pool, Units
from engine.core.commands.verbs import Verb
from engine.core.errors import OrderError
from engine.games.full_thrust.model.board import Step
from engine.games.full_thrust.orders.fleet_book import menu, missions
from engine.games.full_thrust.orders.fleet_book.policies import POLICY, set_policy
from engine.games.full_thrust.orders.roster import FleetOrder, Targets
from engine.games.full_thrust.orders.stages import FLEET_BOOK_PLOT, stages


def _enemy_groups(order: FleetOrder) -> Pool:
    foes = [group.id for group in order.view.groups() if group.side != order.view.side]
    return Pool(order.roster.names, foes, order.roster.describe)


def _own_groups(order: FleetOrder) -> Pool:
    own = [unit for unit in order.commanded if unit in order.view.fighters]
    return Pool(order.roster.names, own, order.roster.describe)


def _for_own(give: Callable[..., None], order: FleetOrder, own: Targets, **values: object) -> None:
    """A carrier names those of its groups that are to go."""
    groups = [each.id for each in own if order.view.fighters[each.id].carrier in order.units]
    if other := next((each.id for each in own if each.id not in groups and not (groups and each.by_group)), None):
        raise OrderError(f"{other} belongs to another ship. Give the order to `{other}` itself.")
    give(dataclasses.replace(order, units=groups, by_group=[each.id for each in own if each.by_group]), **values)


def _only_fighters(groups: Targets) -> Targets:
    if groups[0].group == "all":
        raise OrderError("Name a ship, or say `fighters`.")
    return groups


def _offer_missions(order: FleetOrder) -> list[str]:
    group = order.view.fighters.get(order.units[0])
    return menu.missions_for(order.view, order.plan, group) if group else []


def _mission(name: str, forms: tuple[str, ...], apply: Callable[..., None], does: str = "") -> Verb:
    return Verb(name, forms, apply, does, {"bandits": _BANDITS, "own": _OWN}, kind="mission", phases=FLEET_BOOK_PLOT)


_BANDITS = Phrase("a fighter group", "{groups}", _only_fighters, groups=Units("a group", _enemy_groups, "enemy"))
_OWN = Units("a fighter group", _own_groups, "friend")
_GROUPS = "[all] (fighter [group]|wing|air group|air wing|squadron)"
_OUT, _IN = "(launch|scramble|sortie|deploy)", "(recall|recover|land|rearm|bring (in|back|home))"
_AGAINST = "[(<at>|to attack|and attack) {targets}]"
_HOME = "(carrier|hangar|base|ship|mothership)"
MISSIONS = (
    replace(
        _mission(
            "attack",
            (
                "strafe {enemy}",
                "(bomb|dive on|(sortie|scramble) against|[make|fly|launch] ((attack|bombing|torpedo) run|strike|raid)"
                " <at>|(launch|scramble|take off) (and|to) (attack|strike|hit)) {enemy}",
            ),
            missions.attack,
        ),
        menu="Mission",
        offer=_offer_missions,
    ),
    _mission(
        "intercept",
        (
            "intercept [{bandits}]",
            "(<shoot> [<at>]|intercept|dogfight [with]|chase [down]|hunt [down]|bounce|jump|target|<go> after|stop)"
            " [<nearest>|incoming] {bandits}",
            "intercept (<nearest> [group]|anything|incoming|bandit|bogey) | send {unit} after {bandits}",
        ),
        missions.intercept,
        "sends a fighter group after an enemy group. `attack`, `screen` and `go` are its other missions",
    ),
    _mission(
        "screen",
        (
            f"(screen|escort|guard|protect|cover|defend) [{_HOME}]",
            "[fly] (cap|combat air patrol) [[over|on|for] {friend}]",
            "defend {friend}",
        ),
        missions.screen,
    ),
    _mission(
        "land",
        (
            "land [on {friend}]",
            "(land|dock|rearm|refuel|reload|recover) [and (rearm|refuel|reload)]"
            f" [(on|at|aboard|with) ({{friend}}|{_HOME})]",
            f"(return|<back>|come (back|home)|<go> home) [to ({{friend}}|{_HOME})] [(and|to) (land|rearm|refuel)]",
            f"{_IN} {{unit}}",
        ),
        missions.land,
        "brings a fighter group home",
    ),
    _mission("sortie", (f"{_OUT} {{unit}} {_AGAINST} | scramble | take off",), missions.launch),
    _mission("stay aboard", ("(stay|remain|wait) (aboard|on board|in hangar|on deck)",), missions.stay_aboard),
)
CARRIER_ORDERS = (
    _mission("launch fighters", (f"{_OUT} {_GROUPS} {_AGAINST}",), missions.launch),
    _mission("recover fighters", (f"{_IN} {_GROUPS}",), missions.land),
    _mission("launch groups", (f"{_OUT} {{own}} {_AGAINST}",), partial(_for_own, missions.launch)),
    _mission("recover groups", (f"{_IN} {{own}}",), partial(_for_own, missions.land)),
)
_POLICY = Verb(
    "policy",
    "{choice}",
    set_policy,
    "sets a standing policy",
    {"choice": POLICY},
    repeats=True,
    phases=stages(*Step, edition="fleet-book"),
    menu="Policy",
    offer=lambda order: menu.switches(order.view, order.plan, order.units[0]),
)
VERBS = (*MISSIONS, *CARRIER_ORDERS, _POLICY)

_FOR_GROUPS: dict[str, Callable[..., None]] = {
    **dict.fromkeys(("fire", "chase", "target"), missions.attack),
    **dict.fromkeys(("go", "head", "stop"), missions.go),
    **dict.fromkeys(("withdraw", "escape"), missions.land),
    "follow": missions.screen,
    "launch": missions.launch,
}


def verb_for(order: FleetOrder, verb: Verb) -> Verb:
    """To a fighter group, `attack`, `follow`, `go` and `withdraw` are missions."""
    groups = [unit for unit in order.units if unit in order.view.fighters]
    if verb.side or verb is _POLICY or verb.name == "cancel" or not order.view.battle.is_fleet_book:
        return verb
    if not groups:
        return _for_ships(order, verb)
    if len(groups) < len(order.units):
        raise OrderError("Ships and fighter groups fight differently. Give them separate orders.")
    if verb.kind == "mission":
        return verb
    if verb.name not in _FOR_GROUPS:
        lines = [f"{groups[0]} {text}" for text in _offer_missions(order)[:4]]
        raise OrderError(
            f"{groups[0]} is a fighter group. It can `attack`, `intercept`, `screen`, `go` or `land`.", lines
        )
    return _as_mission(verb)


@cache
def _as_mission(verb: Verb) -> Verb:
    return _mission(verb.name, (), _FOR_GROUPS[verb.name])


def _for_ships(order: FleetOrder, verb: Verb) -> Verb:
    if verb.name == "intercept":
        raise OrderError("Ships cannot fire at fighters. Point defence does that by itself when they attack.")
    if verb in MISSIONS:
        raise OrderError("That is an order for a fighter group. A ship can `fire`, `follow` or `withdraw`.")
    return verb
