"""The computer's strongest level, which tries its moves against the enemy's likely replies."""
