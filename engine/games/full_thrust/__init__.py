"""Full Thrust, second edition with More Thrust, by Jon Tuffley of Ground Zero Games."""

from engine.games.full_thrust.rules import FullThrust

RULES = FullThrust()
