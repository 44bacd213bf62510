"""The orders that only the Fleet Book edition has."""
