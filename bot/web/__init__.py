"""The table: a game in a browser. Like `bot.chat`, it is a thin front end on the referee."""
