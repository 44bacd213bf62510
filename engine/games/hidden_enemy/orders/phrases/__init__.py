"""The ways to word each order, as patterns of the shared grammar. The first of each is the standard one."""
