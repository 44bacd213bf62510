"""Who sees whom. Nothing here touches what the side that is seen can learn."""

from collections.abc import Iterable

from engine.core.umpire import Umpire
from engine.games.brigade.model.odds import roll_hits
from engine.games.brigade.model.pieces import Contact, Stand
from engine.games.brigade.model.state import State
from engine.games.brigade.model.table.sight import Lookouts, is_hidden, sight_range


def roll_observation(state: State, umpire: Umpire) -> None:
    """Rolled whether or not anything is there to be found, so that the dice give nothing away."""
    for side, force in state.forces.items():
        scouts = [stand for stand in force.on_table() if stand.platoon.observation]
        for scout in scouts:
            scout.observation_hits = roll_hits(umpire, "observation", scout.id, scout.platoon.observation, side)
        if scouts:
            reaches = (f"{scout.id} {sight_range(state.battle, scout, hidden=True):g} cm" for scout in scouts)
            umpire.confide((side,), f"Your scouts see into cover: {', '.join(reaches)}.")


def spot(state: State, side: str, among: Iterable[Stand] | None = None) -> list[Contact]:
    """Look for all the enemy's stands, or just these. Returns the contacts that were not in sight before."""
    lookouts = Lookouts(state.battle, state.forces[side].on_table())
    seen = [
        stand
        for stand in (state.forces[state.battle.enemy_of(side)].on_table() if among is None else among)
        if lookouts.see(stand.at, hidden=is_hidden(stand, state.turn))
    ]
    return note_contacts(state, side, seen, state.turn, lose_others=among is None)


def note_contacts(state: State, side: str, seen: list[Stand], turn: int, *, lose_others: bool) -> list[Contact]:
    contacts = state.contacts[side]
    # Numbers go by place, since the order of the enemy's roster is its secret.
    seen.sort(key=lambda stand: (stand.at, stand.platoon.name, stand.damage))
    fresh = {stand.id for stand in seen if stand.id not in contacts or not contacts[stand.id].spotted}
    for contact in contacts.values() if lose_others else ():
        contact.spotted = False
    for stand in seen:
        _note(contacts, stand, turn, state.forces[side].contacts_erased)
    return [contacts[stand.id] for stand in seen if stand.id in fresh]


def _note(contacts: dict[str, Contact], stand: Stand, turn: int, erased: int) -> None:
    old = contacts.get(stand.id)
    contacts[stand.id] = Contact(
        id=old.id if old else f"X{len(contacts) + erased + 1}",
        turn=turn,
        platoon=stand.platoon,
        at=stand.at,
        heading=stand.heading,
        damage=stand.damage,
        works=stand.works,
        in_cover=stand.in_cover,
        hurt=old.hurt if old else 0,
    )
