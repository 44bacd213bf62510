"""How each phase is played, and what the pilots do with their orders."""
