"""Links one side's 'Mechs into C3 networks."""

from collections.abc import Iterator

from engine.games.battletech.model.designs import Part
from engine.games.battletech.model.mech import Mech

SLAVES_TO_A_MASTER, C3I_MEMBERS = 3, 6


def link_networks(force: list[Mech]) -> None:
    """Those that ask for one network, or for none, are linked in the order listed. It is named for the first."""
    asked: dict[str, list[Mech]] = {}
    for mech in force:
        asked.setdefault(mech.network, []).append(mech)
        mech.network = ""
    for network in (network for mechs in asked.values() for network in _networks(mechs) if network[1:]):
        for mech in network:
            mech.network = network[0].id


def _networks(mechs: list[Mech]) -> Iterator[list[Mech]]:
    masters = [mech for mech in mechs if mech.working(Part.C3_MASTER)]
    slaves = [mech for mech in mechs if mech.working(Part.C3_SLAVE) and not mech.working(Part.C3_MASTER)]
    equals = [mech for mech in mechs if mech.working(Part.C3I)]
    for number, master in enumerate(masters):
        yield [master, *slaves[number * SLAVES_TO_A_MASTER :][:SLAVES_TO_A_MASTER]]
    for first in range(0, len(equals), C3I_MEMBERS):
        yield equals[first : first + C3I_MEMBERS]
