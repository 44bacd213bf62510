"""The GM's desk. The bot does the bookkeeping and the GM does the judging."""
