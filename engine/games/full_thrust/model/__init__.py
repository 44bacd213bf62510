"""The position, the orders, and the sums on them that both the rules and the players' side use."""
