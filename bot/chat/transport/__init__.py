"""Takes requests from Discord, and carries answers and reports to it."""
