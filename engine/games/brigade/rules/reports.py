"""The few lines that sum up a turn: one for the channel, and each side's own."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from engine.core.reports.prose import counted, listed
from engine.core.umpire import Umpire
from engine.games.brigade.model.force import WEAPONS, Force
from engine.games.brigade.model.odds import RESULTS
from engine.games.brigade.model.pieces import Aim, Contact, Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.grid import square_of

MOST_LISTED = 6


class Before(Struct, frozen=True):
    """How things stood for one side when its orders were given."""

    in_sight: set[str]
    marching: set[str]

    @classmethod
    def of(cls, state: State, side: str) -> "Before":
        return cls({contact.id for contact in state.spotted_by(side)}, _marching(state.forces[side]))


def report_in_public(state: State, umpire: Umpire) -> None:
    common = state.common
    if not common.shots:
        umpire.announce(f"No direct fire was exchanged in turn {state.turn}.", headline=True)
        return
    squares = [square for square, _ in Counter(square_of(shot.end) for shot in common.shots).most_common(4)]
    umpire.announce(f"Fire was exchanged in turn {state.turn}, most of it on {listed(squares)}.", headline=True)
    for side, army in state.battle.armies.items():
        hit = [piece for piece in common.pieces if piece.side == side and piece.hurt]
        lost = Counter(piece.platoon.name for piece in hit if piece.is_dispersed)
        parts = [f"{listed(f'{count} × {name}' for name, count in lost.items())} dispersed"] if lost else []
        if damaged := len(hit) - lost.total():
            parts.append(f"{counted(damaged, 'stand')} damaged")
        if parts:
            umpire.announce(f"{army.name}: {'; '.join(parts)}.", headline=True)


def report_to(state: State, side: str, before: Before, ended: list[str], umpire: Umpire) -> None:
    """Anything that is worth a headline is also worth stopping a run of quiet turns for."""
    force, contacts = state.forces[side], list(state.contacts[side].values())
    fresh = [
        each
        for each in contacts
        if each.turn == state.turn and each.id not in before.in_sight and not each.is_dispersed
    ]
    stopped = before.marching - _marching(force)
    halted = {stand.company for stand in force.on_table() if stand.halted} & stopped
    arrived = {stand.company for stand in force.on_table() if stand.trail} & stopped - halted
    incoming = (f"{WEAPONS[each.task]} on {square_of(each.square)}" for each in force.barrages if each.side != side)
    headlines = {
        "👁 Spotted": _some(f"{contact.id} {contact.sighting}" for contact in fresh),
        "Incoming": _some(dict.fromkeys(incoming)),
        "Your stands hit": _by_condition(force.stands.values()),
        "Enemy seen hit": _by_condition(contacts),
        "Halted on contact": _some(sorted(halted)),
        "Arrived": _some(sorted(arrived - {*ended})),
        "Halted, with nothing left to follow or keep a range from": _some(ended),
    }
    for title, text in headlines.items():
        if text:
            force.has_news = True
            umpire.confide((side,), f"{title}: {text}.", headline=True)
    if lost := [each.id for each in contacts if each.id in before.in_sight and not (each.spotted or each.is_dispersed)]:
        umpire.confide((side,), f"Lost from sight: {listed(lost)}.")


def _marching(force: Force) -> set[str]:
    """A stand that keeps its distance from something never arrives, so its stops are no news."""
    movers = (stand for stand in force.on_table() if stand.route and not stand.halted)
    return {each.company for each in movers if not each.intent or each.intent.aim not in (Aim.FOLLOW, Aim.KEEP)}


def _by_condition(pieces: Iterable[Stand | Contact]) -> str:
    hit = [piece for piece in pieces if piece.hurt]
    groups = (
        (_some(piece.id for piece in hit if piece.damage == level), RESULTS[level] if level else "already rallied")
        for level in (3, 2, 1, 0)
    )
    return "; ".join(f"{ids} {condition}" for ids, condition in groups if ids)


def _some(items: Iterable[str]) -> str:
    shown = list(items)
    if len(shown) > MOST_LISTED + 1:
        shown[MOST_LISTED:] = [f"{len(shown) - MOST_LISTED} more"]
    return listed(shown)
