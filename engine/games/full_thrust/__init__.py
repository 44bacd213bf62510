"""Full Thrust, second edition with More Thrust, by Jon Tuffley of Ground Zero Games."""

from engine.games.full_thrust.game import FullThrust

RULES = FullThrust()
