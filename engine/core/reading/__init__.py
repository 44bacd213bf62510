"""Reads files that people write by hand, and says where each mistake is."""
