"""What sets the computer's levels apart. The weights were tuned in games between them."""

from msgspec import Struct


class Weights(Struct, frozen=True, kw_only=True):
    """How a flight is judged. Each multiplies the points that an attack should bring."""

    contact: int = 10
    """In hexes. Further than this from any enemy, the pilot is left to fly."""
    trust: float = 0
    """In points: how much better a flight must be than the pilot's own, to be ordered."""
    shot: float = 1.2
    """For a shot in this turn's assault, at an aircraft that moves first."""
    later_shot: float = 0.4
    """For one in the next turn."""
    second: float = 0.85
    """For having a second target."""
    ground: float = 1
    """For attacks on towns and guns."""
    line_up: float = 0.5
    """For a dive bomber that can be over a town in the next turn."""
    danger: float = 0.85
    """For enemy shots that cannot be dodged."""
    later_danger: float = 0.08
    """For those that can."""
    passing: float = 0.9
    """For defensive fire, which leaves an aircraft easier to kill."""
    flak: float = 0.05
    detour: float = 0.025
    """In points, for each step away from where its standing order leads."""


class Habits(Struct, frozen=True, kw_only=True):
    works_as_a_team: bool = True
    """Whether it escorts, strafes guns, singles out bombers, and chooses its reserves and its initiative."""
    trades: tuple[int, ...]
    """How many picks of fighters it may trade for bombers as the raider. One of these is drawn."""
    early_bombers: float = 0
    """How many bombers it keeps up for each of its picks, while the defence is still strong."""
    gun_trades: tuple[int, ...]
    """How many it may trade for guns, as the defender."""
    map_tries: tuple[int, ...] = (0,)
    """How many changes of section it may try. With 0 it keeps the scenario's map."""
    draws_back: bool = False
    """Whether it also moves its towns a few hexes further from the raid."""
    raiding: Weights | None = None
    defending: Weights | None = None
    """With None, it leaves the flying to its pilots."""


GREEN = Habits(works_as_a_team=False, trades=(3, 4), gun_trades=(-1, -1, 0))
REGULAR = Habits(
    trades=(-2, -2, -1),
    early_bombers=0.25,
    gun_trades=(1,),
    map_tries=(0, 30, 60, 60),
    draws_back=True,
    raiding=Weights(contact=7, trust=0.12),
    defending=Weights(contact=7, trust=0.7),
)
VETERAN = Habits(
    trades=(-2,),
    gun_trades=(1,),
    map_tries=(60,),
    draws_back=True,
    raiding=Weights(),
    defending=Weights(danger=1.5, later_danger=0.2, passing=1.4),
)
