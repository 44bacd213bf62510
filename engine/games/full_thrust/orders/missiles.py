"""Orders that launch missiles, and the limits on a missile's flight."""

from typing import Any

from engine.core.commands.notation import Slots
from engine.core.commands.slots.mixtures import Many, Phrase
from engine.core.commands.slots.values import Keyword, Number
from engine.core.errors import OrderError
from engine.core.reports.prose import counted
from engine.games.full_thrust.model.designs import Kind
from engine.games.full_thrust.model.fleet_book.policies import policy_is_on
from engine.games.full_thrust.model.missiles import MAX_SALVOS, MAX_TURN, MOVE
from engine.games.full_thrust.model.plan import Flight, Policy, Salvo
from engine.games.full_thrust.model.units import Ship, Warhead
from engine.games.full_thrust.orders.fleet_book.salvoes import launch_salvoes
from engine.games.full_thrust.orders.roster import FleetOrder, each_of, one_of, ships_of
from engine.games.full_thrust.orders.slots import DISTANCE, HARD, PLACE, TARGETS, TURN, Wish
from engine.games.full_thrust.orders.wordings.combat import AIMED, SALVOES

_FLIGHT = "(steady|drift) {turn=0} | {turn} [[fly] {distance}] | fly {distance} [{turn}]"
_COUNT = "({count} [x|more]|(all [of]|both|every|rest) {is_all=yes})"
_SALVO = f"[missiles {{is_plural=yes}}|missile|{SALVOES}] (({_FLIGHT}) [{AIMED}]|[{AIMED}])"
_SALVO_SLOTS: Slots = {
    "count": Number("how many"),
    "warhead": Keyword("a warhead", {warhead.value: warhead for warhead in Warhead}),
    "turn": TURN,
    "distance": DISTANCE,
    "targets": TARGETS,
    "point": PLACE,
}
LAUNCH_SLOTS: Slots = {
    **_SALVO_SLOTS,
    "salvo": Phrase("a salvo", f"[{_COUNT}] [{{warhead}}] {_SALVO}", Wish, **_SALVO_SLOTS),
    "salvos": Many(
        Phrase("a salvo", f"({_COUNT} [{{warhead}}]|{{warhead}}) {_SALVO}", Wish, **_SALVO_SLOTS), ", [and]|and"
    ),
}


def legal_flight(turn: int | None, distance: float | None, missile: str = "") -> Flight:
    """For a missile in flight, or with none named for a salvo."""
    points = max(-MAX_TURN, min(MAX_TURN, turn or 0))
    legal = Flight(points, MOVE if distance is None else min(MOVE, round(distance, 2) + 0.0))
    if abs(turn or 0) not in (abs(points), HARD) or round(distance or 0, 2) > MOVE:
        hint = f"Try `{missile} {legal}`." if missile else f"The nearest legal flight is `{legal}`."
        raise OrderError(f"A missile flies up to {MOVE}″ and turns up to {MAX_TURN} points. {hint}")
    return legal


def launch(order: FleetOrder, salvo: Wish | None = None, more: tuple[Wish, ...] = (), **parts: Any) -> None:
    """Some wordings give the parts of one salvo instead."""
    wishes = (salvo or Wish(**parts), *more)
    _check(order, wishes)
    give = launch_salvoes if order.view.battle.is_fleet_book else _launch
    each_of(order, ships_of(order, "launch missiles"), lambda ship: give(order, ship, wishes))


def launch_none(order: FleetOrder) -> None:
    for ship in ships_of(order, "launch missiles"):
        order.plan.launches.pop(ship.id, None)
        if policy_is_on(order.view, order.plan, ship.id, Policy.LAUNCH_AUTO):
            order.plan.launches[ship.id] = ()


def _check(order: FleetOrder, wishes: tuple[Wish, ...]) -> None:
    if len(wishes) > MAX_SALVOS:
        raise OrderError(f"A ship may launch {MAX_SALVOS} separate salvos in a turn.")
    if any(wish.warhead is not Warhead.NORMAL for wish in wishes) and not order.view.battle.options.special_warheads:
        raise OrderError("All warheads are normal in this game. The option `special_warheads` allows others.")
    # In `launch 1 P1+2` the turn might be the missile's or the ship's.
    following = [clause.verb.name for clause in order.clauses[order.position + 1 :]][:1]
    if wishes[-1].turn is not None and wishes[-1].targets is None and following == ["accelerate"]:
        raise OrderError("A missile has no speed to change. To move the ship, put its movement before `launch`.")


def _launch(order: FleetOrder, ship: Ship, wishes: tuple[Wish, ...]) -> None:
    if ship.id in order.plan.ecm:
        raise OrderError(f"{ship.name} cannot launch with its ECM on. Give `{ship.id} ecm off` first.")
    left = aboard = len(ship.working(Kind.MISSILE))
    salvos = []
    for wish in wishes:
        if wish.point:
            raise OrderError(
                f"A missile is launched at a ship, or along a course, as in `{ship.id} launch 1 P1 fly 12`."
            )
        quarry = None if wish.targets is None else one_of(order.view, wish.targets, ship.at, "A salvo").id
        count = left if wish.is_all else 1 if wish.count is None else wish.count
        is_vague = wish.is_plural and wish.count is None and not wish.is_all and aboard > 1
        if is_vague or not 0 < count <= left:
            hint = f" Try `{ship.id} launch {aboard}{f' at {quarry}' if quarry else ''}`." if aboard else ""
            ask = " Say how many." if is_vague else ""
            raise OrderError(f"{ship.name} has {counted(aboard, 'missile')} to launch.{ask}{hint}")
        left -= count
        is_steered = (wish.turn, wish.distance) != (None, None)
        salvos.append(
            Salvo(count, wish.warhead, legal_flight(wish.turn, wish.distance) if is_steered else None, quarry)
        )
    order.plan.launches[ship.id] = tuple(salvos)
