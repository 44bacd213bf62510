"""The rules that only the Fleet Book edition has."""
