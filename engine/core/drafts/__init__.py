"""A side's orders for one phase: reading them onto a plan, adding to them, and taking them back."""
