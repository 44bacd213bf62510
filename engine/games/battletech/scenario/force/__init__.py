"""'Mechs that players bring, and keep from one battle to the next."""
