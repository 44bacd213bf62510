"""The order language: reading it, writing it back, and offering it."""
