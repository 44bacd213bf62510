"""Requests that need other people's consent."""
