"""Reading, checking, writing and offering orders. All of it works from a view."""
