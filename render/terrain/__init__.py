"""Draws what lies under the counters."""
