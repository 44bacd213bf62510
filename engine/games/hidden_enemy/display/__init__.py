"""Maps, record sheets and prompts."""
