"""What each scenario is held to, beyond the targets that all share."""

from msgspec import Struct


class Targets(Struct, frozen=True):
    delegating: tuple[str, ...] = ()
    """The orders that hand waits over to standing policy."""
    resolve_ms: float = 5
    beats_random: float | None = 80
    """The least share of games, in percent, from every side."""


TARGETS = {
    "deep-trouble": Targets(("fire auto", "run on"), beats_random=None),
    "lance-battle": Targets(("fire auto",)),
    "clan-trial": Targets(("fire auto",)),
    "brigade-attack": Targets(("run on",), resolve_ms=25),
    "hill-defence": Targets(("run on",), beats_random=None),
    "where-the-heck": Targets(("run on",)),
    "battle-of-britain": Targets(("attacks auto",)),
    "patrol-clash": Targets(("fire auto",)),
    # The pirates are meant to lose.
    "pirate-hunt": Targets(("fire auto",), beats_random=None),
    "rheiners-raid": Targets(("fire auto",)),
    "carrier-strike": Targets(("fire auto",), resolve_ms=25),
    # Four fleets fight all against all, so no side wins most games.
    "fleet-action": Targets(("fire auto",), resolve_ms=25, beats_random=None),
    # With no GM to give points, every game is a draw.
    "three-banners": Targets(("run on",), beats_random=None),
    "two-armies": Targets(("run on",), resolve_ms=25, beats_random=None),
    "freeform": Targets(("run on",), beats_random=None),
}
