"""Builds a Fleet Book design in one line, with the keys of a scenario file."""

import msgspec

from engine.games.full_thrust.model.designs import Design


def fleet_book(**keys):
    """Mass 60, thrust 4, 20 hull boxes and one fire control, but for these keys. Nothing checks that it all fits."""
    plain = {"name": "Test", "silhouette": "cruiser", "mass": 60, "thrust": 4, "hull": 20}
    return msgspec.convert(plain | keys, Design)


def beam(rating, arcs="all", count=1):
    return {"class": rating, "arcs": arcs, "count": count}
