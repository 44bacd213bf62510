"""The position, the plan, and the sums on them that the rules and the orders share."""
