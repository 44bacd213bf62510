"""Full Thrust, in its second edition and its Fleet Book edition, by Jon Tuffley of Ground Zero Games."""

from engine.games.full_thrust.game import FullThrust

RULES = FullThrust()
