"""What the bot itself carries out in a turn."""
