"""What the ground does to a 'Mech: skids, bogs, ice, buildings and bridges."""
