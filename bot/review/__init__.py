"""Games to look at, for both front ends: a finished one's replay and HTML report, and samples of the built-in ones."""
