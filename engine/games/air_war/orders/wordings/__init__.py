"""The patterns of each order, the standard one first."""
