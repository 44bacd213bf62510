"""The computer's strongest level, which plays the last turns out in imagined games."""
