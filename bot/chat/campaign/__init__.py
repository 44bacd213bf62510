"""`/campaign`, and the refit between battles."""
