"""Reads scenario files, which people write by hand, and says where each mistake is."""
