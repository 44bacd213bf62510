"""The state, what one side knows of it, and its plan."""
