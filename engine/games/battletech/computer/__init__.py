"""The computer player. It sees only a view."""
