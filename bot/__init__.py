"""The Discord bot, its referee, its database and its command line."""
