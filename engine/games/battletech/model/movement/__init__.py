"""Working out moves: costs, paths and standing orders. Nothing here throws dice."""
