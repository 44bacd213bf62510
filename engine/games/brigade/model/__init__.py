"""The position, views and plans, and the sums on them that rules and orders share."""
