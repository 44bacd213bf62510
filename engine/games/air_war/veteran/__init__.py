"""The veteran computer player, which tries its flights in imagined turns."""
