"""What firing a weapon costs, what its shot does, and what may stop it."""
