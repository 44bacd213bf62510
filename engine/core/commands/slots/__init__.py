"""The kinds of thing that fill the gaps in a pattern: numbers, words, units, places, and mixtures of them."""
