"""Campaigns: battles that branch on results, and the forces that last through them. It names no game."""
