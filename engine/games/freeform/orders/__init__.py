"""Reading, writing and offering orders."""
