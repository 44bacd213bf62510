"""Brigade: Cold War platoon combat, from the design notes for BCT, with double-blind house rules."""

from engine.games.brigade.game import Brigade

RULES = Brigade()
