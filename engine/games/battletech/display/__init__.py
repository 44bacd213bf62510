"""What players are shown: the map, record sheets and prompts."""
