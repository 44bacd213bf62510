"""The many ways in which people word each order."""
