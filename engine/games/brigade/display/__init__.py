"""Maps, record sheets and prompts, each made from one view."""
