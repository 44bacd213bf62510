"""Puts what happened into words."""
