"""Players' orders."""
