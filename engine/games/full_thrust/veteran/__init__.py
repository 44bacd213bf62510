"""The veteran computer player. It tries its moves in imagined battles, which it makes from its view alone."""
