"""Scenarios with a mistake or a variation put into them."""

from copy import deepcopy

from msgspec.structs import replace


def with_setup(scenario, changes):
    """The scenario with the values at these dotted paths of its set-up replaced."""
    setup = deepcopy(scenario.setup)
    for path, value in changes.items():
        *parents, last = (int(part) if part.isdigit() else part for part in path.split("."))
        node = setup
        for part in parents:
            node = node[part]
        node[last] = value
    return replace(scenario, setup=setup)
