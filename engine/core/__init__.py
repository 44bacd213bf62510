"""What every game shares: the contract, matches, dice, events, orders, scenarios and scenes."""
