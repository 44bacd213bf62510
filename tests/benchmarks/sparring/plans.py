"""Finds each game's simple plans, and helps to write them."""

from importlib import import_module
from importlib.util import find_spec

from engine import OrderError


def plans_for(scenario, name):
    """By side and then by name. A plan takes a `Viewpoint` and returns order lines."""
    module = f"{__package__}.{scenario.game.replace('-', '_')}"
    return import_module(module).PLANS.get(name, {}) if find_spec(module) else {}


def do_nothing(seen):
    return []


def legal(seen, lines):
    """Those of the lines that are accepted, each on top of those before it."""
    kept = []
    for line in lines:
        try:
            seen.replaced([*kept, line])
        except OrderError:
            continue
        kept.append(line)
    return kept
