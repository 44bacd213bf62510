"""Distances, bearings and edges."""
