"""What people can do with a game. It knows nothing of Discord, and hands out only what its caller may know."""
