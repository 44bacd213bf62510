"""Working out attacks: arcs, sight lines and target numbers. Nothing here throws dice."""
